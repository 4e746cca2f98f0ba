package signboard

import (
	"cmp"
	"fmt"
	"slices"

	"tiltyard/games"
	"tiltyard/games/internal/exact"
)

// where names a place, counted from 0.
func (v View) where(place int) string {
	return fmt.Sprintf("row %d, column %d", place/v.Grid()+1, place%v.Grid()+1)
}

func hint(v View, _ games.Thinking) exact.PlainHint[move] {
	s := v.study()
	m, place := v.advice()
	if m == (move{}) {
		weakest := slices.MinFunc(v.maths().Seams, func(a, b Seam) int { return cmp.Compare(a.Match, b.Match) })
		return exact.PlainHint[move]{
			Nudge: "The seams are as smooth as the coach can make them, yet the picture is not whole. Look at what it shows.",
			Idea: fmt.Sprintf("The weakest seam is between %s and %s. Flat pieces, or whole bands, may have changed places.",
				v.where(weakest.First-1), v.where(weakest.Second-1)),
			Answer: "The edges tell no more, so the coach would say Done. That scores 0, so try your own eye first.",
		}
	}
	from, targets := m.first+m.second-2-place, bound(s, v.layout)
	h := exact.PlainHint[move]{
		Move:  m,
		Nudge: fmt.Sprintf("The piece in %s seems not to belong there.", v.where(place)),
		Idea: fmt.Sprintf("Start from a piece with bold edges, whose neighbours are easy to tell. One in row %d belongs in that place.",
			from/v.Grid()+1),
	}
	settled := 0
	for _, seam := range s.Seams(v.layout) {
		other := seam.First + seam.Second - place
		if (seam.First == place || seam.Second == place) && targets[other] == other {
			settled++
			h.Idea = fmt.Sprintf("Its neighbour in %s is right. Follow the lines and colours across their seam, "+
				"and look in row %d for the piece that carries them on.", v.where(other), from/v.Grid()+1)
		}
	}
	h.Answer = fmt.Sprintf("Swap %s with %s. ", v.where(from), v.where(place))
	switch {
	case targets[place] == from:
		h.Answer += "By their edges, that puts both pieces where they belong."
	case settled > 1:
		h.Answer += fmt.Sprintf("The piece then fits the %d neighbours that are already in place.", settled)
	default:
		h.Answer += "By its edges, that puts the first piece where it belongs, and such a swap is never wasted."
	}
	return h
}

// reproach says what a move threw away, in a position that needed so many more swaps.
func (v View) reproach(m move, needed int, loss int64) string {
	targets := bound(v.study(), v.layout)
	harm := "This swap put neither piece in its place, and another is needed to make up for it"
	switch {
	case m == move{}:
		harm = fmt.Sprintf("Stopping scores nothing, and the number of swaps still needed was only %d", needed)
	case targets[m.first-1] == m.first-1 || targets[m.second-1] == m.second-1:
		harm = "This swap moved a piece that was in its place, and another is needed to make up for it"
	}
	better, place := v.advice()
	return fmt.Sprintf("%s. That cost %d points, as far as the pixels tell. The piece in %s belongs in %s.",
		harm, loss, v.where(better.first+better.second-2-place), v.where(place))
}
