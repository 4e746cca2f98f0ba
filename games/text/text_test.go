package text

import (
	"encoding/json"
	"errors"
	"io"
	"testing"
	"testing/fstest"
	"time"
)

var sample = NewBundle(fstest.MapFS{"messages/en.json": {Data: []byte(`{
	"title": "The table",
	"left": {"one": "{count} stone is left.", "other": "{count} stones are left.", "description": "A note."},
	"line": "Line {line}: {problem}",
	"taken": "{name} is taken.",
	"won": "{name} wins",
	"won.you": "You win",
	"newer": "Tiltyard is too old.",
	"json": "JSON is needed.",
	"link": "Read <a href=\"{url}\">the rules</a> &amp; type ` + "`go`" + `."
}`)}})

func TestMessagesInEnglish(t *testing.T) {
	left := func(n int64) Message { return sample.Get("left", "count", n) }
	for want, m := range map[string]Message{
		"":                                    Join(Of(""), Of(nil), List([]int{})),
		"The table":                           sample.Get("title"),
		"[absent]":                            sample.Get("absent"),
		"1 stone is left. 0 stones are left.": Join(left(1), Message{}, left(0)),
		"10,000,001 stones are left.":         left(10_000_001),
		"Line 2: 1 stone is left.":            sample.Get("line", "line", 2, "problem", sample.Err("left", "count", 1)),
		"{name} {count} is taken.":            sample.Get("taken", "name", "{name} {count}"),
		"3, 4, 1,000 and 6":                   List([]int{3, 4, 1000, 6}),
		"1,234.5":                             Decimal(1234.54, 1),
		"You win You wins You is taken.":      Join(sample.Get("won", "name", You), sample.Get("won", "name", Of("You")), sample.Get("taken", "name", You)),
		"EOF":                                 Of(io.EOF),
	} {
		if got := m.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if raw, err := json.Marshal(left(2)); err != nil || string(raw) != `"2 stones are left."` {
		t.Errorf("JSON has %s: %v", raw, err)
	}
}

func TestEachLanguageHasItsOwnForms(t *testing.T) {
	stones := NewBundle(fstest.MapFS{
		"messages/en.json": {Data: []byte(`{"n": {"one": "{count} stone", "other": "{count} stones"}, "won": "{name} wins"}`)},
		"messages/sk.json": {Data: []byte(`{"n": {"one": "{count} kameň", "few": "{count} kamene", "many": "{count} kameňa", "other": "{count} kameňov"},
			"won": "{name} vyhráva", "won.you": "Vyhrávaš"}`)},
	})
	n, day := func(count any) Message { return stones.Get("n", "count", count) }, time.Date(2027, time.March, 1, 8, 5, 0, 0, time.UTC)
	round := Commas([]Message{Compact(0.30000000000000004), Compact(2500), Compact(25e3), Compact(1.5e6), Compact(3e8), Compact(2e10)})
	for _, c := range []struct {
		in      Language
		message Message
		want    string
	}{
		{"en", round, "0.3, 2500, 25k, 1.5M, 300M, 20B"},
		{"ja", round, "0.3、2500、2.5万、150万、3億、200億"},
		{"sk", round, "0,3, 2500, 25\u00a0tis., 1,5\u00a0mil., 300\u00a0mil., 20\u00a0mld."},
		{"sk", List([]Message{n(1), n(4), n(22), n(12345), n(Decimal(1.5, 1))}), "1 kameň, 4 kamene, 22 kameňov, 12\u00a0345 kameňov a 1,5 kameňa"},
		{"ja", Join(n(1), n(1000)), "1 stone1,000 stones"}, // what is not translated keeps English plurals
		{"sk", stones.Get("won", "name", You), "Vyhrávaš"},
		{"en", Date(day), "1 March 2027"},
		{"sk", Moment(day), "pondelok 1. marca, 08:05"},
		{"ja", Date(day), "2027年3月1日"},
		{"ja", Gap, ""},
		{"sk", Gap, " "},
	} {
		if got := c.message.In(WithLanguage(t.Context(), c.in)); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
	if got := Of("山2 ľ").Width(t.Context()); got != 5 {
		t.Errorf("the width is %d", got)
	}
}

func TestErrorsAreWrittenAsGoWritesThem(t *testing.T) {
	for want, err := range map[string]error{
		"line 2: the table":   sample.Err("line", "line", 2, "problem", sample.Err("title")),
		"Anna B. is taken":    sample.Err("taken", "name", "Anna B."),
		"Tiltyard is too old": sample.Err("newer"),
		"JSON is needed":      sample.Err("json"),
	} {
		if err.Error() != want {
			t.Errorf("got %q, want %q", err, want)
		}
	}
	if !errors.Is(sample.Err("line", "line", 2, "problem", io.EOF), io.EOF) {
		t.Error("an error does not wrap its argument")
	}
}

func TestThePseudoLanguageSparesArgumentsAndMarkup(t *testing.T) {
	ctx := WithLanguage(t.Context(), Match("en-XA,en;q=0.9"))
	if got, want := sample.Say(ctx, "link", "url", "rules"), "ŕéáď <a href=\"rules\">ťĥé ŕúĺéš</a> &amp; ťýþé `go`."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := Match("en-GB,en;q=0.9"); got != English {
		t.Errorf("a British browser gets %s", got)
	}
}

func BenchmarkSay(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		sample.Say(b.Context(), "left", "count", 3)
	}
}
