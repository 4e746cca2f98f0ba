package candy

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"time"

	"tiltyard/games"
	"tiltyard/games/internal/lines"
	"tiltyard/games/internal/scan"
	"tiltyard/games/plain"
)

var contest = games.Contest[state, View, tilt]{
	Protocol: games.Protocol[View]{
		Open: opening, Tell: newestPlace, Optional: lastTilt, TimeLimit: 2 * time.Second,
		Check: func(answer string) error { _, err := parseLetter(answer); return err },
	},
	Input:  writeInput,
	Output: readOutput,
}

func opening(v View) (string, error) {
	if v.Size() != contestSize {
		return "", fmt.Errorf("the protocol of candy is for size %d only, not %d", contestSize, v.Size())
	}
	return lines.Of(v.flavours) + newestPlace(v, 0), nil
}

// newestPlace says which of the empty cells the newest candy landed on.
func newestPlace(v View, _ int) string {
	if v.tilts == len(v.flavours) {
		return ""
	}
	return fmt.Sprintln(1 + bytes.Count(v.box.cells[:v.Cell(v.landed)], []byte{0}))
}

// lastTilt stands in for the tilt of a full box, which changes nothing.
func lastTilt(v View) string {
	if v.landed < len(v.flavours) {
		return ""
	}
	return front.String()
}

// parseLetter takes only capitals, as the contest does.
func parseLetter(text string) (tilt, error) {
	t, err := parse(text)
	if err != nil || t.String() != text {
		return 0, messages.Err("output.not-letter", "typed", plain.Quote(text))
	}
	return t, nil
}

func writeInput(s state) string {
	return lines.Of(s.seen.flavours) + strings.ReplaceAll(lines.Of(s.places), " ", "\n")
}

// readOutput reads a letter a line, as far as the last tilt that can move a candy. The contest ignores what follows.
func readOutput(output io.Reader) ([]tilt, error) {
	const candies = contestSize * contestSize
	var moves []tilt
	for in, line := scan.New(output), games.Digits(0); len(moves) < candies-1; line = in.Line() {
		word, err := in.Next()
		switch {
		case err != nil:
			return nil, err
		case word == "":
			return nil, messages.Err("output.short", "count", len(moves), "least", candies-1, "most", candies)
		}
		move, err := parseLetter(word)
		if err != nil {
			return nil, in.Wrap(err)
		}
		if in.Line() == line {
			return nil, messages.Err("output.same-line", "line", line)
		}
		moves = append(moves, move)
	}
	return append(moves, front), nil
}
