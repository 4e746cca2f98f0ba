package arena

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/failure"
	"tiltyard/server/internal/match"
)

// worstGames is how many of each entrant's are listed.
const worstGames = 5

// tally sums up seeds as they come. Its size does not depend on how many there are.
type tally struct {
	plan     Plan
	lineups  []Lineup
	each     int     // the games that an entrant plays on one seed
	set      int     // the seeds in one value of a win rate's histogram
	most     float64 // the highest score that there can be
	seeds    int
	entrants []entrantTally
	pairs    []pairTally
	bins     bins
}

type entrantTally struct {
	means        sample
	total, inSet int64
	onSeed       float64
	verdicts     map[string]int
	worst        []Setback
	timing       Timing
}

func newTally(p Plan) *tally {
	n := len(p.Entrants)
	t := &tally{
		plan: p, lineups: p.Lineups(), set: 10, most: float64(p.maxScore()),
		entrants: make([]entrantTally, n), pairs: make([]pairTally, n*(n-1)/2), bins: bins{entrants: n},
	}
	t.each = len(t.lineups) * len(p.Game.Seats) / n
	for _, set := range []int{25, 100, 250} {
		if p.Seeds.Len() >= 20*set {
			t.set = set
		}
	}
	for i := range t.entrants {
		t.entrants[i].verdicts = map[string]int{}
	}
	return t
}

// add takes the next seed's games.
func (t *tally) add(played seedGames) {
	// In a game of one seat a line-up's index is its entrant's. Of those that tie on a seed, the best so far leads.
	leader := 0
	for i, e := range t.entrants {
		if cmp.Or(cmp.Compare(played[i].Scores[0], played[leader].Scores[0]), cmp.Compare(e.total, t.entrants[leader].total)) > 0 {
			leader = i
		}
	}
	for i, lineup := range t.lineups {
		rival := leader
		if t.plan.Duel() {
			rival = i ^ 1 // the same two with their seats swapped
		}
		for seat, entrant := range lineup {
			e, score := &t.entrants[entrant], played[i].Scores[seat]
			e.total, e.inSet, e.onSeed = e.total+score, e.inSet+score, e.onSeed+t.plan.worth(played[i], seat)
			e.verdicts[played[i].verdict(seat)]++
			if t.plan.Entrants[entrant].Strategy == "" {
				e.timing.add(t.plan, t.seeds, played[i].ms(seat))
			}
			if t.plan.Game.Points {
				t.bins.add(entrant, score)
			}
			t.consider(e, played, i, rival, seat)
		}
	}
	t.compare(played)
	t.seeds++
	for i := range t.entrants {
		e := &t.entrants[i]
		e.means.add(e.onSeed / float64(t.each))
		e.onSeed = 0
		if !t.plan.Game.Points && t.seeds%t.set == 0 {
			t.bins.add(i, e.inSet)
			e.inSet = 0
		}
	}
}

func (t *tally) compare(played seedGames) {
	next := 0
	for i := range t.entrants {
		for j := i + 1; j < len(t.entrants); j++ {
			a, b := float64(played[i].Scores[0]), float64(played[j].Scores[0])
			if t.plan.Duel() {
				first, second, worth := played[2*next], played[2*next+1], t.plan.worth
				a, b = (worth(first, 0)+worth(second, 1))/2, (worth(first, 1)+worth(second, 0))/2
			}
			t.pairs[next].add(a, b)
			next++
		}
	}
}

// consider keeps a game if it is among its entrant's worst. Rival is the line-up that it is held against.
func (t *tally) consider(e *entrantTally, played seedGames, game, rival, seat int) {
	o := played[game]
	if !t.plan.Game.Points && o.Scores[seat] > 0 {
		return
	}
	s := Setback{Seed: match.Seed(t.plan.Seeds.At(t.seeds)), Seat: seat, Score: games.Int(o.Scores[seat]), Verdict: o.verdict(seat)}
	if score := games.Int(played[rival].Scores[seat]); score > s.Score {
		s.Better, s.BetterScore = t.plan.Entrants[t.lineups[rival][seat]].Name, score
	}
	// A duel has several games on a seed, and only the worst of them is listed.
	if twin := slices.IndexFunc(e.worst, func(kept Setback) bool { return kept.Seed == s.Seed }); twin >= 0 {
		if !t.worse(s, e.worst[twin]) {
			return
		}
		e.worst = slices.Delete(e.worst, twin, twin+1)
	}
	at := slices.IndexFunc(e.worst, func(kept Setback) bool { return t.worse(s, kept) })
	if at < 0 {
		at = len(e.worst)
	}
	if at == worstGames {
		return
	}
	if s.Input = t.plan.inputName(t.seeds); t.plan.Duel() {
		s.Opponent = t.plan.Entrants[t.lineups[game][1-seat]].Name
	}
	if o.faulted(seat) {
		s.cause, s.Stderr = o.Detail.Text(t.plan.Game), o.Stderr
	} else if o.Verdict == Unfinished && t.plan.Duel() && !t.plan.Game.Points {
		s.cause = failure.New("half-win", "count", games.MaxPlies).Text(t.plan.Game)
	}
	s.Detail = s.cause.AsError()
	if s.Replays = []int{game}; s.Better != "" {
		s.Replays = append(s.Replays, rival)
	}
	s.Replays = slices.DeleteFunc(s.Replays, func(i int) bool { return !played[i].Kept && t.plan.outside(t.lineups[i]) })
	e.worst = slices.Insert(e.worst, at, s)
	e.worst = e.worst[:min(len(e.worst), worstGames)]
}

func gravity(verdict string) int {
	switch verdict {
	case Accepted:
		return 0
	case Unfinished, NotStarted:
		return 1
	case string(play.TimeLimit): // a busy machine gives many of these, and they must not hide a crash
		return 2
	}
	return 3
}

// worse puts faults first, then games without an end, then low scores, then those that somebody else beat by most.
// In a duel a low score may be all that the seat allows, so there the last two change places.
func (t *tally) worse(a, b Setback) bool {
	if order := cmp.Compare(gravity(a.Verdict), gravity(b.Verdict)); order != 0 {
		return order > 0
	}
	score, shortfall := cmp.Compare(a.Score, b.Score), cmp.Compare(max(b.BetterScore-b.Score, 0), max(a.BetterScore-a.Score, 0))
	if t.plan.Duel() {
		return cmp.Or(shortfall, score) < 0
	}
	return cmp.Or(score, shortfall) < 0
}

func (t *tally) summary(r Run) Summary {
	s := Summary{
		ID: r.ID, Label: r.Label, Inputs: r.Inputs != nil, Game: r.Game.ID, Params: r.Params, Seeds: r.Seeds.String(), State: r.State,
		Problem: r.Problem.English(r.Game), ProblemText: r.Problem.Text(r.Game),
		Playouts: r.Budget.Playouts, BudgetMS: float64(r.Budget.Time) / float64(time.Millisecond),
		Planned: r.Seeds.Len(), Done: t.seeds, Measure: MeanScore, Pairs: t.comparisons(), Histogram: t.bins.histogram(),
	}
	if !r.Game.Points {
		if s.Measure = WinRate; s.Histogram != nil {
			s.Histogram.Set = t.set * t.each
		}
	}
	highest := 0.0
	for i, e := range t.entrants {
		performance := Performance{
			Entrant: r.Entrants[i], Games: t.seeds * t.each, Total: games.Int(e.total), Mean: e.means.mean(),
			Interval: e.means.meanInterval(0, t.most), Verdicts: maps.Clone(e.verdicts), Worst: append([]Setback{}, e.worst...),
			Time: e.timing.result(),
		}
		if s.Measure == WinRate {
			performance.Interval = e.means.rateInterval(t.each)
		}
		s.Entrants, highest = append(s.Entrants, performance), max(highest, performance.Mean)
	}
	s.Units = unitsFor(r.Game, s.Done, highest)
	return s
}

func (t *tally) comparisons() []Pair {
	pairs, ps := make([]Pair, 0, len(t.pairs)), make([]float64, 0, len(t.pairs))
	for i, first := range t.plan.Entrants {
		for _, second := range t.plan.Entrants[i+1:] {
			p := Pair{[2]string{first.Name, second.Name}, t.pairs[len(pairs)].result(t.plan.Game.Points, t.most)}
			pairs, ps = append(pairs, p), append(ps, p.P)
		}
	}
	for i, significant := range holm(ps) {
		pairs[i].Significant = significant
	}
	return pairs
}
