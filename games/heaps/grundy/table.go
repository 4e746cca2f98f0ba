package grundy

import (
	"iter"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"tiltyard/games"
)

// How far values are searched for while no period is proved.
const (
	// Horizon is for games and pages, which cannot wait. Stored matches rest on it, so it may never be lowered.
	Horizon = 16_384
	// MaxSearched is for [Reach].
	MaxSearched = 1_000_000
)

// Table holds the values of one rule's heaps. It never changes.
type Table struct {
	Rule Rule
	// Period is 0 unless it is proved that value(n + Period) = value(n) for every n ≥ From. Both are then the least
	// for which that holds.
	Period, From int64
	values       []uint16
}

// tables keeps the latest rules' tables, of 32 KiB at most, since a search can take tens of milliseconds.
var tables, _ = lru.New[string, func() *Table](256) // it fails only for a size below 1

// pageSteps is a few tens of milliseconds of a search. Only a rule that splits heaps and has no rare values needs more
// to reach the Horizon. Such a rule stops some thousands short of it, which is still far past any row that is played.
const pageSteps = 3e7

// TableOf is a rule's table up to the [Horizon], or for ever if a period is proved by then.
func TableOf(rule Rule) *Table {
	code := rule.Code()
	table, ok := tables.Get(code)
	if !ok {
		table = sync.OnceValue(func() *Table {
			return search(rule, Horizon, func(_ int, steps, _ float64) bool { return rule.Splits() && steps > pageSteps })
		})
		tables.Add(code, table)
	}
	return table()
}

// A search may always take quickSteps, which is about a second. After that it goes on only while it is on course to
// finish within mostSteps.
const (
	quickSteps = 1e9
	mostSteps  = 2e10
)

// Reach finds a table that knows every size up to this one, or says why there is none. It takes up to about twenty
// seconds, and gives up in about one.
func Reach(rule Rule, size int64) (*Table, error) {
	if size > MaxSearched && (rule.Kind == Squares || rule.Kind == Grundy) { // no theorem can prove a period for these
		return nil, pastKnown(rule, size, MaxSearched)
	}
	t := search(rule, int(min(size, MaxSearched)), func(n int, steps, stepsEach float64) bool {
		return steps > quickSteps && (size > MaxSearched || steps+stepsEach*float64(size-int64(n)) > mostSteps)
	})
	switch {
	case t.Knows(size):
		return t, nil
	case size > MaxSearched:
		return nil, pastKnown(rule, size, MaxSearched)
	}
	return nil, messages.Err("past.too-slow", "size", games.Digits(size), "rule", rule.String(), "reached", games.Digits(t.Searched()))
}

func pastKnown(rule Rule, size, most int64) error {
	return messages.Err("past.no-period", "size", games.Digits(size), "rule", rule.Code(), "most", games.Digits(most))
}

// Searched is the largest size whose value was found from its options.
func (t *Table) Searched() int64 { return int64(len(t.values) - 1) }

// Knows reports whether the table has the value of this size, and of all below it.
func (t *Table) Knows(size int64) bool {
	return t.Rule.Kind == Nim || t.Period > 0 || size <= t.Searched()
}

// Check says why the table does not know a size, if it does not.
func (t *Table) Check(size int64) error {
	if t.Knows(size) {
		return nil
	}
	return pastKnown(t.Rule, size, t.Searched())
}

// Value is the Grundy value of a size that the table knows.
func (t *Table) Value(size int64) int64 {
	switch {
	case t.Rule.Kind == Nim:
		return size
	case size > t.Searched():
		size = t.From + (size-t.From)%t.Period
	}
	return int64(t.values[size])
}

// Options yields the two parts that each move leaves of a heap, the smallest take first. A split comes once, with its
// smaller part on the left, and a heap that stays whole is on the left too. Past a period's first round splits only
// repeat earlier values, and are left out. So the options are few enough to walk, except in Nim.
func (t *Table) Options(size int64) iter.Seq2[int64, int64] {
	return func(yield func(left, right int64) bool) {
		if t.Rule.Kind == Nim {
			for left := size - 1; left >= 0; left-- {
				if !yield(left, 0) {
					break
				}
			}
			return
		}
		for _, take := range t.Rule.TakesUpTo(size) {
			rest := size - take.Count
			if take.Leaves&LeavesOf(rest, 0) != 0 && !yield(rest, 0) {
				return
			}
			last := t.Rule.lastSplit(take, rest)
			if t.Period > 0 && size > t.Searched() {
				last = min(last, t.From+t.Period)
			}
			for left := int64(1); left <= last; left++ {
				if !yield(left, rest-left) {
					return
				}
			}
		}
	}
}

// lastSplit is the most that the smaller part can be when a take splits what is left of a heap.
func (r Rule) lastSplit(take Take, rest int64) int64 {
	switch {
	case take.Leaves&TwoHeaps == 0:
		return 0
	case r.Kind == Grundy:
		return (rest - 1) / 2
	}
	return rest / 2
}
