// Package search chooses a tilt by racing plans against each other over the same random futures.
//
// Under a count of playouts its choices are the same everywhere. Threads only ever produce whole numbers, the only
// function of floating point is the square root, and a product is converted before it is added to anything, so that
// no processor may fuse the two.
package search

import (
	"slices"

	"tiltyard/games"
	"tiltyard/games/candy/internal/lanes"
	"tiltyard/games/candy/internal/policy"
)

// Position is what a player knows when it is to tilt.
type Position struct {
	Size     int
	Box      []uint8 // flavours, row by row, with 0 for none
	Flavours []uint8 // of every candy, in order
	Landed   int
	Last     lanes.Tilt // the tilt before this one
}

// turn is the index of the newest candy, and of the tilt that follows it.
func (p *Position) turn() int { return p.Landed - 1 }

func (p *Position) empties() int { return len(p.Flavours) - p.Landed }

// Memo is what one move leaves for the next.
type Memo struct {
	// Plan is the tilt expected after each candy, from the move just made on.
	Plan    []lanes.Tilt
	layout  Layout
	history policy.History
	landed  int
}

// follows reports whether the memo is of the move just before a position, and that move was made.
func (m *Memo) follows(p *Position) bool {
	return m != nil && m.landed == p.turn() && len(m.Plan) == len(p.Flavours) && m.Plan[m.landed-1] == p.Last
}

// searcher is the state of one move's search.
type searcher struct {
	Position
	*Style
	*workspace
	meter   meter
	futures lanes.Futures // the first that this move has not used
	layout  Layout
	roles   []uint8
	precise bool           // every playout is scored exactly
	history policy.History // in the layout's own directions
}

// Choose searches a position in this style.
func (style *Style) Choose(p Position, t games.Thinking) games.Choice[lanes.Tilt] {
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	return style.chooseWith(w, p, t)
}

func (style *Style) chooseWith(w *workspace, p Position, t games.Thinking) games.Choice[lanes.Tilt] {
	s := searcher{Position: p, Style: style, workspace: w, meter: style.allow(&p, t), futures: lanes.Futures(t.Rand.Uint64())}
	w.prepare(&p, t.Budget.Threads)
	defer w.release()
	if memo, _ := t.Memo.(*Memo); memo.follows(&p) {
		s.adopt(memo.layout)
		s.history = memo.history
	} else {
		s.adopt(s.chooseLayout())
	}

	var teams []team
	switch {
	case s.meter.gone():
	case s.solvable():
		teams = s.solve()
	default:
		teams = s.raceTilts()
	}
	plan := s.plan()
	if teams != nil {
		plan = winner(teams).plan
	}
	move := plan[s.turn()]
	choice := games.Choice[lanes.Tilt]{
		Move: move,
		Memo: &Memo{plan, s.layout, s.history.After(s.layout.own(move)), p.Landed},
	}
	if t.Explain {
		choice.Reasons = s.explain(teams)
	}
	return choice
}

// plan is the opening, given in the layout's own directions, followed by the playout policy.
func (s *searcher) plan(opening ...lanes.Tilt) []lanes.Tilt {
	plan, h := make([]lanes.Tilt, len(s.Flavours)), s.history
	from := s.turn() + copy(plan[s.turn():], opening)
	if s.Learned {
		for _, t := range opening {
			h = h.After(t)
		}
		s.guide.Follow(plan, from, h)
	} else {
		for turn := from; turn < len(plan); turn++ {
			plan[turn] = policy.Rule(s.roles, turn)
		}
	}
	for turn := s.turn(); turn < len(plan); turn++ {
		plan[turn] = s.layout.real(plan[turn])
	}
	return plan
}

// opening is the first tilts of a plan, in the layout's own directions.
type opening struct {
	tilts   []lanes.Tilt
	history policy.History
	regret  int // by the policy's model, for the tilts after the second
}

// raceTilts races a team for each tilt. It starts with one plan each, and while playouts are plentiful splits every
// plan by the first tilt that was still left to the policy.
func (s *searcher) raceTilts() []team {
	r := s.newRace(lanes.Tilts)
	openings := []opening{{history: s.history}}
	for length := range min(s.Opening, max(s.empties(), 1)) {
		if length > 0 && (s.meter.used()*s.Widen > 1 || len(openings)*lanes.Tilts > mostRunners) {
			break
		}
		openings = s.lengthen(openings)
		for _, o := range openings {
			r.enter(int(s.layout.real(o.tilts[0])), s.plan(o.tilts...))
		}
		r.catchUp()
	}
	return r.run()
}

// lengthen adds every tilt to each opening. The box decides the first two tilts, but it has less say in later ones, so
// those are tried only if the policy thinks them nearly as good as its own choice.
func (s *searcher) lengthen(openings []opening) (longer []opening) {
	for _, o := range openings {
		for t := range lanes.Tilt(lanes.Tilts) {
			regret := o.regret
			if len(o.tilts) >= 2 {
				regret += s.guide.Regret(s.turn()+len(o.tilts), o.history, t)
			}
			if regret <= s.Regret {
				longer = append(longer, opening{append(slices.Clip(o.tilts), t), o.history.After(t), regret})
			}
		}
	}
	return longer
}
