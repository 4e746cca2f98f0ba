package text

import (
	"encoding/json"
	"errors"
	"testing"
)

func bundleSaying(entries map[string]Forms) *Bundle {
	return BundleOf(func(Language) map[string]Forms { return entries })
}

func TestAPackedMessageSaysTheSameUntilItsEntryChanges(t *testing.T) {
	left, costs := Forms{"one": "{count} stone is left.", "other": "{count} stones are left."}, Forms{"other": "{who} loses {loss}."}
	b := bundleSaying(map[string]Forms{"left": left, "costs": costs})
	packed, err := b.Pack(Join(b.Get("left", "count", 1), b.Get("costs", "who", "Ana", "loss", List([]any{Decimal(1234.56, 1), 0, 20_000}))))
	raw, unwritten := json.Marshal(packed)
	var read Packed
	if err := errors.Join(err, unwritten, json.Unmarshal(raw, &read)); err != nil {
		t.Fatal(err)
	}
	if m, ok := b.Unpack(read); !ok || m.String() != "1 stone is left. Ana loses 1,234.6, 0 and 20,000." {
		t.Errorf("it says %q, and is whole: %v", m, ok)
	}
	for change, entries := range map[string]map[string]Forms{
		"is gone":            {"left": left},
		"has a new argument": {"left": left, "costs": {"other": "{who} loses {amount}."}},
	} {
		if m, ok := bundleSaying(entries).Unpack(read); ok {
			t.Errorf("an entry %s, and the message is still %q", change, m)
		}
	}
}

func TestWhatCannotBeUnpackedIsNotPacked(t *testing.T) {
	b := bundleSaying(nil)
	for _, m := range []Message{bundleSaying(nil).Get("foreign"), b.Get("own", "problem", errors.New("it broke"))} {
		if p, err := b.Pack(m); err == nil {
			t.Errorf("%s was packed as %+v", m.ID(), p)
		}
	}
}
