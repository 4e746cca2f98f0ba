package lottery

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"tiltyard/games"
	"tiltyard/games/internal/sample"
	"tiltyard/games/lottery/internal/plan"
)

// study is what the coach makes of a position. It holds a workspace until it is closed.
type study struct {
	*workspace
	View
	best  move
	worth games.Estimate
}

// playedNights is the most nights left at which a chance comes from playouts. With more they would take too long, and
// it is the network's own.
const playedNights = 16

// finalists is how many vases are weighed exactly for the last token.
const finalists = 4

func newStudy(v View) *study {
	s := &study{workspace: workspaces.Get().(*workspace), View: v}
	s.recall(v)
	if v.Day > v.Players {
		s.worth = s.draw()
		return s
	}
	options := s.options(v.Vases)
	best := plan.Best(options)
	s.best = move{best.Vase + 1, best.Token}
	switch nights := v.Players - v.Day; {
	case nights > playedNights:
		s.worth = byTheNetwork(1 - best.Loss)
	case nights > 0:
		s.worth = s.playOut(s.best)
	default:
		// The planner takes the vases as independent, so its first few choices are weighed again.
		slices.SortStableFunc(options, func(a, b plan.Option) int { return cmp.Compare(a.Loss, b.Loss) })
		s.worth.Value = -1
		for _, option := range options[:min(len(options), finalists)] {
			m := move{option.Vase + 1, option.Token}
			if chance := s.after(m); chance.Value > s.worth.Value+slack {
				s.best, s.worth = m, chance
			}
		}
	}
	return s
}

func (s *study) close() { workspaces.Put(s.workspace) }

// slack is what sums of exact chances may be off by.
const slack = 1e-9

// networkError is the network's error at a chance of a half. It shrinks toward certainty.
const networkError = 0.04

func byTheNetwork(chance float64) games.Estimate {
	chance = min(max(chance, 0), 1)
	return games.Estimate{Value: chance, Error: 2 * networkError * math.Sqrt(chance*(1-chance))}
}

// doubtfulDraws is how many draws are held where the odds cannot be worked out.
const doubtfulDraws = 4000

// draw is the chance of winning a draw on the vases as they are. It is exact unless a vase that may win holds a forgery
// whose real token may be there too.
func (w *workspace) draw() games.Estimate {
	w.planner.Odds.Infer(&w.belief)
	var sure, doubtful float64
	for i, lowest := range w.belief.Lowest(w.planner.Odds.Vases) {
		if v := &w.planner.Odds.Vases[i]; v.Claimed && v.Taint < 1 {
			sure, doubtful = sure+lowest*(1-v.Risk()), doubtful+lowest*v.Risk()
		}
	}
	if doubtful < 0.005 {
		// The emptiest vase is the least likely to hide the token, so the truth lies between sure and sure + doubtful.
		return games.Estimate{Value: min(sure+doubtful/2, 1), Error: doubtful / 2, Exact: doubtful == 0}
	}
	chance := w.belief.Wins(doubtfulDraws, rand.New(rand.NewPCG(1, 2)))
	return games.Estimate{Value: chance, Error: math.Sqrt((chance*(1-chance) + 1.0/doubtfulDraws) / doubtfulDraws)}
}

// after is the chance of winning after a move. A forgery reveals nothing, so it is worth just what the next position
// is. The errors of a run of forgeries then cancel in a review's total, where they would otherwise add up.
func (s *study) after(m move) games.Estimate {
	if m.token == 0 {
		return s.playOut(m)
	}
	next := newStudy(s.View.after(m, nil))
	defer next.close()
	return next.worth
}

// The effort that goes into one chance.
const (
	playedInAll   = 320 // nights, over all its playouts
	playedBreadth = 8   // the emptiest kinds of vase that a playout weighs. The others hardly matter so late
	drawsANight   = 12  // the draws held at the end of a playout, for each of its nights.
	mostPlayouts  = 100
	lookings      = 12 // the outcomes tried for a look that is too early to be played out
)

// playOut makes a move and plays on as foresight would, over many deals that agree with all that has been seen. Too
// early in a game for that, it stops the next morning and asks the network.
func (s *study) playOut(first move) games.Estimate {
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	nights := s.Players - s.Day
	early := nights-1 > playedNights
	count := min(playedInAll/nights, mostPlayouts)
	if early {
		count = lookings
	}
	// The dice are the same for every move of a day, so the moves meet the same deals.
	chances := make([]float64, count)
	for playout := range chances {
		w.belief.Copy(&s.belief)
		chances[playout] = w.playOn(first, early, rand.New(rand.NewPCG(uint64(s.Day), uint64(playout+1)*0x9e3779b97f4a7c15)))
	}
	mean, standardError := sample.Mean(chances)
	estimate := games.Estimate{Value: min(max(mean, 0), 1), Error: standardError}
	if early {
		estimate.Error = math.Hypot(estimate.Error, byTheNetwork(mean).Error)
	}
	// Playouts that all end alike may still have missed a rare turn.
	estimate.Error = max(estimate.Error, 0.1/float64(count))
	return estimate
}

// playOn plays one deal from the workspace's belief, and returns a number whose mean is the chance of winning. It takes off
// the luck of each look, as the network sees it, which is 0 on average and makes up most of the noise.
func (w *workspace) playOn(m move, early bool, dice *rand.Rand) float64 {
	b := &w.belief
	drops, nights, luck := b.Deal(dice), b.Players-b.Day, 0.0
	for w.options(1); ; {
		last := b.Day == b.Players
		if m.token != 0 {
			b.Forge(m.vase-1, m.token)
		} else {
			w.fresh = b.Unseen(w.fresh[:0], m.vase-1, &drops)
			luck += w.planner.Luck(m.vase-1, len(w.fresh))
			b.Look(m.vase-1, w.fresh)
		}
		if last {
			return b.Wins(drawsANight*nights, dice) - luck
		}
		if early {
			return 1 - plan.Best(w.options(b.Vases)).Loss - luck
		}
		best := plan.Best(w.options(playedBreadth))
		m = move{best.Vase + 1, best.Token}
	}
}
