package jigsaw

import (
	"image"
	"math"
	"slices"
)

const none = -1

// patch is a picture in the making. It lies on a table with room on every side, since where its edges will fall is
// not known until it has grown to the full width and height.
type patch struct {
	*seams
	side  int // of the table
	spots []spot
	open  []int // the empty spots that touch a piece
	loose []int // the pieces not yet laid
	box   image.Rectangle
}

type spot struct {
	piece int
	// For an open spot: what each piece would gain there, and the two loose pieces that would gain most.
	gains        []int32
	touching     int32
	best, second int
}

func newPatch(m *seams) *patch {
	p := &patch{seams: m, side: 3 * m.grid}
	p.spots = make([]spot, p.side*p.side)
	return p
}

// grow lays the pieces of a partial layout, in which none marks a gap, and then adds the rest, the surest first. The
// part may end up anywhere in the picture.
func (p *patch) grow(part []int) []int {
	for i := range p.spots {
		p.spots[i].piece, p.spots[i].touching = none, 0
	}
	p.open, p.loose, p.box = p.open[:0], p.loose[:0], image.Rectangle{}
	for piece := range part {
		p.loose = append(p.loose, piece)
	}
	for place, piece := range part {
		if piece != none {
			p.lay(piece, (p.grid+place/p.grid)*p.side+p.grid+place%p.grid)
		}
	}
	for len(p.loose) > 0 {
		at := p.surest()
		p.lay(p.spots[at].best, at)
	}
	layout := make([]int, len(part))
	for place := range layout {
		layout[place] = p.spots[(p.box.Min.Y+place/p.grid)*p.side+p.box.Min.X+place%p.grid].piece
	}
	return layout
}

func (p *patch) boxWith(at int) image.Rectangle {
	return p.box.Union(image.Rect(at%p.side, at/p.side, at%p.side+1, at/p.side+1))
}

func (p *patch) fits(at int) bool {
	box := p.boxWith(at)
	return box.Dx() <= p.grid && box.Dy() <= p.grid
}

func (p *patch) lay(piece, at int) {
	before := p.box
	p.spots[at].piece, p.box = piece, p.boxWith(at)
	p.loose = slices.DeleteFunc(p.loose, func(other int) bool { return other == piece })
	p.open = slices.DeleteFunc(p.open, func(other int) bool { return other == at || p.box != before && !p.fits(other) })
	for _, other := range p.open {
		if s := &p.spots[other]; s.best == piece || s.second == piece {
			s.best = none
		}
	}
	for d := range directions {
		next, ok := beside(at, d, p.side)
		if !ok || p.spots[next].piece != none || !p.fits(next) {
			continue
		}
		s := &p.spots[next]
		if s.touching == 0 {
			s.gains, p.open = append(s.gains[:0], p.gain[d][piece]...), append(p.open, next)
		} else {
			for _, other := range p.loose {
				s.gains[other] += p.gain[d][piece][other]
			}
		}
		s.touching, s.best = s.touching+1, none
	}
}

// surest is the open spot whose best piece fits well, and better than any other would.
func (p *patch) surest() int {
	chosen, most := none, int32(math.MinInt32)
	for _, at := range p.open {
		s := &p.spots[at]
		if s.best == none {
			s.rank(p.loose)
		}
		if sure := s.gains[s.best] + 3*(s.gains[s.best]-s.gains[s.second]); sure > most {
			chosen, most = at, sure
		}
	}
	return chosen
}

func (s *spot) rank(loose []int) {
	s.best, s.second = loose[0], loose[len(loose)-1]
	if s.gains[s.second] > s.gains[s.best] {
		s.best, s.second = s.second, s.best
	}
	for _, piece := range loose {
		switch gain := s.gains[piece]; {
		case gain > s.gains[s.best]:
			s.best, s.second = piece, s.best
		case gain > s.gains[s.second] && piece != s.best:
			s.second = piece
		}
	}
}
