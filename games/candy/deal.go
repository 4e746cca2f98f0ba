package candy

import (
	"io"

	"tiltyard/games"
	"tiltyard/games/internal/scan"
)

type deal struct {
	flavours []uint8
	places   []int
}

// dealFromSeed draws in the order of the contest's generator, so that at size 10 its seeds are ours.
func dealFromSeed(size int, seed uint64) deal {
	stream, n := games.NewStream(seed), size*size
	d := deal{make([]uint8, n), make([]int, n)}
	for t := range n {
		d.flavours[t] = uint8(1 + stream.Below(flavourCount))
		d.places[t] = 1 + stream.Below(n-t)
	}
	return d
}

func readFlavours(in *scan.Reader, n int) ([]uint8, error) {
	flavours := make([]uint8, n)
	for t := range flavours {
		flavour, err := in.Int(messages.Get("input.flavour", "candy", t+1, "count", n), 1, flavourCount)
		if err != nil {
			return nil, err
		}
		flavours[t] = uint8(flavour)
	}
	return flavours, nil
}

// readPlace reads where candy t, counted from 0, lands in a box of n cells.
func readPlace(in *scan.Reader, t, n int) (int, error) {
	place, err := in.Int(messages.Get("input.place", "candy", t+1), 1, int64(n-t))
	return int(place), err
}

// load reads a contest input: all the flavours, then all the places.
func load(p params, input io.Reader) (state, error) {
	in, n := scan.New(input), p.Size*p.Size
	flavours, err := readFlavours(in, n)
	if err != nil {
		return state{}, err
	}
	d := deal{flavours, make([]int, n)}
	for t := range n {
		if d.places[t], err = readPlace(in, t, n); err != nil {
			return state{}, err
		}
	}
	return begin(p.Size, d), in.End(messages.Get("input.last"))
}
