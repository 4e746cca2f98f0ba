package signboard

import (
	"cmp"
	"slices"

	"tiltyard/games"
	"tiltyard/games/text"
)

// row and column count from 1, and take a place that is counted from 0.
func (v View) row(place int) int    { return place/v.Grid() + 1 }
func (v View) column(place int) int { return place%v.Grid() + 1 }

func hint(v View, _ games.Thinking) games.Hint[move] {
	m, place := v.advice()
	if m == (move{}) {
		weakest := slices.MinFunc(v.maths().Seams, func(a, b Seam) int { return cmp.Compare(a.Match, b.Match) })
		a, b := weakest.First-1, weakest.Second-1
		return games.Hint[move]{
			Nudge:  messages.Get("stuck.nudge"),
			Idea:   messages.Get("stuck.idea", "row", v.row(a), "column", v.column(a), "otherRow", v.row(b), "otherColumn", v.column(b)),
			Answer: messages.Get("stuck.answer"),
		}
	}
	s := v.study()
	from, targets := m.first+m.second-2-place, bound(s, v.layout)
	h := games.Hint[move]{
		Move:  m,
		Nudge: messages.Get("nudge", "row", v.row(place), "column", v.column(place)),
		Idea:  messages.Get("idea.bold", "fromRow", v.row(from)),
	}
	settled := 0
	for _, seam := range s.Seams(v.layout) {
		other := seam.First + seam.Second - place
		if (seam.First == place || seam.Second == place) && targets[other] == other {
			settled++
			h.Idea = messages.Get("idea.neighbour", "row", v.row(other), "column", v.column(other), "fromRow", v.row(from))
		}
	}
	purpose := messages.Get("purpose.one")
	if targets[place] == from {
		purpose = messages.Get("purpose.both")
	} else if settled > 1 {
		purpose = messages.Get("purpose.neighbours", "count", settled)
	}
	h.Answer = text.Join(
		messages.Get("answer", "fromRow", v.row(from), "fromColumn", v.column(from), "row", v.row(place), "column", v.column(place)), purpose)
	return h
}

// explainMistake says what a move threw away, in a position that needed so many more swaps.
func (v View) explainMistake(m move, needed int, loss int64) text.Message {
	targets := bound(v.study(), v.layout)
	harm := messages.Get("mistake.wasted")
	switch {
	case m == move{}:
		harm = messages.Get("mistake.stopped", "count", needed)
	case targets[m.first-1] == m.first-1 || targets[m.second-1] == m.second-1:
		harm = messages.Get("mistake.undone")
	}
	better, place := v.advice()
	from := better.first + better.second - 2 - place
	return text.Join(harm, messages.Get("cost", "count", loss),
		messages.Get("better", "fromRow", v.row(from), "fromColumn", v.column(from), "row", v.row(place), "column", v.column(place)))
}
