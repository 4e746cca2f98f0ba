package nim

import (
	"fmt"
	"io"
	"strings"

	"tiltyard/games"
	"tiltyard/games/internal/scan"
)

// maxSolvedPiles bounds an input file, which may hold far more piles than fit on a board.
const maxSolvedPiles = 1_000_000

// readInput reads the piles, and the kind of play if it follows them.
func readInput(input io.Reader, most int64) (p params, err error) {
	in := scan.New(input)
	if p.Piles, err = scanPiles(in, most); err != nil {
		return p, err
	}
	kind, err := in.Next()
	switch {
	case err != nil || kind == "":
		return p, err
	case kind != normalPlay && kind != miserePlay:
		return p, in.Extra(messages.Get("input.last-pile"))
	}
	p.Misere = kind == miserePlay
	return p, in.End(messages.Get("input.last-kind"))
}

func scanPiles(in *scan.Reader, most int64) ([]games.Int, error) {
	n, err := in.Int(messages.Get("input.piles"), 1, most)
	if err != nil {
		return nil, err
	}
	piles := make([]games.Int, n)
	for i := range piles {
		size, err := in.Int(messages.Get("input.size"), 0, maxStones)
		if err != nil {
			return nil, messages.Err("input.at-pile", "problem", err, "pile", games.Digits(i+1), "count", games.Digits(n))
		}
		piles[i] = games.Int(size)
	}
	return piles, nil
}

func solve(input io.Reader) (games.Solution, error) {
	p, err := readInput(input, maxSolvedPiles)
	if err != nil {
		return games.Solution{}, err
	}
	if won(p.Piles, p.Misere) {
		return games.Solution{Text: "first\n"}, nil
	}
	return games.Solution{Text: "second\n"}, nil
}

func paste(input io.Reader) (map[string]string, error) {
	p, err := readInput(input, maxPiles)
	return map[string]string{"piles": strings.Trim(fmt.Sprint(p.Piles), "[]"), "misere": fmt.Sprint(p.Misere)}, err
}
