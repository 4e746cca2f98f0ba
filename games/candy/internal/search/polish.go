package search

import (
	"slices"

	"tiltyard/games/candy/internal/lanes"
	"tiltyard/games/candy/internal/policy"
)

// amendment is a turn and a history after which, in this game, another tilt does better than the policy's.
type amendment struct {
	turn    int
	history policy.History
	tilt    lanes.Tilt
}

// polishEvery is the part of a game, as a divisor, after which the plan is polished again.
const polishEvery = 4

// leastPolish is the fewest batches for each turn that tell its tilts apart better than the policy does.
const leastPolish = 24

// polish goes along the plan, and at each turn races the policy's tilt against its near rivals. The policy knows only
// the nearby flavours, whereas playouts also know the box and how many of each flavour are to come.
func (s *searcher) polish() {
	cells := len(s.Flavours)
	// The move's own allowance is what shows whether the game has fallen behind its budget.
	each := min(s.meter.game*s.PolishShare*float64(s.empties())/float64(cells*cells), s.meter.allowance/6)
	if s.turn()%(cells/polishEvery) != 0 || each <= 0 {
		return
	}
	defer s.meter.restart(s.meter.allowance)
	s.meter.restart(each)
	if s.newRace(0).play([]*runner{{plan: s.plan()}}, 0, 2); s.meter.affords() < leastPolish {
		return
	}
	var opening []lanes.Tilt
	for turn, h := s.turn(), s.history; turn < cells-1; turn++ {
		choice := s.guide.Best(turn, h)
		if turn > s.Landed {
			s.meter.restart(each)
			if better := s.challenge(opening, h, choice); better != choice {
				choice, s.amendments = better, append(slices.Clip(s.amendments), amendment{turn, h, better})
				s.guide.Prefer(turn, h, choice)
			}
		}
		opening, h = append(opening, choice), h.After(choice)
	}
}

// challenge returns the best tilt to follow an opening. The holder keeps its place unless it is clearly beaten.
func (s *searcher) challenge(opening []lanes.Tilt, h policy.History, holder lanes.Tilt) lanes.Tilt {
	r := s.newRace(lanes.Tilts)
	for t := range lanes.Tilt(lanes.Tilts) {
		if s.guide.Regret(s.turn()+len(opening), h, t) <= s.PolishRegret {
			r.enter(int(t), s.plan(append(opening, t)...))
		}
	}
	if len(r.waiting) == 1 {
		return holder
	}
	r.catchUp()
	teams := r.run()
	if best := winner(teams); teams[holder].runners == nil || best.worth-teams[holder].worth > best.error {
		return lanes.Tilt(best.index)
	}
	return holder
}
