package judge

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/lottery"
	"tiltyard/games/nim"
	"tiltyard/games/schnitzel"
)

func exactTurns(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("on Windows a line of stderr can be put down to the next turn")
	}
	t.Parallel()
}

// The program echoes each line that it reads, and the judge has its own record of which turn each was sent in.
func TestEachNoteIsItsOwnTurns(t *testing.T) {
	exactTurns(t)
	var want []string
	j := must(Try(t.Context(), Trial{
		Game: candy.Game, Params: must(candy.Game.Params(nil)), TimeLimit: patient, Command: contestant("read 1", "debug 100 F\n"),
		Trace: func(l Line) {
			if l.From == fromJudge {
				want = append(want, "read "+l.Text)
			}
		},
	}))
	if !slices.Equal(j.Notes, want[1:]) {
		t.Errorf("got %q, want %q", j.Notes, want[1:])
	}
}

func TestNotesInADuelKeepTheLastWords(t *testing.T) {
	exactTurns(t)
	played := must(Play(t.Context(), Setup{
		Game: nim.Game, Params: must(nim.Game.Params([]byte(`{"piles":[9]}`))), TimeLimit: patient,
		Sides: []Side{
			{Command: contestant("read 3", "mutter 1 \x1b[31mone\x1b[0m\r\n\xff\n", "say 1 1 1\n", "read 1", "mutter 1 dying\n", "exit 1")},
			{Command: contestant("read 3", "mutter 1 other", "say 1 1 2\n", "hang")},
		},
	}))
	if want := []string{"one\n\ufffd", "other", "dying"}; !slices.Equal(played.Notes, want) || len(played.Moves) != 2 {
		t.Errorf("got %q for the moves %q", played.Notes, played.Moves)
	}
}

func TestAFloodLeavesEveryTurnItsEnd(t *testing.T) {
	exactTurns(t)
	steps := []string{"read 1"}
	for turn := range 100 {
		steps = append(steps, "read 1")
		if turn != 50 {
			steps = append(steps, "mutter 3000 手\xff")
		}
		steps = append(steps, fmt.Sprint("mutter 1 ", turn), "say 1 F\n")
	}
	notes := try(t, candy.Game, "", 0, patient, contestant(steps...)).Notes
	for turn, note := range notes {
		if !strings.HasSuffix(note, fmt.Sprint(turn)) || !utf8.ValidString(note) || strings.HasPrefix(note, cutMark) != (turn != 50) {
			t.Fatalf("turn %d has %.20q…", turn, note)
		}
	}
	if size := len(strings.Join(notes, "")); len(notes) != 100 || size > gameNotes || size < gameNotes-1000 {
		t.Errorf("%d notes have %d bytes", len(notes), size)
	}
}

func TestTheNotesOfARunAreThoseOfItsExample(t *testing.T) {
	exactTurns(t)
	// Forging in the first vase loses every case, so the example is the first, which is long past when the run ends.
	j := try(t, lottery.Game, "", 0, patient, contestant("read 2", "mutter 1 first", "say 1 1 100\n", "answer 99 1 100\n", "debug 24900 1 100\n"))
	if j.Verdict != WrongAnswer || len(j.Notes) != 100 || strings.Join(j.Notes, "") != "first" {
		t.Errorf("%s with %d notes: %.40q", j.Message, len(j.Notes), strings.Join(j.Notes, ""))
	}
}

// Nobody reads the feed until the verdict is in. That is the slowest watcher there can be, in a very long game.
func TestTheJudgeNeverWaitsForAWatcher(t *testing.T) {
	exactTurns(t)
	feed := NewFeed()
	j := must(Try(t.Context(), Trial{
		Game: schnitzel.Game, Params: must(schnitzel.Game.Params([]byte(`{"k":1999,"n":1,"m":2}`))), TimeLimit: patient, Feed: feed,
		Command: contestant("debug 1000 1\n"),
	}))
	var moves, notes []string
	for move := range feed {
		moves, notes = append(moves, move.Text), append(notes, move.Note())
	}
	if len(moves) < games.MaxPlies/2 || !j.Example.Ended() || !slices.Equal(moves, j.Example.Texts()) || !slices.Equal(notes, j.Notes) {
		t.Errorf("%s: the feed has %d moves of %d", j.Message, len(moves), len(j.Example.Moves))
	}
}
