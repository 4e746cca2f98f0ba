package candy

import (
	"io"

	"tiltyard/games/internal/scan"
)

const contestSize = 10

// speak plays one case as a contestant: it reads the flavours, then answers each place with a tilt.
func speak(in io.Reader, out io.Writer, newGame func() func(View) tilt) error {
	const candies = contestSize * contestSize
	choose, judge := newGame(), scan.New(in)
	flavours, err := readFlavours(judge, candies)
	if err != nil {
		return err
	}
	view := View{box: newBox(contestSize), flavours: flavours}
	for t := range candies - 1 {
		place, err := readPlace(judge, t, candies)
		if err != nil {
			return err
		}
		view = view.land(place)
		move := choose(view)
		view = view.tilt(move)
		answer := move.String() + "\n"
		// A full box cannot change, so the last answer need not wait for its place. It shares a write with the one
		// before, because a judge that does not want it may close the pipe as soon as it has that one.
		if t == candies-2 {
			answer += answer
		}
		if _, err := io.WriteString(out, answer); err != nil {
			return err
		}
	}
	return nil
}
