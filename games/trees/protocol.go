package trees

import (
	"fmt"

	"tiltyard/games/internal/lines"
	"tiltyard/games/internal/scan"
	"tiltyard/games/text"
)

var duel = lines.Duel[View, move]{
	Write: func(v View) string { return fmt.Sprintln(len(v.Trees)) + lines.Of(v.Trees) }, Read: readOpening,
	Last: func(v View) string { return format(move{v.Last.Tree, v.Trees[v.Last.Tree-1]}) }, Words: 2,
	Turn: func(v View) int { return v.Turn }, Parse: parse, Format: format, Play: play, Scores: scores,
}

var speak = duel.Speak

func format(m move) string { return fmt.Sprintf("%d %s", m.Tree, m.Shape) }

func readOpening(judge *scan.Reader) (View, error) {
	n, err := judge.Int(text.Of("the number of trees"), 1, maxTrees)
	if err != nil {
		return View{}, err
	}
	shapes := make([]string, n)
	for i := range shapes {
		if shapes[i], err = judge.Word(text.Of(fmt.Sprintf("tree %d of %d", i+1, n))); err != nil {
			return View{}, err
		}
	}
	v, err := start(params{Trees: shapes}, 0)
	switch {
	case err != nil:
		return v, judge.Wrap(err)
	case span(v.Trees) > maxSpan:
		return v, judge.Errorf("the forest is too thick: its different branches pass %d nodes", maxSpan)
	}
	return v, nil
}
