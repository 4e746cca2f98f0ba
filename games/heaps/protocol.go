package heaps

import (
	"fmt"
	"strings"

	"tiltyard/games"
	"tiltyard/games/heaps/grundy"
	"tiltyard/games/internal/lines"
	"tiltyard/games/internal/scan"
	"tiltyard/games/text"
)

var contest = games.Contest[View, View, Move]{Protocol: duel.Protocol(), Input: writeInput}

var duel = lines.Duel[View, Move]{
	Write: func(v View) string { return fmt.Sprintln(len(v.Heaps)) + writeInput(v) }, Read: readOpening,
	Last: func(v View) string { return v.Last.String() }, Words: 3,
	Turn: func(v View) int { return v.Turn }, Parse: ParseMove, Format: Move.String, Play: play, Scores: scores,
}

func writeInput(v View) string {
	var input strings.Builder
	for _, h := range v.Heaps {
		if h.IsQueen() {
			fmt.Fprintln(&input, h.Code, h.Size, h.Second)
		} else {
			fmt.Fprintln(&input, h.Code, h.Size)
		}
	}
	return input.String()
}

// Sizes writes the heaps' sizes as the parameter "sizes" takes them.
func (v View) Sizes() string {
	var sizes []games.Int
	for _, h := range v.Heaps {
		sizes = append(sizes, []games.Int{h.Size, h.Second}[:width(h.Rule())]...)
	}
	return strings.TrimSpace(lines.Of(sizes))
}

func readOpening(judge *scan.Reader) (View, error) {
	count, err := judge.Int(text.Of("the number of heaps"), 1, maxSizes+maxSplittable)
	if err != nil {
		return View{}, err
	}
	rules := make([]grundy.Rule, count)
	var sizes []games.Int
	for i := range rules {
		word, err := judge.Word(text.Of(fmt.Sprintf("the rule of heap %d", i+1)))
		if err != nil {
			return View{}, err
		}
		if rules[i], err = grundy.Parse(word); err != nil {
			return View{}, judge.Wrap(err)
		}
		for range width(rules[i]) {
			size, err := judge.Int(text.Of(fmt.Sprintf("the size of heap %d", i+1)), 0, maxSize)
			if err != nil {
				return View{}, err
			}
			sizes = append(sizes, games.Int(size))
		}
	}
	return arrange(rules, sizes)
}
