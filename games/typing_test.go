package games_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/width"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/heaps"
	"tiltyard/games/lottery"
	"tiltyard/games/nim"
	"tiltyard/games/schnitzel"
	"tiltyard/games/signboard"
	"tiltyard/games/trees"
	"tiltyard/games/twopiles"
)

// retyped is a text as a Japanese keyboard gives it, and as web pages do.
func retyped(text string) []string {
	return []string{width.Widen.String(text), strings.ReplaceAll(text, " ", "\u00a0"), strings.ReplaceAll(text, " ", "\u202f")}
}

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestRetypedTextIsReadAsPlain(t *testing.T) {
	for _, game := range []*games.Game{nim.Game, schnitzel.Game, twopiles.Game, heaps.Game, trees.Game, candy.Game, lottery.Game, signboard.Game} {
		t.Run(game.ID, func(t *testing.T) {
			same := func(what string, got, want any) {
				t.Helper()
				if got, want := sure(json.Marshal(got)), sure(json.Marshal(want)); string(got) != string(want) {
					t.Errorf("%s gives %s, want %s", what, got, want)
				}
			}
			params := sure(game.Params([]byte(game.Presets[0].Params)))
			for way := range retyped("") {
				texts := map[string]string{}
				for _, field := range game.Fields {
					texts[field.Name] = retyped(params.Text(field.Name))[way]
				}
				same(fmt.Sprint(texts), sure(game.FormParams(texts)), params)
			}
			start := sure(game.Start(params, games.Deal{Seed: 1}))
			move := sure(sure(game.Player("random")).Choose(start.View(0), games.Thinking{})).Move
			for _, typed := range retyped(" " + move + " ") {
				if _, stored, err := start.Play(typed); stored != move {
					t.Errorf("the move %q is stored as %q, want %q: %v", typed, stored, move, err)
				}
			}
			input, isText := start.Input()
			if !isText {
				return
			}
			for _, typed := range retyped(input) {
				if !game.CanPaste() {
					same(typed, sure(game.Start(params, games.Deal{Input: typed})).Reveal(), start.Reveal())
					continue
				}
				same(typed, sure(game.Paste(typed)), sure(game.Paste(input)))
				// A pipe may split a character between two reads.
				same(typed, sure(game.Solve(iotest.OneByteReader(strings.NewReader(typed)))).Text, sure(game.Solve(strings.NewReader(input))).Text)
			}
		})
	}
}

func TestThousandsInFilesAndMoves(t *testing.T) {
	for input, want := range map[string]string{
		"2\n1,500 1500\n":     "second\n",
		"2\n１，５００　1501\n":     "first\n",
		"2\n1,5 15\n":         `line 2: a pile's size must be a whole number in plain digits, not "1,5" (pile 1 of 2)`,
		"2\n10² 102\n":        `line 2: a pile's size must be a whole number in plain digits, not "10²" (pile 1 of 2)`,
		"1\n\n7\xe3\x80":      `line 3: a pile's size must be a whole number in plain digits, not "7\xe3\x80" (pile 1 of 1)`,
		"2\r1\r\r\n\nx":       `line 5: a pile's size must be a whole number in plain digits, not "x" (pile 2 of 2)`,
		"3\n100,200,300\n":    "line 2: the input ends where a pile's size should follow (pile 2 of 3)",
		"\u3000\n1\n2\u00a03": `line 3: extra input "3" after the last pile`,
	} {
		solution, err := nim.Game.Solve(strings.NewReader(input))
		if err != nil {
			solution.Text = err.Error()
		}
		if solution.Text != want {
			t.Errorf("%q gives %q, want %q", input, solution.Text, want)
		}
	}
	if _, err := nim.Game.Solve(io.MultiReader(strings.NewReader("1 \xe3"), iotest.ErrReader(io.ErrClosedPipe))); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a read that fails inside a character gives %v", err)
	}
	start := sure(nim.Game.Start(sure(nim.Game.Params([]byte(`{"piles":[3000]}`))), games.Deal{}))
	if _, stored, err := start.Play("1 2,000"); stored != "1 2000" {
		t.Errorf("1 2,000 is stored as %q: %v", stored, err)
	}
	var n games.Int
	if err := json.Unmarshal([]byte(`"\uff12,000"`), &n); n != 2000 {
		t.Errorf("an escaped string is read as %d: %v", n, err)
	}
}

func TestThousandsInLists(t *testing.T) {
	const ambiguous, zeros = "is ambiguous", "leading zeros"
	for _, c := range []struct {
		game                  *games.Game
		typed, command, aForm string
	}{
		{nim.Game, "1,3,4", "1 3 4", "1 3 4"},
		{nim.Game, "１、３，４", "1 3 4", "1 3 4"},
		{nim.Game, "2000,2001", "2000 2001", "2000 2001"},
		{nim.Game, "100, 200, 300", "100 200 300", "100 200 300"},
		{nim.Game, "2,000", "2000", "2000"},
		{nim.Game, "2,000, 1,000,001 7", "2000 1000001 7", "2000 1000001 7"},
		{nim.Game, "1,500 2,300", ambiguous, ambiguous},
		{nim.Game, "１，５００　７", ambiguous, ambiguous},
		{nim.Game, "5,100,000", ambiguous, ambiguous},
		{nim.Game, "1,500", "1 500", ambiguous},
		{nim.Game, "100,200,300", "100 200 300", ambiguous},
		{twopiles.Game, "100,200,300", "100 200 300", "100 200 300"}, // no coin is worth that much
		{twopiles.Game, "1,000 5", "1000 5", "1000 5"},
		{nim.Game, "1\u00a0500 7", "1 500 7", "1500 7"}, // as a Slovak page shows it
		{nim.Game, "1 500, 2 300", "1 500 2 300", "1500 2300"},
		{nim.Game, "7 5 000 1 000 001", zeros, "7 5000 1000001"},
		{nim.Game, "５　０００", zeros, "5000"},
		{nim.Game, "1 500 000", zeros, zeros},
		{nim.Game, "100 200 300", "100 200 300", "100 200 300"},
		{twopiles.Game, "100\u00a0200\u00a0300", "100 200 300", "100 200 300"},
	} {
		name := c.game.Fields[0].Name
		check := func(where, want string, read func(map[string]string) (games.Params, error)) {
			params, err := read(map[string]string{name: c.typed})
			got := params.Text(name)
			for _, reason := range []string{ambiguous, zeros} {
				if err != nil && strings.Contains(err.Error(), reason) {
					got = reason
				}
			}
			if got != want {
				t.Errorf("%q %s gives %q, want %q: %v", c.typed, where, got, want, err)
			}
		}
		check("in a command", c.command, c.game.TypedParams)
		check("in a form", c.aForm, c.game.FormParams)
	}
}
