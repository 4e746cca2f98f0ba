package candy

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"

	"tiltyard/games"
)

func player(t *testing.T, name string) games.Player {
	t.Helper()
	p, err := Game.Player(name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// The pipes have no buffers, so a program that read ahead or held an answer back would hang here.
func TestSpeaksWithAJudgeThatWaitsForEachAnswer(t *testing.T) {
	for _, wanted := range []int{99, 100} {
		d := dealFromSeed(contestSize, 7)
		fromJudge, toProgram := io.Pipe()
		fromProgram, toJudge := io.Pipe()
		done, rule := make(chan error), player(t, "rule")
		go func() { done <- rule.Speak(fromJudge, toJudge, games.Budget{}) }()

		lines, answers := strings.SplitAfter(d.input(), "\n"), bufio.NewScanner(fromProgram)
		lines[1] = lines[0] + lines[1]
		for ply := range wanted {
			if ply < 99 {
				if _, err := io.WriteString(toProgram, lines[1+ply]); err != nil {
					t.Fatal(err)
				}
			}
			if !answers.Scan() {
				t.Fatalf("no answer at ply %d", ply)
			}
			if got, err := parse(answers.Text()); err != nil || (ply < 99 && got != ruleTilt(d.flavours, ply)) {
				t.Fatalf("ply %d: answered %q", ply, answers.Text())
			}
		}
		if err := fromProgram.Close(); err != nil {
			t.Fatal(err)
		}
		if err := <-done; err != nil {
			t.Errorf("a judge that reads %d answers: %v", wanted, err)
		}
	}
}

func TestSpeakNamesTheLineOfABadPlace(t *testing.T) {
	input := strings.Repeat("1 ", 100) + "\n100\n100\n"
	err := player(t, "rule").Speak(strings.NewReader(input), io.Discard, games.Budget{})
	if want := "line 3: the place of candy 2 must be from 1 to 99, not 100"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
