package player

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/store"
)

// commit applies a change as the store would, and raises the revisions of what it alters.
func commit(t *testing.T, all items, c Change) {
	t.Helper()
	before := slices.Collect(maps.Values(all))
	if err := all.apply(c); err != nil {
		t.Fatal(err)
	}
	for _, item := range all.changedFrom(before) {
		all[item.Name] = item
	}
}

func TestCodeIsOnlyEverReplacedByABrowserThatHasSeenIt(t *testing.T) {
	const name = "bot.nim"
	dice := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		all, known := items{}, [3]store.Item{}
		var owed []string // code that no browser has knowingly replaced
		for step := range 30 {
			device := dice.IntN(len(known))
			if dice.IntN(3) == 0 {
				known[device] = all[name]
				continue
			}
			change := Change{name, fmt.Sprintf(`"if (a < %d) \ud83d"`, step), known[device].Revision}
			for range 1 + dice.IntN(2) { // an answer may be lost, and the change sent again
				commit(t, all, change)
			}
			owed = append(slices.DeleteFunc(owed, func(code string) bool { return code == known[device].Value }), change.Value)
			known[device] = all[name]
			for _, code := range owed {
				if times := strings.Count(all[name].Value+all[name+earlierSuffix].Value, code); times != 1 {
					t.Fatalf("%s is there %d times in %v", code, times, all)
				}
			}
		}
	}
}

func TestOneBrowsersTypingMakesNoEarlierVersions(t *testing.T) {
	all := items{}
	for base, code := range []string{`"a"`, `"ab"`, starter, `""`} {
		commit(t, all, Change{"bot.nim", code, base})
	}
	if len(all) != 1 || all["bot.nim"].Value != `""` {
		t.Errorf("got %v", all)
	}
}

func TestTalliesAddUpAndCountNoPuzzleTwice(t *testing.T) {
	const name = "learn:/learn/nim/puzzles/1"
	all := items{}
	for _, c := range []struct {
		what, sent     string
		solved, streak int
	}{
		{"from the first release", `{"solved":7,"streak":2,"last":"a"}`, 7, 2},
		{"sent again", `{"solved":7,"streak":2,"last":"a"}`, 7, 2},
		{"one more", `{"solved":8,"streak":3,"answered":["a","b"]}`, 8, 3},
		{"another device's", `{"solved":2,"streak":0,"answered":["c","d","e"]}`, 10, 0},
		{"a late copy", `{"solved":8,"streak":3,"answered":["a","b"]}`, 10, 0},
	} {
		commit(t, all, Change{Name: name, Value: c.sent})
		var got tally
		if err := json.Unmarshal([]byte(all[name].Value), &got); err != nil || got.Solved != c.solved || got.Streak != c.streak {
			t.Errorf("%s: got %+v, %v", c.what, got, err)
		}
	}
}

func TestEveryStepOfTheCourseCanBeSaved(t *testing.T) {
	for _, l := range catalog.Course() {
		for _, step := range l.Steps {
			commit(t, items{}, Change{Name: lessonPrefix + lesson.StepPath(l.Game, step), Value: "true"})
		}
	}
}
