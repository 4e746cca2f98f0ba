//go:build unix

package judge

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/play"
)

func leaveGroup() error { return syscall.Setpgid(0, 0) }

func TestAProcessThatLeftTheGroupCannotHoldTheJudge(t *testing.T) {
	t.Parallel()
	// The child writes the answers once it has left, and its parent waits for the game's end.
	for _, last := range []string{"hang", "flood \n"} {
		phone := newPhone(t)
		j := try(t, candy.Game, "", 0, patient, contestant("spawn quit 101", "leave", phone.step, "say 100 F\n", last))
		if j.Verdict != Accepted || j.Score != alwaysFront {
			t.Errorf("%q: %s, %d: %s", last, j.Verdict, j.Score, j.Message)
		}
		phone.answer(t)
	}
}

func TestASignalIsNamed(t *testing.T) {
	j := try(t, candy.Game, "", 0, patient, []string{"sh", "-c", "echo F; kill -KILL $$"})
	if want := "turn 2: the program ended (signal: killed) before it answered"; j.Verdict != Verdict(play.Crashed) || j.Message != want {
		t.Errorf("%s: %s", j.Verdict, j.Message)
	}
}

func TestStderrIsKeptWithItsOwnTurn(t *testing.T) {
	j := try(t, candy.Game, "", 0, patient, contestant("read 1", "debug 100 F\n"))
	start := must(candy.Game.Start(must(candy.Game.Params(nil)), games.Deal{}))
	input, _ := start.Input()
	places := strings.Split(input, "\n")[1:]
	if len(j.Stderr) != 100 {
		t.Fatalf("stderr was kept for %d turns", len(j.Stderr))
	}
	for i, line := range j.Stderr {
		if want := (Line{Turn: i + 1, From: fromStderr, Text: fmt.Sprintln("read", places[i])}); line != want {
			t.Fatalf("got %+v, want %+v", line, want)
		}
	}
}

func TestNoPipeIsLeftOpen(t *testing.T) {
	open := func() int { return len(must(os.ReadDir("/dev/fd"))) }
	try(t, candy.Game, "", 0, patient, contestant())
	before := open()
	for _, command := range [][]string{contestant(), contestant("say 100 F\n"), contestant("flood X\n"), {"/"}} {
		_, _ = Try(t.Context(), Trial{Game: candy.Game, Params: must(candy.Game.Params(nil)), Command: command})
	}
	if after := open(); after > before {
		t.Errorf("%d files were open, and now %d are", before, after)
	}
}
