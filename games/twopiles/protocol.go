package twopiles

import (
	"tiltyard/games/internal/lines"
	"tiltyard/games/internal/scan"
)

var duel = lines.Duel[View, stack]{
	Write: writeInput, Read: readOpening,
	Last: func(v View) string { return v.Moves[len(v.Moves)-1:] }, Words: 1,
	Turn: func(v View) int { return v.Turn }, Parse: parse, Format: stack.String, Play: play, Scores: scores,
}

var speak = duel.Speak

func scores(v View) []int64 { return []int64{int64(v.Totals[0]), int64(v.Totals[1])} }

// readOpening allows an empty stack, which a program in the second seat can meet.
func readOpening(judge *scan.Reader) (View, error) {
	stacks, err := scanStacks(judge, 0)
	if err == nil && len(stacks[stackA])+len(stacks[stackB]) == 0 {
		err = judge.Errorf("both stacks are empty")
	}
	return View{A: stacks[stackA], B: stacks[stackB]}, err
}
