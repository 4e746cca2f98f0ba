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

// workspace is the scratch memory for one move. The belief is rebuilt from the view each time, so there is no memo.
type workspace struct {
	belief  belief.Belief
	planner plan.Planner
	fresh   []int
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

func (w *workspace) recall(v View) {
	w.belief.Reset(v.Vases, v.Players)
	for _, n := range v.nights() {
		if n.Token != 0 {
			w.belief.Forge(n.Vase-1, n.Token)
			continue
		}
		w.fresh = w.belief.Fresh(w.fresh[:0], n.Vase-1, n.Seen)
		w.belief.Look(n.Vase-1, w.fresh)
	}
}

// options lists the moves worth considering among so many kinds of vase.
func (w *workspace) options(breadth int) []plan.Option {
	b := &w.belief
	if b.Vases == contestVases && b.Players == contestPlayers {
		w.planner.Network = contestNetwork()
	} else {
		w.planner.Network = anySizeNetwork()
	}
	options := w.planner.Weigh(b, breadth)
	if b.Players > contestPlayers && b.Day < b.Players {
		options = w.inReach(options)
	}
	return options
}

// chooseForesight does not look at its budget. A whole game takes it a few milliseconds, and any less thought loses games.
func chooseForesight(v View, t games.Thinking) games.Choice[move] {
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	w.recall(v)
	best := plan.Best(w.options(v.Vases))
	choice := games.Choice[move]{Move: move{best.Vase + 1, best.Token}}
	if t.Explain {
		choice.Reasons = w.explain(best)
	}
	return choice
}

// inReach drops the moves on vases that are over three standard deviations behind the emptiest rival. A long game can
// look so safe to the network that it no longer ranks the moves, and it would fritter the nights away on those.
func (w *workspace) inReach(options []plan.Option) []plan.Option {
	vases, leader := w.planner.Odds.Vases, options[0].Vase
	rival := &vases[leader]
	if i := slices.IndexFunc(options, func(o plan.Option) bool { return o.Vase != leader }); i >= 0 {
		rival = &vases[options[i].Vase]
	}
	toCome := 2 * float64(w.belief.Players-w.belief.Day) / float64(w.belief.Vases)
	return slices.DeleteFunc(options, func(o plan.Option) bool {
		vase := &vases[o.Vase]
		gap := float64(vase.Known-rival.Known) + vase.Mean - rival.Mean
		return gap > 0 && gap*gap > 9*(vase.Variance+rival.Variance+toCome)
	})
}

// shownCandidates keeps the reasons small, since they are stored with every move.
const shownCandidates = 4

func (w *workspace) explain(best plan.Option) reasons {
	vases, chances := w.planner.Odds.Vases, belief.Emptiest(w.planner.Odds.AtTheDraw(&w.belief))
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
