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

func readPiles(input io.Reader, most int64) ([]games.Int, error) {
	in := scan.New(input)
	piles, err := scanPiles(in, most)
	if err != nil {
		return nil, err
	}
	return piles, in.End("the last pile")
}

func scanPiles(in *scan.Reader, most int64) ([]games.Int, error) {
	n, err := in.Int("the number of piles", 1, most)
	if err != nil {
		return nil, err
	}
	piles := make([]games.Int, n)
	for i := range piles {
		size, err := in.Int("a pile's size", 0, maxStones)
		if err != nil {
			return nil, fmt.Errorf("%w (pile %d of %d)", err, i+1, n)
		}
		piles[i] = games.Int(size)
	}
	return piles, nil
}

func solve(input io.Reader) (games.Solution, error) {
	piles, err := readPiles(input, maxSolvedPiles)
	if err != nil {
		return games.Solution{}, err
	}
	if won(piles, false) {
		return games.Solution{Text: "first\n"}, nil
	}
	return games.Solution{Text: "second\n"}, nil
}

func paste(input io.Reader) (map[string]string, error) {
	piles, err := readPiles(input, maxPiles)
	return map[string]string{"piles": strings.Trim(fmt.Sprint(piles), "[]")}, err
}
