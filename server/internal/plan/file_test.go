package plan

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/nim"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sample is a file of version 1, which every later release must open. It is never regenerated.
func sample(t testing.TB) (*Library, string) {
	all := []*games.Game{nim.Game, candy.Game}
	course, err := lesson.Course(all)
	must(t, err)
	content, err := os.ReadFile("testdata/version1.json")
	must(t, err)
	return NewLibrary(nil, all, course), string(content)
}

func atOnce(work func() error) error { return work() }

func TestAFileIsReadAsPeopleSaveIt(t *testing.T) {
	l, clean := sample(t)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	must(t, err)
	for how, content := range map[string]string{
		"clean": clean, "from Notepad": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), "as UTF-16": wide,
		"with a number as text": strings.Replace(clean, `"minutes": 5`, `"minutes": "5"`, 1),
		"with a bare seed":      strings.Replace(clean, `"18446744073709551615"`, "18446744073709551615", 1),
	} {
		p, err := l.Read([]byte(content), atOnce)
		must(t, err)
		if written, err := l.File(p); err != nil || string(written) != clean {
			t.Errorf("%s, it comes back as %s, %v", how, written, err)
		}
	}
}

func TestActivitiesThatWereCopiedByHandGetIdsOfTheirOwn(t *testing.T) {
	l, clean := sample(t)
	p, err := l.Read([]byte(strings.NewReplacer(`"id": "xor"`, `"id": "twins"`, `"id": "rule",`, "", `"id": "box"`, `"id": "../2"`).Replace(clean)), atOnce)
	must(t, err)
	for i, a := range p.Activities {
		if p.Find(a.ID) != i || !activityID.MatchString(a.ID) {
			t.Errorf("activity %d has the id %q", i+1, a.ID)
		}
	}
}

func TestADamagedFileIsRefusedWithThePlaceAndTheCause(t *testing.T) {
	l, clean := sample(t)
	with := func(old, changed string) string { return strings.Replace(clean, old, changed, 1) }
	const first, second, fourth = "Activity 1, which begins on line 10", "Activity 2, which begins on line 30", "Activity 4, which begins on line 53"
	for _, c := range []struct{ content, place, cause string }{
		{"", "", "not a plan's file"},
		{`{"format":"tiltyard-replay","version":1}`, "", "not a plan's file"},
		{"PK\x03\x04\xff\xfe", "", "not a plan's file"},
		{"[]", "", "not a plan's file"},
		{clean[:400], "line 23", "cut short"},
		{with(`"Twins",`, `"Twins"`), "line 13", "damaged"},
		{clean + clean, "line 71", "damaged"},
		{with("Týždeň", "T\xfd\x9ede\xf2"), "Line 4", "UTF-8"},
		{with(`"version": 1`, `"version": 2, "later": true`), "", "Upgrade Tiltyard"},
		{with(`"version": 1,`, ""), "", `"version"`},
		{with(`"activities"`, `"activitis"`), "", `no field "activitis"`},
		{with(`"title": "T`, `"title": "`+strings.Repeat("x", 300)), "", "at most 300"},
		{with(`"prompt"`, `"promt"`), first, `no field "promt"`},
		{with(`"nim": 1`, `"nim": 7`), first, "version 7 of the rules of Nim"},
		{with(`"2 1"`, `"2 8"`), first, `Move 1, "2 8"`},
		{with(`"piles"`, `"heaps"`), first, `"heaps"`},
		{with(`"minutes": 5`, `"minutes": 5.5`), first, `"minutes" must be a whole number`},
		{with(`"minutes": 3`, `"minutes": -3`), second, "from 0 to 600"},
		{with(`"right": true`, `"right": "yes"`), second, `"choices.right" must be true or false`},
		{with(`"step": "rule"`, `"step": "ruler"`), "Activity 3", `no step "ruler"`},
		{with(`"kind": "vote"`, `"kind": "pairs"`), fourth, "no activity of the kind"},
		{with(`"game": "candy"`, `"game": "chess"`), fourth, `no game "chess"`},
		{with(`"18446744073709551615"`, `"18446744073709551616"`), fourth, "seed"},
		{with(`"activities": [`, `"activities": [7,`), "Activity 1, which begins on line 9", "must be an object"},
		{with(`"activities": [`, `"activities": [`+strings.Repeat("{},", MaxActivities)), "", "at most 500"},
		{with(`"Twins"`, `"`+strings.Repeat("x", 4*MaxFile)+`"`), "", "at most 1 MiB"},
	} {
		_, err := l.Read([]byte(c.content), atOnce)
		if refused, ok := refusal.As(err); !ok || !strings.Contains(refused.Message.String(), c.place) || !strings.Contains(refused.Message.String(), c.cause) {
			t.Errorf("got %v, want %q with %q", err, c.place, c.cause)
		}
	}
}

func TestProseLosesItsMarkupAndNothingElse(t *testing.T) {
	l, _ := sample(t)
	notes := CopyLesson(t.Context(), l.Lesson("nim")).Activities
	for got, want := range map[string]string{
		notes[5].Misconception: "Always taking the XOR itself from a pile. The pile must become its own XOR with the total.",
		notes[7].Misconception: "Writing p ^ total < p without brackets. The comparison is worked out first.",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// FuzzRead checks that a file is either refused, or can be written and read again with no change.
func FuzzRead(f *testing.F) {
	l, clean := sample(f)
	f.Add([]byte(clean))
	f.Add([]byte(`{"format":"tiltyard-plan","version":1,"activities":[{"kind":"talk","game":"nim","position":{"params":null}}]}`))
	f.Fuzz(func(t *testing.T, content []byte) {
		p, err := l.Read(content, atOnce)
		if _, refused := refusal.As(err); refused {
			return
		}
		must(t, err)
		written, err := l.File(p)
		must(t, err)
		p, err = l.Read(written, atOnce)
		must(t, err)
		if again, err := l.File(p); err != nil || string(again) != string(written) {
			t.Errorf("%s comes back as %s, %v", written, again, err)
		}
	})
}
