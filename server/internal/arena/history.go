package arena

import (
	"context"
	"hash/maphash"
	"slices"
	"time"

	"tiltyard/server/internal/store"
)

// History is the versions of a program: runs that are [Plan.IsVersion] and [Run.Comparable].
type History struct {
	Versions []Version `json:"runs"` // the oldest first
	Units    `json:"-"`
	results  []Results
}

// Version is one run in a [History], with the figures of its first entrant.
type Version struct {
	ID string `json:"id"`
	Label
	Created  time.Time   `json:"created"`
	State    string      `json:"state"`
	Done     int         `json:"done"`
	Mean     float64     `json:"mean"`
	Interval *Interval   `json:"interval"`
	Faults   int         `json:"faults"` // seeds
	Time     *Timing     `json:"time,omitempty"`
	Change   *Comparison `json:"change,omitempty"` // from the run that it was made against, or else the previous one
	// OtherSeeds says that it did not play the deals that most versions did, so its mean cannot be held against theirs.
	OtherSeeds bool `json:"other_seeds"`
	Best       bool `json:"best"` // no mean is higher, but for those on other seeds

	Run        Run    `json:"-"`
	PreviousID string `json:"-"`
}

// Histories sorts runs, listed from the latest, into those of each history. The latest history comes first.
func Histories(runs []Run) (groups [][]Run) {
	for _, run := range runs {
		if !run.IsVersion() || run.Done == 0 {
			continue
		}
		i := slices.IndexFunc(groups, func(group []Run) bool {
			return group[0].FromCommand() == run.FromCommand() && group[0].Comparable(run) == nil
		})
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], run)
	}
	return groups
}

// HistoryWith is the one of those groups that has a run, or nil.
func HistoryWith(groups [][]Run, id string) []Run {
	for _, group := range groups {
		if slices.ContainsFunc(group, func(r Run) bool { return r.ID == id }) {
			return group
		}
	}
	return nil
}

// ReadHistory reads one of the groups that [Histories] gives.
func ReadHistory(ctx context.Context, db *store.Store, runs []Run) (h History, err error) {
	for i, run := range slices.Backward(runs) {
		results, err := ReadResults(ctx, db, run, 0)
		if err != nil {
			return h, err
		}
		v := results.version()
		if previous, err := run.baselineAmong(runs[i+1:]); err == nil {
			at := slices.IndexFunc(h.Versions, func(v Version) bool { return v.ID == previous.ID })
			v.Change, v.PreviousID = results.Against(h.results[at]), previous.ID
		}
		h.Versions, h.results = append(h.Versions, v), append(h.results, results)
	}
	h.mark()
	return h, nil
}

// baselineAmong is the earlier run that this one was made against, or else the [Run.Previous] one.
func (r Run) baselineAmong(earlier []Run) (Run, error) {
	if i := slices.IndexFunc(earlier, func(other Run) bool { return other.ID == r.Against }); i >= 0 {
		return earlier[i], nil
	}
	return r.Previous(earlier)
}

func (r Results) version() Version {
	v := Version{
		ID: r.Run.ID, Label: r.Run.Label, Created: r.Run.Created, State: r.Run.State, Done: len(r.Seeds), Run: r.Run,
	}
	v.Name = r.Run.Title()
	var scores sample
	var timing Timing
	for place, s := range r.Seeds {
		scores.add(s.Score)
		timing.add(r.Run.Plan, place, s.MS)
		if s.Faulted() {
			v.Faults++
		}
	}
	v.Mean, v.Interval, v.Time = scores.mean(), scores.meanInterval(0, float64(r.Run.maxScore())), timing.result()
	if !r.Run.Game.Points {
		v.Interval = scores.rateInterval(len(r.seats))
	}
	return v
}

// mark finds the versions on other seeds, the best of the rest, and the units that suit them all.
func (h *History) mark() {
	sets, counts, seed := make([]uint64, len(h.results)), map[uint64]int{}, maphash.MakeSeed()
	var usual uint64
	var highest, best float64
	for i, r := range h.results {
		for place := range r.Seeds {
			sets[i] += maphash.Comparable(seed, r.Run.dealKey(place)) // a sum, since their order does not matter
		}
		if counts[sets[i]] += len(r.Seeds); counts[sets[i]] >= counts[usual] {
			usual = sets[i]
		}
	}
	alike := 0
	for i := range h.Versions {
		v := &h.Versions[i]
		if v.OtherSeeds, highest = sets[i] != usual, max(highest, v.Mean); !v.OtherSeeds {
			alike, best = alike+1, max(best, v.Mean)
		}
	}
	for i := range h.Versions {
		v := &h.Versions[i]
		v.Best = alike > 1 && !v.OtherSeeds && v.Mean == best
	}
	h.Units = unitsFor(h.Versions[0].Run.Game, 0, highest)
}

// Trend is the latest of the versions that played the same seeds, or nil unless there are several.
func (h History) Trend(most int) []Version {
	versions := slices.DeleteFunc(slices.Clone(h.Versions), func(v Version) bool { return v.OtherSeeds })
	if len(versions) < 2 {
		return nil
	}
	return versions[max(len(versions)-most, 0):]
}

// Behind pairs a version with the earlier one that it is furthest behind, if that is further than it is behind the one
// that it has been held against, which may be nil. So a loss is not forgotten once a later run is paired with the loser.
// It is nil unless the gap is a big drop, or significant after allowing for the number of versions.
func (h History) Behind(id string, against *Comparison) (furthest *Comparison) {
	at := slices.IndexFunc(h.Versions, func(v Version) bool { return v.ID == id })
	var all []*Comparison
	var ps []float64
	for _, earlier := range h.results[:max(at, 0)] {
		if c := h.results[at].Against(earlier); c != nil && c.Seeds >= min(fairSeeds, len(h.results[at].Seeds)) {
			all, ps = append(all, c), append(ps, c.P)
		}
	}
	gap := 0.0
	if against != nil {
		gap = min(against.Difference, 0)
	}
	for i, significant := range holm(ps) {
		if c := all[i]; c.Difference < gap && (significant || c.BigDrop) {
			c.judge(significant)
			furthest, gap = c, c.Difference
		}
	}
	return furthest
}

// History is [ReadHistory] on the arena's database.
func (a *Arena) History(ctx context.Context, runs []Run) (History, error) {
	return ReadHistory(ctx, a.config.Store, runs)
}
