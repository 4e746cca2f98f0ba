package arena

import (
	"cmp"
	"slices"
	"time"

	"tiltyard/server/internal/match"
)

// What a [Comparison] finds.
const (
	Better  = "better"
	Worse   = "worse"
	Unclear = "unclear" // the difference may be luck
	Same    = "same"    // on every seed
)

const (
	// bigDrop is the share of the earlier mean whose loss is remarked on, even if it may be luck.
	bigDrop = 0.1
	// changesShown is how many of the largest gains and losses a comparison names.
	changesShown = 5
)

// Comparison pairs a run's first entrant with that of an earlier run, on the deals that both have played. It has
// nothing that leads to the earlier run's page or its commands.
type Comparison struct {
	Name    string `json:"name"` // the earlier run's title
	Commit  string `json:"commit,omitempty"`
	Seeds   int    `json:"seeds"`
	Verdict string `json:"verdict"`
	Paired
	BigDrop   bool         `json:"big_drop"`
	NewFaults int          `json:"new_faults"` // the seeds on which only the later one failed
	Gains     []SeedChange `json:"gains"`      // the largest first
	Losses    []SeedChange `json:"losses"`

	Units  `json:"-"`
	limits [2]time.Duration
}

// SeedChange is one seed in two runs.
type SeedChange struct {
	Seed   match.Seed `json:"seed"`
	Input  string     `json:"input,omitempty"`
	Score  float64    `json:"score"`
	Was    float64    `json:"was"`
	Change float64    `json:"change"`
}

// SeedRow is an entrant's result on one seed, beside another's on the same deal.
type SeedRow struct {
	Seed  match.Seed
	Input string
	SeedResult
	Other *SeedResult // nil if the other has not played it
}

// Change is 0 for a row that has no other.
func (r SeedRow) Change() float64 {
	if r.Other == nil {
		return 0
	}
	return r.Score - r.Other.Score
}

// Rows lists the seeds in the order in which they were played. Other may be nil.
func (r Results) Rows(other *Results) []SeedRow {
	var places map[dealKey]int
	if other != nil {
		places = other.Run.places(len(other.Seeds))
	}
	rows := make([]SeedRow, len(r.Seeds))
	for place, result := range r.Seeds {
		rows[place] = SeedRow{Seed: match.Seed(r.Run.Seeds.At(place)), Input: r.Run.inputName(place), SeedResult: result}
		if its, ok := places[r.Run.dealKey(place)]; ok {
			rows[place].Other = &other.Seeds[its]
		}
	}
	return rows
}

// Against pairs the results with those of a run that is [Run.Comparable]. It is nil while they have no deal in common.
func (r Results) Against(earlier Results) *Comparison {
	rows := slices.DeleteFunc(r.Rows(&earlier), func(row SeedRow) bool { return row.Other == nil })
	if len(rows) == 0 {
		return nil
	}
	c := &Comparison{
		Name: earlier.Run.Title(), Commit: earlier.Run.Commit, Seeds: len(rows),
		limits: [2]time.Duration{r.Run.TimeLimit, earlier.Run.TimeLimit},
	}
	var pair pairTally
	for _, row := range rows {
		pair.add(row.Score, row.Other.Score)
		if row.Faulted() && !row.Other.Faulted() {
			c.NewFaults++
		}
	}
	c.Paired = pair.result(r.Run.Game.Points, float64(r.Run.maxScore()))
	c.Units = unitsFor(r.Run.Game, c.Seeds, max(c.Means[0], c.Means[1]))
	c.BigDrop = c.Difference < 0 && -c.Difference >= bigDrop*c.Means[1]
	c.judge(c.P < alpha)
	if c.Verdict == Unclear && pair.differences.standardError() == 0 {
		c.Interval = nil // a few equal differences would give one of no width
	}
	c.Gains, c.Losses = largestChanges(rows, 1), largestChanges(rows, -1)
	return c
}

func (c *Comparison) judge(significant bool) {
	switch c.Significant = significant; {
	case c.Level == c.Seeds:
		c.Verdict = Same
	case !significant:
		c.Verdict = Unclear
	case c.Difference > 0:
		c.Verdict = Better
	default:
		c.Verdict = Worse
	}
}

// largestChanges picks among those that have a sign.
func largestChanges(rows []SeedRow, sign float64) []SeedChange {
	changes := []SeedChange{}
	for _, row := range rows {
		if sign*row.Change() > 0 {
			changes = append(changes, SeedChange{row.Seed, row.Input, row.Score, row.Other.Score, row.Change()})
		}
	}
	slices.SortStableFunc(changes, func(a, b SeedChange) int { return cmp.Compare(sign*b.Change, sign*a.Change) })
	return slices.Clone(changes[:min(len(changes), changesShown)])
}
