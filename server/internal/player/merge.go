package player

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

const (
	lessonPrefix  = "learn:"
	earlierSuffix = ".earlier"
	starter       = "null" // the value of a bot that has been put back to its game's starter
)

// The kinds of item, by their names.
var (
	stepName    = regexp.MustCompile(`^learn:/learn/[\w-]{1,40}/steps/[\w-]{1,80}$`) // true
	tallyName   = regexp.MustCompile(`^learn:/learn/[\w-]{1,40}/puzzles/\d{1,2}$`)   // a tally
	botName     = regexp.MustCompile(`^bot\.[\w-]{1,40}$`)                           // code, or starter
	earlierName = regexp.MustCompile(`^bot\.[\w-]{1,40}\.earlier$`)                  // a list of versions
	choiceName  = regexp.MustCompile(`^bot\.[\w-]{1,40}\.language$`)                 // the programming language that a game's editor opens in
)

// items is some of a player's items, by name.
type items map[string]store.Item

func itemsOf(stored []store.Item) items {
	all := items{}
	for _, item := range stored {
		all[item.Name] = item
	}
	return all
}

func (all items) set(name, value string) {
	all[name] = store.Item{Name: name, Value: value, Revision: all[name].Revision}
}

// changedFrom lists the items that differ from the stored ones, each at its next revision.
func (all items) changedFrom(stored []store.Item) (changed []store.Item) {
	before := itemsOf(stored)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if value := all[name].Value; value != before[name].Value {
			changed = append(changed, store.Item{Name: name, Value: value, Revision: before[name].Revision + 1})
		}
	}
	return changed
}

// apply merges a change into the items, by the rule for its kind.
func (all items) apply(c Change) error {
	var done bool
	var counts tally
	var code *string
	var language string
	var versions []version
	switch read := func(into any) bool { return json.Unmarshal([]byte(c.Value), into) == nil }; {
	case stepName.MatchString(c.Name) && read(&done) && done:
		all.set(c.Name, "true")
		return nil
	case tallyName.MatchString(c.Name) && read(&counts):
		return all.addTally(c.Name, counts)
	case earlierName.MatchString(c.Name) && read(&versions) && !slices.ContainsFunc(versions, version.lacksCode):
		return all.addVersions(c.Name, versions)
	case choiceName.MatchString(c.Name) && read(&language) && (language == games.JavaScript.ID || language == games.Python.ID):
		return all.encode(c.Name, language)
	case botName.MatchString(c.Name) && read(&code):
		return all.setCode(c)
	}
	return refusal.New(refusal.Invalid, messages.Get("saved.unknown", "name", plain.Quote(c.Name)))
}

// setCode replaces a bot. Code that the browser had not seen is kept among the earlier versions.
func (all items) setCode(c Change) error {
	old := all[c.Name]
	if all.set(c.Name, c.Value); old.Revision == c.Base || old.Value == "" || old.Value == starter || old.Value == c.Value {
		return nil
	}
	return all.addVersions(c.Name+earlierSuffix, []version{{json.RawMessage(old.Value), time.Now().UnixMilli()}})
}

// version is code that was set aside. It stays JSON, since JavaScript's strings can hold what Go's would replace.
type version struct {
	Code json.RawMessage `json:"code"`
	At   int64           `json:"at"`
}

func (v version) lacksCode() bool { return len(v.Code) == 0 || v.Code[0] != '"' }

func (all items) addVersions(name string, added []version) error {
	var versions []version
	if err := json.Unmarshal([]byte(cmp.Or(all[name].Value, "[]")), &versions); err != nil {
		return err
	}
	known := map[string]bool{}
	versions = slices.DeleteFunc(append(versions, added...), func(v version) bool {
		again := known[string(v.Code)]
		known[string(v.Code)] = true
		return again
	})
	slices.SortStableFunc(versions, func(a, b version) int { return cmp.Compare(b.At, a.At) })
	return all.encode(name, versions)
}

// tally is how a learner has done at one level of puzzles.
type tally struct {
	Solved   int      `json:"solved"`
	Streak   int      `json:"streak"`
	Answered []string `json:"answered"`       // the puzzles' paths
	Last     string   `json:"last,omitempty"` // in place of Answered, from a release that kept only one
}

// addTally cannot tell which of the puzzles that two tallies share were solved, and then takes the higher count.
func (all items) addTally(name string, added tally) error {
	var t tally
	if err := json.Unmarshal([]byte(cmp.Or(all[name].Value, `{"answered":[]}`)), &t); err != nil {
		return err
	}
	if added.Last != "" {
		added.Answered = append(added.Answered, added.Last)
	}
	known := map[string]bool{}
	for _, path := range t.Answered {
		known[path] = true
	}
	fresh := slices.DeleteFunc(slices.Clone(added.Answered), func(path string) bool { return known[path] })
	if len(fresh) > 0 && len(fresh) == len(added.Answered) {
		t.Solved += added.Solved
	}
	if len(fresh) > 0 || len(t.Answered) == 0 {
		t.Streak = added.Streak
	}
	t.Solved, t.Answered = max(t.Solved, added.Solved), append(t.Answered, fresh...)
	return all.encode(name, t)
}

// encode leaves angle brackets as they are, so that a version's code stays equal to what the browser sends again.
func (all items) encode(name string, value any) error {
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	all.set(name, strings.TrimSpace(encoded.String()))
	return err
}
