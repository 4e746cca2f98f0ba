package gametest

import (
	"errors"
	"testing"
	"testing/fstest"

	"tiltyard/games/text"
)

func TestWhatCannotBeTranslatedIsFound(t *testing.T) {
	b := text.NewBundle(fstest.MapFS{"messages/en.json": {Data: []byte(`{"take": "Take {count} now.", "line": "Line 1: {problem}"}`)}})
	for name, c := range map[string]struct {
		message text.Message
		sound   bool
	}{
		"whole":                     {text.Join(b.Get("take", "count", 0), b.Get("line", "problem", b.Err("take", "count", 2))), true},
		"typed words":               {b.Get("line", "problem", "done"), true},
		"plain English":             {text.Of("Take two."), false},
		"a plain error inside":      {b.Get("line", "problem", errors.New("too few")), false},
		"a missing id":              {b.Get("give"), false},
		"a missing argument":        {b.Get("take", "amount", 2), false},
		"a missing last argument":   {b.Get("line"), false},
		"an argument missing below": {text.Join(b.Get("take", "count", 1), b.Get("take")), false},
	} {
		if err := untranslatable(c.message, "done"); (err == nil) != c.sound {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
