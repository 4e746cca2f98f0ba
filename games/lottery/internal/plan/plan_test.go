package plan

import (
	"math"
	"math/rand/v2"
	"testing"

	"tiltyard/games/lottery/internal/belief"
	"tiltyard/games/lottery/internal/lanes"
	"tiltyard/games/lottery/internal/value"
)

// noisyNetwork has no row of zeros, so a wrong input cannot go unnoticed.
func noisyNetwork(dice *rand.Rand) *value.Network {
	n := value.Untrained(dice)
	for i := range n {
		for j := range lanes.Width {
			n[i][j] += float32(0.05 * dice.NormFloat64())
		}
	}
	return n
}

// afresh evaluates tomorrow's position with one vase changed, with none of the planner's short cuts.
func afresh(p *Planner, b *belief.Belief, vase int, changed belief.Vase) float64 {
	share := 1 / float64(b.Vases)
	if b.Day+1 == b.Players {
		share = 0
	}
	var vases []value.Vase
	for i, v := range p.Odds.Vases {
		if i == vase {
			v = changed
		}
		vases = append(vases, Describe(&v, share))
	}
	var sum lanes.Row
	p.Network.Add(&sum, value.AppendPosition(nil, vases, b.Players-b.Day))
	return value.Chance(p.Network.Stage(b.Players - b.Day).LogOdds(&sum))
}

func checkOption(t *testing.T, p *Planner, b *belief.Belief, option Option) {
	t.Helper()
	v, want, margin := p.Odds.Vases[option.Vase], 0.0, 1e-5
	switch {
	case option.Token != 0:
		want = afresh(p, b, option.Vase, v.Forged())
	case v.Doubt > 0:
		return
	default:
		margin = 0.01 // for the counts that are merged
		for found, chance := range v.Unseen {
			want += chance * afresh(p, b, option.Vase, belief.Vase{Known: v.Known + found, Claimed: v.Claimed, Taint: v.Taint})
		}
	}
	if math.Abs(option.Loss-want) > margin {
		t.Fatalf("%d vases, day %d of %d: got %+v, want a loss of %v", b.Vases, b.Day, b.Players, option, want)
	}
}

func TestOptionsAgainstEvaluatingEachPositionAfresh(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	p := Planner{Network: noisyNetwork(dice)}
	var b belief.Belief
	for range 30 {
		b.Reset(2+dice.IntN(12), 2+dice.IntN(50))
		for unseen := make([][]int, b.Vases); b.Day < b.Players; {
			into := dice.IntN(b.Vases)
			unseen[into] = append(unseen[into], b.Day)
			options := p.Weigh(&b, b.Vases)
			for _, option := range options {
				checkOption(t, &p, &b, option)
			}
			if chosen := options[dice.IntN(len(options))]; chosen.Token != 0 {
				b.Forge(chosen.Vase, chosen.Token)
			} else {
				b.Look(chosen.Vase, unseen[chosen.Vase])
				unseen[chosen.Vase] = nil
			}
		}
	}
}

func TestTheLastTokenBreaksATie(t *testing.T) {
	var b belief.Belief
	b.Reset(3, 6)
	b.Forge(0, 6)
	b.Forge(2, 6)
	b.Forge(2, 1)
	b.Look(1, []int{1})
	b.Look(2, []int{2, 3, 4, 5})
	// Every token has been found: vases 0 and 1 hold one each, and vase 0's is the player's.
	if got, want := Best(new(Planner).Weigh(&b, 3)), (Option{Vase: 1, Token: 6}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
