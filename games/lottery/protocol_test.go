package lottery

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"tiltyard/games"
)

func named(t testing.TB, name string) games.Player {
	t.Helper()
	player, err := Game.Player(name)
	if err != nil {
		t.Fatal(err)
	}
	return player
}

// judgeCases plays the judge on the seeds from 0. It sends nothing until it has the answer to its last line.
func judgeCases(to io.Writer, from *bufio.Reader, cases int) (ends []state, err error) {
	send := func(numbers ...int) {
		_, sendErr := fmt.Fprintln(to, strings.Trim(fmt.Sprint(numbers), "[]"))
		err = errors.Join(err, sendErr)
	}
	send(cases)
	for seed := range uint64(cases) {
		s, _ := start(params{contestVases, contestPlayers}, seed)
		for turn(s) == 0 && err == nil {
			send(s.seen.Day)
			var m move
			if _, err := fmt.Fscanln(from, &m.vase, &m.token); err != nil {
				return nil, err
			}
			if s, err = play(s, m); err == nil && m.token == 0 {
				send(append([]int{len(s.seen.Last.Seen)}, s.seen.Last.Seen...)...)
			}
		}
		ends = append(ends, s)
	}
	return ends, err
}

func TestSpeakingToAJudgeThatWaits(t *testing.T) {
	for _, strategy := range strategies() {
		fromJudge, toProgram := io.Pipe()
		fromProgram, toJudge := io.Pipe()
		player, budget, spoken := named(t, strategy.ID), games.Budget{Playouts: 1}, make(chan error, 1)
		go func() {
			spoken <- errors.Join(player.Speak(fromJudge, toJudge, budget), toJudge.Close(), fromJudge.Close())
		}()
		answers := bufio.NewReader(fromProgram)
		ends, err := judgeCases(toProgram, answers, 3)
		if err != nil {
			t.Fatalf("%s: %v", strategy.ID, err)
		}
		// The judge's side is still open, so this also shows that the program ends by itself.
		if extra, _ := io.ReadAll(answers); len(extra) > 0 {
			t.Errorf("%s wrote %q after the last case", strategy.ID, extra)
		}
		if err := <-spoken; err != nil {
			t.Errorf("%s: %v", strategy.ID, err)
		}
		for seed, end := range ends {
			deal, s := games.Deal{Seed: uint64(seed)}, begin(params{contestVases, contestPlayers}, end.drops)
			for ply, night := range end.seen.nights() {
				m := strategy.Choose(s.seen, games.Thinking{Budget: budget, Rand: deal.Dice(ply)}).Move
				if m != (move{night.Vase, night.Token}) {
					t.Fatalf("%s, seed %d: it spoke %+v, but plays %v when handed the view", strategy.ID, seed, night, m)
				}
				s, _ = play(s, m)
			}
		}
	}
}

func TestSpeakingStopsAtARefusalOrNonsense(t *testing.T) {
	script := []move{{1, 7}, {1, 0}, {2, 0}, {1, 0}}
	for input, want := range map[string]string{
		"":                          "the input ends where the number of cases should follow",
		"many":                      "the number of cases must be a whole number",
		"1\n1\n-1\n":                "case 1: line 3: the judge answered -1",
		"1\r\n1\r\n2\r\n-1\r\n":     "case 1: line 4: the judge answered -1",
		"1\n1\n3\n":                 "day 2 should come next, not day 3",
		"1\n1\n2\n2 7":              "the input ends where a token should follow",
		"1\n1\n2\n99999999999\n":    "the number of tokens in the vase must be from 0 to 3",
		"1\n1\n2\n1 101\n":          "a token must be from 1 to 100",
		"1\n1\n2\n0\n":              "token 7 has gone from vase 1",
		"1\n1\n2\n2 3 7\n":          "token 3 cannot have come into vase 1",
		"1\n1\n2\n3 1 1 7\n":        "token 1 cannot have come into vase 1",
		"1 1 2 2 1 7 3 1 1\n":       "token 1 cannot have come into vase 2",
		"1 1 2 1 7 3 0 4 2 2 7\n":   "token 2 cannot have come into vase 1",
		"1 1 2 1 7 3 0 4 3 3 4 7\n": "the input ends where the day should follow",
	} {
		err := speak(strings.NewReader(input), io.Discard, func() func(View) move {
			return func(v View) move { return script[v.Day-1] }
		})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", input, err, want)
		}
	}
}
