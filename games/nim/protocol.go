package nim

import (
	"fmt"

	"tiltyard/games/internal/lines"
	"tiltyard/games/internal/scan"
	"tiltyard/games/text"
)

var duel = lines.Duel[View, move]{
	Write: writeOpening, Read: readOpening,
	Last: func(v View) string { return format(move{v.Last.Pile, v.Last.Count}) }, Words: 2,
	Turn: func(v View) int { return v.Turn }, Parse: parse, Format: format, Play: play, Scores: scores,
}

var speak = duel.Speak

func format(m move) string { return fmt.Sprintf("%d %d", m.Pile, m.Count) }

func writeOpening(v View) string {
	if v.Misere {
		return writeInput(v)
	}
	return writeInput(v) + normalPlay + "\n"
}

func readOpening(judge *scan.Reader) (View, error) {
	piles, err := scanPiles(judge, maxPiles)
	if err != nil {
		return View{}, err
	}
	kind, err := judge.Word(text.Of(`"normal" or "misere"`))
	if err != nil {
		return View{}, err
	}
	if kind != normalPlay && kind != miserePlay {
		return View{}, judge.Errorf(`"normal" or "misere" must follow the piles, not %.40q`, kind)
	}
	return start(params{Piles: piles, Misere: kind == miserePlay}, 0)
}
