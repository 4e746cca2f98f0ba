package candy

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tiltyard/games"
)

// Whatever the tilts, what the judge says in a game adds up to the input file.
func TestTheJudgeReadsOutTheInput(t *testing.T) {
	for seed := range uint64(20) {
		d, dice := dealFromSeed(contestSize, seed), games.Deal{Seed: seed}.Dice(0)
		s := begin(contestSize, d)
		if got := writeInput(s); got != d.input() {
			t.Fatalf("seed %d: the input is %q", seed, got)
		}
		said, _ := opening(s.seen)
		for turn(s) != games.Nobody {
			s, _ = play(s, tilt(dice.IntN(len(tiltLetters))))
			said += newestPlace(s.seen, 0)
		}
		if said != d.input() {
			t.Fatalf("seed %d: the judge said %q", seed, said)
		}
	}
}

func TestReadMoves(t *testing.T) {
	want := slices.Repeat([]string{"B", "L", "R", "F"}, 25)
	for form, output := range map[string]string{
		"100 moves":       strings.Repeat("B\nL\nR\nF\n", 25),
		"99 moves":        strings.Repeat("B\nL\nR\nF\n", 24) + "B\nL\nR",
		"more than 100":   strings.Repeat("B\nL\nR\nF\n", 26),
		"a bad 100th":     strings.Repeat("B\nL\nR\nF\n", 24) + "B\nL\nR\nX\n",
		"a remark after":  strings.Repeat("B\nL\nR\nF\n", 25) + "Score = 5",
		"from Windows":    "\ufeff" + strings.Repeat("B\r\nL\r\nR\r\nF\r\n", 25),
		"from PowerShell": "\xff\xfe" + strings.Repeat("B\x00\n\x00L\x00\n\x00R\x00\n\x00F\x00\n\x00", 25),
		"loosely spaced":  strings.Repeat("\n B\nL \n\n\tR\nF\n", 25),
	} {
		if got, err := Game.ReadMoves(strings.NewReader(output)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v", form, got, err)
		}
	}
	for output, want := range map[string]string{
		"":                                   "the output has 0 moves, and needs 99 or 100",
		strings.Repeat("F\n", 98):            "the output has 98 moves",
		"F\n\nU\n":                           `line 3: a move is one of the capital letters F, B, L and R, not "U"`,
		"f\n":                                `not "f"`,
		"F\nF F\n":                           "line 2: each move must have a line of its own",
		strings.Repeat("F\n", 98) + "X\nF\n": `line 99: a move is one of`,
	} {
		if _, err := Game.ReadMoves(strings.NewReader(output)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.20q: got %v, want %q", output, err, want)
		}
	}
}
