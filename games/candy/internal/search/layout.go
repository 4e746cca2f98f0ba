package search

import (
	"slices"

	"tiltyard/games/candy/internal/lanes"
	"tiltyard/games/candy/internal/policy"
)

// Layout says which flavour gets which side. In its own directions the sides are always the back, the right and the
// left, but the whole may be turned to suit a box that somebody else began.
type Layout struct {
	flavours [3]uint8 // by role
	turns    int      // quarter turns
}

var (
	orders = [...][3]uint8{{1, 2, 3}, {1, 3, 2}, {2, 1, 3}, {2, 3, 1}, {3, 1, 2}, {3, 2, 1}}
	// turned[k][t] is the tilt t after k quarter turns clockwise.
	turned = [4][lanes.Tilts]lanes.Tilt{
		{lanes.Front, lanes.Back, lanes.Left, lanes.Right},
		{lanes.Right, lanes.Left, lanes.Front, lanes.Back},
		{lanes.Back, lanes.Front, lanes.Right, lanes.Left},
		{lanes.Left, lanes.Right, lanes.Back, lanes.Front},
	}
	// sides is the side of each role.
	sides = [...]lanes.Tilt{lanes.Back, lanes.Right, lanes.Left}
)

func (l Layout) real(own lanes.Tilt) lanes.Tilt { return turned[l.turns][own] }

func (l Layout) own(t lanes.Tilt) lanes.Tilt { return turned[(4-l.turns)%4][t] }

// adopt makes plans follow a layout. Of the tilts so far only the last is known, so it stands in for them all.
func (s *searcher) adopt(l Layout) {
	if l.flavours != s.layout.flavours {
		s.roles = make([]uint8, len(s.Flavours))
		for i, flavour := range s.Flavours {
			s.roles[i] = uint8(1 + slices.Index(l.flavours[:], flavour))
		}
		if s.Learned {
			s.guide.Solve(policy.Learned(), s.roles, s.turn())
		}
	}
	last := l.own(s.Last)
	s.layout, s.history = l, policy.History(0).After(last).After(last).After(last)
}

func (s *searcher) chooseLayout() Layout {
	if s.Layouts == ByPlayouts && !s.meter.gone() {
		return s.raceLayouts()
	}
	order := orders[0]
	if s.Layouts != InOrder {
		var totals [4]int
		for _, flavour := range s.Flavours {
			totals[flavour]++
		}
		slices.SortStableFunc(order[:], func(a, b uint8) int { return totals[b] - totals[a] })
		order[0], order[1] = order[1], order[0]
	}
	return Layout{flavours: order}
}

// raceLayouts has a share of its own at the start of a game. Later, when it makes up for a lost memo, it may have to do
// so at every move, and takes half of the move's.
func (s *searcher) raceLayouts() Layout {
	turns, mine, rest := len(turned), s.meter.allowance/2, s.meter.allowance/2
	if s.Landed == 1 {
		turns, mine, rest = 1, s.meter.game*s.LayoutShare, s.meter.allowance
	}
	s.meter.restart(mine)
	defer s.meter.restart(rest)
	var layouts []Layout
	r := s.newRace(len(orders) * turns)
	for _, order := range orders {
		for k := range turns {
			s.adopt(Layout{order, k})
			r.enter(len(layouts), s.plan())
			layouts = append(layouts, s.layout)
		}
	}
	r.catchUp()
	return layouts[winner(r.run()).index]
}
