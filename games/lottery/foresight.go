package lottery

import (
	"cmp"
	_ "embed"
	"slices"
	"sync"

	"tiltyard/games"
	"tiltyard/games/lottery/internal/belief"
	"tiltyard/games/lottery/internal/plan"
	"tiltyard/games/lottery/internal/value"
)

// Each network takes about ten minutes to make again, which is too long for go generate. In this directory:
//
//	go run ./internal/cmd/train -rounds 7000 -out networks/contest.bin
//	go run ./internal/cmd/train -any-size -rounds 6000 -out networks/any-size.bin
var (
	//go:embed networks/contest.bin
	contestWeights []byte
	//go:embed networks/any-size.bin
	anySizeWeights []byte

	contestNetwork = onFirstUse(contestWeights)
	anySizeNetwork = onFirstUse(anySizeWeights)
)

func onFirstUse(weights []byte) func() *value.Network {
	return sync.OnceValue(func() *value.Network {
		network, err := value.Decode(weights)
		if err != nil {
			panic(err) // only if the network's shape was changed without training it again
		}
		return network
	})
}

// desk is the scratch memory for one move. The belief is rebuilt from the view each time, so there is no memo.
type desk struct {
	belief  belief.Belief
	planner plan.Planner
	fresh   []int
}

var desks = sync.Pool{New: func() any { return new(desk) }}

func (d *desk) recall(v View) {
	d.belief.Reset(v.Vases, v.Players)
	for _, n := range v.nights() {
		if n.Token != 0 {
			d.belief.Forge(n.Vase-1, n.Token)
			continue
		}
		d.fresh = d.belief.Fresh(d.fresh[:0], n.Vase-1, n.Seen)
		d.belief.Look(n.Vase-1, d.fresh)
	}
}

// options lists the moves worth considering among so many kinds of vase.
func (d *desk) options(breadth int) []plan.Option {
	b := &d.belief
	if b.Vases == contestVases && b.Players == contestPlayers {
		d.planner.Network = contestNetwork()
	} else {
		d.planner.Network = anySizeNetwork()
	}
	options := d.planner.Weigh(b, breadth)
	if b.Players > contestPlayers && b.Day < b.Players {
		options = d.inReach(options)
	}
	return options
}

// chooseForesight does not look at its budget. A whole game takes it a few milliseconds, and any less thought loses games.
func chooseForesight(v View, t games.Thinking) games.Choice[move] {
	d := desks.Get().(*desk)
	defer desks.Put(d)
	d.recall(v)
	best := plan.Best(d.options(v.Vases))
	choice := games.Choice[move]{Move: move{best.Vase + 1, best.Token}}
	if t.Explain {
		choice.Reasons = d.explain(best)
	}
	return choice
}

// inReach drops the moves on vases that are over three standard deviations behind the emptiest rival. A long game can
// look so safe to the network that it no longer ranks the moves, and it would fritter the nights away on those.
func (d *desk) inReach(options []plan.Option) []plan.Option {
	vases, leader := d.planner.Odds.Vases, options[0].Vase
	rival := &vases[leader]
	if i := slices.IndexFunc(options, func(o plan.Option) bool { return o.Vase != leader }); i >= 0 {
		rival = &vases[options[i].Vase]
	}
	toCome := 2 * float64(d.belief.Players-d.belief.Day) / float64(d.belief.Vases)
	return slices.DeleteFunc(options, func(o plan.Option) bool {
		vase := &vases[o.Vase]
		gap := float64(vase.Known-rival.Known) + vase.Mean - rival.Mean
		return gap > 0 && gap*gap > 9*(vase.Variance+rival.Variance+toCome)
	})
}

// shownCandidates keeps the reasons small, since they are stored with every move.
const shownCandidates = 4

func (d *desk) explain(best plan.Option) reasons {
	vases, chances := d.planner.Odds.Vases, belief.Emptiest(d.planner.Odds.AtTheDraw(&d.belief))
	r := reasons{Win: new(rounded(1-best.Loss, 6))}
	for i, vase := range vases {
		if chance := rounded(chances[i]*(1-vase.Risk()), 3); chance > 0 {
			r.Candidates = append(r.Candidates, candidate{i + 1, rounded(float64(vase.Known)+vase.Mean, 2), chance})
		}
	}
	slices.SortStableFunc(r.Candidates, func(a, b candidate) int { return cmp.Compare(b.Chance, a.Chance) })
	r.Candidates = r.Candidates[:min(len(r.Candidates), shownCandidates)]

	switch vase := vases[best.Vase]; {
	case best.Token == 0 && vase.LookedOn == 0:
		r.Aim = aimSurvey
	case best.Token == 0:
		r.Aim = aimCheck
	case !vase.Claimed:
		r.Aim = aimClaim
	case vase.LookedOn == 0:
		r.Aim = aimStuff
	default:
		r.Aim = aimBlock
	}
	return r
}
