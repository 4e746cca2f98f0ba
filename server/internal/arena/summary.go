package arena

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/think"
)

// The measures by which entrants are compared.
const (
	MeanScore = "score"
	WinRate   = "win-rate"
)

// Summary is a run and its statistics so far. Its JSON is what the command prints and the API sends.
type Summary struct {
	ID  string `json:"id,omitempty"`  // of a stored run
	URL string `json:"url,omitempty"` // for the caller to fill in
	Label
	Game      string        `json:"game"`
	Params    games.Params  `json:"params"`
	Seeds     string        `json:"seeds"`
	Inputs    bool          `json:"inputs,omitempty"` // the seeds are the numbers of input files
	Playouts  int64         `json:"playouts,omitempty"`
	BudgetMS  float64       `json:"budget_ms,omitempty"`
	State     string        `json:"state"`
	Problem   string        `json:"problem,omitempty"`
	Planned   int           `json:"planned"` // seeds
	Done      int           `json:"done"`
	Measure   string        `json:"measure"`
	Entrants  []Performance `json:"entrants"`
	Pairs     []Pair        `json:"pairs"`
	Histogram *Histogram    `json:"histogram"`

	// These are for the caller to fill in, but for a [Local] run's Against.
	Against    *Comparison `json:"against,omitempty"`
	Behind     *Comparison `json:"behind,omitempty"` // see [History.Behind]
	HistoryURL string      `json:"history_url,omitempty"`

	Units       `json:"-"`
	ProblemText text.Message `json:"-"` // Problem for a page, as a clause
}

// Performance is how one entrant did.
type Performance struct {
	Entrant
	Games    int            `json:"games"`
	Total    games.Int      `json:"total"` // of its scores, or its wins
	Mean     float64        `json:"mean"`  // a score, or a win rate from 0 to 1 in which an unfinished duel is half a win
	Interval *Interval      `json:"interval"`
	Verdicts map[string]int `json:"verdicts"`
	Worst    []Setback      `json:"worst"`
	Time     *Timing        `json:"time,omitempty"` // only a program's, so that the summary of strategies repeats exactly
}

// Pair compares two entrants seed by seed. In a duel it counts only their games against each other.
type Pair struct {
	Names [2]string `json:"entrants"`
	Paired
}

// Paired is the figures of two players' results on the same seeds.
type Paired struct {
	Means       [2]float64 `json:"means"`
	Difference  float64    `json:"difference"` // the first's mean less the second's
	Interval    *Interval  `json:"interval"`
	P           float64    `json:"p"`
	Significant bool       `json:"significant"` // allowing for the number of pairs
	Ahead       int        `json:"ahead"`       // the seeds on which the first did better
	Level       int        `json:"level"`
	Behind      int        `json:"behind"`
}

// Setback is one of an entrant's worst games.
type Setback struct {
	Seed     match.Seed `json:"seed"`
	Input    string     `json:"input,omitempty"`
	Seat     int        `json:"seat"`
	Opponent string     `json:"opponent,omitempty"`
	Score    games.Int  `json:"score"`
	Verdict  string     `json:"verdict"`
	Detail   string     `json:"detail,omitempty"`
	Stderr   string     `json:"stderr,omitempty"` // only in the summary that [Local.Play] returns
	// Better is whoever did best in that seat on that deal, if anybody did better. In a duel only the opponent counts.
	Better      string    `json:"better,omitempty"`
	BetterScore games.Int `json:"better_score,omitempty"`
	// Replays has the line-ups of this game and of the better one, as far as [Arena.Replay] can show them.
	Replays []int `json:"replays"`

	cause text.Message // Detail for a page
}

// Summary reads a run's results and sums them up. All who watch a run at one moment share the work, and the result.
func (a *Arena) Summary(ctx context.Context, r Run) (Summary, error) {
	return think.Share(ctx, a.config.Pool, fmt.Sprint("arena ", r.ID, " ", r.State, " ", r.Done), func(ctx context.Context) (Summary, error) {
		t := newTally(r.Plan)
		err := r.read(ctx, a.config.Store, 0, r.Done, func(_ int, played seedGames) error {
			t.add(played)
			return nil
		})
		return t.summary(r), err
	})
}

// Ranking lists the entrants by index, from the best mean to the worst.
func (s Summary) Ranking() []int {
	order := indexes(len(s.Entrants))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(s.Entrants[b].Mean, s.Entrants[a].Mean) })
	return order
}

// Pair compares two different entrants, as seen from the first.
func (s Summary) Pair(first, second int) Pair {
	if first < second {
		return s.Pairs[pairIndex(len(s.Entrants), first, second)]
	}
	p := s.Pairs[pairIndex(len(s.Entrants), second, first)]
	slices.Reverse(p.Names[:])
	slices.Reverse(p.Means[:])
	p.Difference, p.Ahead, p.Behind = -p.Difference, p.Behind, p.Ahead
	if p.Interval != nil {
		p.Interval = &Interval{-p.Interval[1], -p.Interval[0]}
	}
	return p
}

// pairIndex numbers the pairs i < j of n entrants in the order (0,1), (0,2), … (1,2), …
func pairIndex(n, i, j int) int { return i*(2*n-i-1)/2 + j - i - 1 }
