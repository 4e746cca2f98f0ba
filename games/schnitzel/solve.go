package schnitzel

import (
	"fmt"
	"io"

	"tiltyard/games"
	"tiltyard/games/internal/scan"
	"tiltyard/games/text"
)

func read(input io.Reader) (params, error) {
	in := scan.New(input)
	p, err := scanPlate(in)
	if err != nil {
		return p, err
	}
	return p, in.End(messages.Get("input.last"))
}

func scanPlate(in *scan.Reader) (params, error) {
	var numbers [3]games.Int
	for i, name := range []string{"k", "n", "m"} {
		number, err := in.Int(text.Of(name), 1, maxAmount)
		if err != nil {
			return params{}, err
		}
		numbers[i] = games.Int(number)
	}
	p := params{K: numbers[0], N: numbers[1], M: numbers[2]}
	if err := p.check(); err != nil {
		return params{}, in.Wrap(err)
	}
	return p, nil
}

func solve(input io.Reader) (games.Solution, error) {
	p, err := read(input)
	if err != nil {
		return games.Solution{}, err
	}
	if won(p.first()) {
		return games.Solution{Text: "adam\n"}, nil
	}
	return games.Solution{Text: "dedko\n"}, nil
}

func paste(input io.Reader) (map[string]string, error) {
	p, err := read(input)
	return map[string]string{"k": fmt.Sprint(p.K), "n": fmt.Sprint(p.N), "m": fmt.Sprint(p.M)}, err
}
