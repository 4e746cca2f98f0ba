package gametest

import (
	"cmp"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"tiltyard/games"
)

// A rung is stronger than the one below once it leads by clearLead standard errors. That is tested each time the number
// of deals has doubled.
const (
	clearLead   = 4
	fewestDeals = 50
	mostDeals   = 1600
)

// checkLadder holds the ladder to its promise on the first preset: each rung is stronger than the one below, and a
// medal can be won against each.
func (s Suite) checkLadder(t *testing.T) {
	rungs := s.Game.Rungs()
	ids := make([]string, len(rungs))
	for i, rung := range rungs {
		ids[i] = rung.ID
	}
	if s.Game.Ladder != nil && !slices.Equal(ids, s.Game.Ladder) || s.Game.Presets[0].Sample {
		t.Fatalf("the ladder %q must name strategies in their own order, and the first preset must be no sample", s.Game.Ladder)
	}
	params, err := s.Game.Params([]byte(s.Game.Presets[0].Params))
	must(t, err)
	for i := 1; i < len(ids); i++ {
		lead, margin, deals := s.lead(t, params, ids[i], ids[i-1])
		if t.Logf("%s leads %s by %.3f ± %.3f over %d deals", ids[i], ids[i-1], lead, margin, deals); lead <= clearLead*margin {
			t.Errorf("%s is not clearly stronger than %s: leave one of them out of Info.Ladder", ids[i], ids[i-1])
		}
	}
	if top := ids[len(ids)-1]; !s.canBeat(t, params, top) {
		t.Errorf("no strategy beat %s from the first seat in %d deals, so its medal is out of reach", top, fewestDeals)
	}
}

// lead is a strategy's mean lead over another, with its standard error. Alone, that is in score on the same deal. In a
// duel it is in games won, with each deal played from both seats.
func (s Suite) lead(t *testing.T, params games.Params, upper, lower string) (mean, margin float64, deals int) {
	var leads []float64
	for deals = fewestDeals; ; deals *= 2 {
		for seed := len(leads); seed < deals; seed++ {
			ours, theirs := s.meet(t, params, seed, upper, lower)
			if len(s.Game.Seats) == 1 {
				leads = append(leads, float64(ours-theirs))
				continue
			}
			theirsFirst, oursSecond := s.meet(t, params, seed, lower, upper)
			leads = append(leads, float64(cmp.Compare(ours, theirs)+cmp.Compare(oursSecond, theirsFirst))/2)
		}
		mean, deviation := stat.MeanStdDev(leads, nil)
		if margin = stat.StdErr(deviation, float64(deals)); mean > clearLead*margin || deals >= mostDeals {
			return mean, margin, deals
		}
	}
}

func (s Suite) canBeat(t *testing.T, params games.Params, rung string) bool {
	for seed := range fewestDeals {
		for _, strategy := range s.Game.Strategies() {
			if ours, theirs := s.meet(t, params, seed, strategy.ID, rung); s.Game.Beats(params, ours, theirs) {
				return true
			}
		}
	}
	return false
}

// meet is the scores of two strategies on one deal: against each other in a duel, and otherwise each by itself.
func (s Suite) meet(t *testing.T, params games.Params, seed int, first, second string) (int64, int64) {
	players := []games.Player{s.player(t, first), s.player(t, second)}
	var scores []int64
	for seated := range slices.Chunk(players, len(s.Game.Seats)) {
		result, err := s.Game.Run(params, games.Deal{Seed: uint64(seed)}, seated, s.budget(1))
		must(t, err)
		scores = append(scores, result.Scores...)
	}
	return scores[0], scores[1]
}
