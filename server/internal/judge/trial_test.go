package judge

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/lottery"
	"tiltyard/games/nim"
	"tiltyard/games/play"
	"tiltyard/games/schnitzel"
	"tiltyard/games/trees"
	"tiltyard/games/twopiles"
)

// alwaysFront is what the contest's own tools give for tilting F at every turn of seed 0.
const alwaysFront = 110_648

func TestHabitsThatTheContestAccepts(t *testing.T) {
	for habit, steps := range map[string][]string{
		"by the book":              {"read 1", "answer 100 F\n"},
		"no last answer":           {"read 1", "answer 99 F\n"},
		"a bad last answer":        {"read 1", "answer 99 F\n", "answer 1 X\n"},
		"a long last answer":       {"say 99 F\n", "say 100000 x"},
		"reads to the end":         {"read 1", "answer 99 F\n", "echo"},
		"never reads":              {"say 100 F\n"},
		"CRLF":                     {"read 1", "answer 100 F\r\n"},
		"byte-order mark":          {"say 1 \ufeff", "read 1", "answer 100 F\n"},
		"spaces and blank lines":   {"read 1", "answer 100 \n \tF  \n\r\n"},
		"no final newline":         {"read 1", "answer 98 F\n", "answer 1 F"},
		"a line in two writes":     {"say 1 F", "sleep 20", "say 99 \nF"},
		"a remark after the game":  {"say 100 F\n", "say 1 Score = 5\n"},
		"a long remark after it":   {"say 100 F\n", "say 100000 x"},
		"answers for ever":         {"flood F\n"},
		"a full pipe of stderr":    {"mutter 100000 thinking\n", "say 100 F\n"},
		"closes stdout, then ends": {"say 100 F\n", "close", "sleep 20"},
	} {
		j := try(t, candy.Game, "", 0, patient, contestant(steps...))
		if j.Verdict != Accepted || j.Score != alwaysFront || len(j.Example.Moves) != 100 {
			t.Errorf("%s: %s with %d: %s", habit, j.Verdict, j.Score, j.Message)
		}
	}
}

func TestFaults(t *testing.T) {
	const oneCase = "say 100 1 100\n"
	for _, c := range []struct {
		game    *games.Game
		params  string
		steps   []string
		verdict Verdict
		message string
		last    string // of the lines exchanged
	}{
		{candy.Game, "", []string{"say 2 F\n", "say 1 U\n"}, Verdict(play.IllegalMove), `turn 3: "U" is not a legal move`, "U"},
		{candy.Game, "", []string{"say 100 f\n"}, Verdict(play.IllegalMove), `turn 1: "f" is not a legal move: a move is one of the capital`, "f"},
		{candy.Game, "", []string{"say 98 F\n", "say 1 done\n"}, Verdict(play.IllegalMove), `turn 99: "done"`, "done"},
		{candy.Game, "", []string{"say 1 best = 5\n", "hang"}, Verdict(play.IllegalMove), "print it to stderr", "best = 5"},
		{candy.Game, "", []string{"flood F"}, Verdict(play.IllegalMove), "turn 1: the answer is too long", strings.Repeat("F", shownWidth) + cutMark},
		{candy.Game, "", nil, Verdict(play.Crashed), "turn 1: the program ended (exit status 0) before it answered", "3"},
		{candy.Game, "", []string{"say 98 F\n", "exit 3"}, Verdict(play.Crashed), "turn 99: the program ended (exit status 3)", ""},
		{candy.Game, "", []string{"say 99 F\n", "exit 3"}, Verdict(play.Crashed), "after turn 100: the game was over, but the program then failed", "1"},
		{candy.Game, "", []string{"close", "hang"}, Verdict(play.Crashed), "turn 1: the program closed its stdout", "3"},
		{lottery.Game, "", []string{oneCase, "say 1 21 1\n"}, Verdict(play.IllegalMove), "case 2, turn 1: \"21 1\" is not a legal move: there is no vase 21", "-1"},
		{lottery.Game, "", []string{"say 100 1 0\n"}, Verdict(play.IllegalMove), "case 1, turn 100: \"1 0\" is not a legal move: on the last day", "-1"},
		{lottery.Game, "", []string{"flood 1"}, Verdict(play.IllegalMove), "case 1, turn 1: the answer is too long", "-1"},
		{lottery.Game, "", []string{"say 25001 1 100\n"}, Verdict(play.IllegalMove), `after case 250, turn 100: the program wrote "1 100" after the last case`, "1 100"},
		{nim.Game, `{"piles":[3,4,5]}`, []string{"say 1 1 4\n"}, Verdict(play.IllegalMove), "pile 1 holds only 3", "1 4"},
		{nim.Game, `{"piles":[1,2]}`, []string{"say 1 2 2\n", "exit 1"}, WrongAnswer, `turn 1: "2 2" threw the win away, and the program lost; "2 1" wins`, "lose"},
		{nim.Game, `{"piles":[2]}`, []string{"say 1 1 2\n", "exit 1"}, Verdict(play.Crashed), "after turn 1: the game was over", "win"},
		{schnitzel.Game, `{"k":17,"n":1,"m":6}`, []string{"say 1 6\n"}, Verdict(play.IllegalMove), "take from 1 to 5, not 6", "6"},
		{schnitzel.Game, `{"k":17,"n":1,"m":6}`, []string{"say 1 5\n1\n1\n"}, WrongAnswer, `turn 2: "1" threw the win away, and the program lost; "5" wins`, "dedko"},
		{twopiles.Game, `{"a":[1],"b":[2,10]}`, []string{"say 1 B\nA\n"}, WrongAnswer, `turn 1: "B" was the first mistake, and the program ended with 3; "A" leads to 11`, "lose"},
		{trees.Game, `{"trees":["(())"]}`, []string{"say 1 1 (()())\n"}, Verdict(play.IllegalMove), "is not smaller", "1 (()())"},
	} {
		j := try(t, c.game, c.params, 0, patient, contestant(c.steps...))
		last := j.Lines[len(j.Lines)-1].Text
		if j.Verdict != c.verdict || !strings.Contains(j.Message, c.message) || c.last != "" && last != c.last {
			t.Errorf("%s, %q: %s after %.40q: %s", c.game.ID, c.steps, j.Verdict, last, j.Message)
		}
		if j.Verdict != WrongAnswer && j.Score != 0 || len(j.Lines) > lastLines {
			t.Errorf("%s, %q: scored %d and kept %d lines", c.game.ID, c.steps, j.Score, len(j.Lines))
		}
	}
}

func TestTimeLimits(t *testing.T) {
	for message, steps := range map[string][]string{
		"turn 1: no answer within the time limit of 1s. Input comes a turn at a time":             {"echo"},
		"turn 2: no answer within the time limit of 1s. End each answer with a newline and flush": {"say 1 F\n", "echo"},
		`turn 3: no answer within the time limit of 1s. The program wrote "F" with no newline`:    {"say 2 F\n", "say 1 F", "hang"},
		"after turn 100: the game was over, but the program did not exit":                         {"say 99 F\n", "hang"},
		"did not exit within the time limit":                                                      {"say 101 F\n", "hang"},
		"turn 2: no answer":                                                                       {"sleep 10", "say 1 F\n", "sleep 995", "say 99 F\n"},
		"turn 1: no answer":                                                                       {"flood \n"},
	} {
		t.Run(message, func(t *testing.T) {
			t.Parallel()
			j := try(t, candy.Game, "", 0, time.Second, contestant(steps...))
			if j.Verdict != Verdict(play.TimeLimit) || !strings.Contains(j.Message, message) || j.Wall < time.Second {
				t.Errorf("%s after %v: %s", j.Verdict, j.Wall, j.Message)
			}
		})
	}
}

func TestALotteryRunIsItsSeedsPlayedOneByOne(t *testing.T) {
	var lost []uint64
	for seed := uint64(750); seed < 1000; seed++ {
		players := []games.Player{must(lottery.Game.Player("narrow"))}
		if must(lottery.Game.Run(must(lottery.Game.Params(nil)), games.Deal{Seed: seed}, players, games.Budget{})).Scores[0] == 0 {
			lost = append(lost, seed)
		}
	}
	j := try(t, lottery.Game, "", 3, patient, contestant("bot lottery narrow"))
	if j.Verdict != Accepted || j.Score != int64(250-len(lost)) || j.Example.Deal.Seed != lost[0] || j.CPU <= 0 {
		t.Errorf("%s with %d wins in %v, first losing seed %d; the lost seeds are %v", j.Verdict, j.Score, j.CPU, j.Example.Deal.Seed, lost)
	}
}

// The program repeats the moves of narrow until it has its wins, and then throws the other cases.
func TestTheLotteryPassesAt225(t *testing.T) {
	for wins, verdict := range map[int64]Verdict{224: WrongAnswer, 225: Accepted} {
		var script strings.Builder
		params, won := must(lottery.Game.Params(nil)), int64(0)
		for seed := range uint64(250) {
			moves := slices.Repeat([]string{"1 100"}, 100)
			if won < wins {
				narrow := []Side{{Player: must(lottery.Game.Player("narrow"))}}
				o := must(Play(t.Context(), Setup{Game: lottery.Game, Params: params, Deal: games.Deal{Seed: seed}, Sides: narrow}))
				moves, won = o.Moves, won+o.Scores[0]
			}
			script.WriteString(strings.Join(moves, "\n") + "\n")
		}
		file := filepath.Join(t.TempDir(), "moves") // they are too long for a command line
		if err := os.WriteFile(file, []byte(script.String()), 0o600); err != nil {
			t.Fatal(err)
		}
		j := try(t, lottery.Game, "", 0, patient, contestant("recite "+file))
		if j.Verdict != verdict || j.Score != wins {
			t.Errorf("%d wins: %s with %d: %s", wins, j.Verdict, j.Score, j.Message)
		}
	}
}

// Each text is all that the judge sends in a game, as the contest's statement or the manual has it.
func TestWhatTheJudgeSends(t *testing.T) {
	for _, c := range []struct {
		game                  *games.Game
		params, answers, sent string
		verdict               Verdict
	}{
		{schnitzel.Game, `{"k":17,"n":1,"m":6}`, "5\n5\n5\n", "17 1 6\n1\n1\nadam\n", Accepted},
		{schnitzel.Game, `{"k":17,"n":1,"m":6}`, "2\n1\n1\n", "17 1 6\n3\n5\ndedko\n", WrongAnswer},
		{schnitzel.Game, `{"k":2,"n":3,"m":7}`, "3\n", "2 3 7\nadam\n", Accepted},
		{schnitzel.Game, `{"k":2,"n":3,"m":7}`, "2\n", "2 3 7\nadam\n", Accepted},
		{nim.Game, `{"piles":[2,3]}`, "2 1\n2 1\n2 1\n", "2\n2 3\nnormal\n1 1\n1 1\nwin\n", Accepted},
		{nim.Game, `{"piles":[3],"misere":true}`, "1 2\n", "1\n3\nmisere\nwin\n", Accepted},
		{twopiles.Game, `{"a":[1],"b":[2,10]}`, "A\nB\n", "1 2\n1\n2 10\nB\nwin\n", Accepted},
		{twopiles.Game, `{"a":[4],"b":[4]}`, "A\n", "1 1\n4\n4\ndraw\n", Accepted},
		{twopiles.Game, `{"a":[1,9],"b":[1]}`, "A\nB\n", "2 1\n1 9\n1\nA\nlose\n", WrongAnswer},
		{trees.Game, `{"trees":["(())","((()))"]}`, "2 (())\n2 ()\n", "2\n(()) ((()))\n1 ()\nwin\n", Accepted},
	} {
		j := try(t, c.game, c.params, 0, patient, contestant("say 1 "+c.answers, "echo"))
		if sent := stderrOf(j.Report); sent != c.sent || j.Verdict != c.verdict {
			t.Errorf("%s %s: %s after %q, want %q: %s", c.game.ID, c.params, j.Verdict, sent, c.sent, j.Message)
		}
	}
}

func stderrOf(r Report) (text string) {
	for _, line := range r.Stderr {
		text += line.Text
	}
	return text
}

func TestWhatTheLotterySends(t *testing.T) {
	// Tokens 1 and 2 fall into vase 1, and the rest into vase 2.
	deal := games.Deal{Input: "1 1" + strings.Repeat(" 2", 97)}
	j := must(Try(t.Context(), Trial{
		Game: lottery.Game, Params: must(lottery.Game.Params(nil)), Deal: deal, TimeLimit: patient,
		Command: contestant("say 1 1 2\n1 0\n3 0\n", "say 97 2 100\n", "echo"),
	}))
	want := "1\n1\n2\n3 1 2 2\n3\n0\n"
	for day := 4; day <= 100; day++ {
		want += fmt.Sprintln(day)
	}
	if sent := stderrOf(j.Report); sent != want || j.Verdict != WrongAnswer {
		t.Errorf("%s after %q", j.Verdict, sent)
	}
}

func TestOptimalPlayIsAccepted(t *testing.T) {
	for _, game := range duels {
		all := []string{"", ""}
		for _, preset := range game.Presets {
			if preset.ID != "marienbad" { // the second player's
				all = append(all, preset.Params)
			}
		}
		for seed, params := range all {
			if j := try(t, game, params, uint64(seed), patient, contestant("bot "+game.ID+" optimal")); j.Verdict != Accepted {
				t.Errorf("%s %s: %s: %s", game.ID, params, j.Verdict, j.Message)
			}
		}
	}
	if j := try(t, nim.Game, `{"piles":[9000,9001]}`, 0, patient, contestant("bot nim optimal")); j.Verdict != Accepted {
		t.Errorf("large piles: %s: %s", j.Verdict, j.Message)
	}
	j := try(t, twopiles.Game, `{"size":1000,"max":1000}`, 0, patient, contestant("bot twopiles optimal"))
	if j.Verdict != Accepted || len(j.Example.Moves) != games.MaxPlies {
		t.Errorf("the largest stacks: %s after %d moves: %s", j.Verdict, len(j.Example.Moves), j.Message)
	}
}

func TestTrialsThatCannotBeHeld(t *testing.T) {
	for _, c := range []struct {
		game   *games.Game
		params string
		seed   uint64
		want   string
	}{
		{nim.Game, `{"piles":[7,7]}`, 0, "the first player cannot win"},
		{schnitzel.Game, `{"k":10000,"n":1,"m":6}`, 0, "more than 2000 moves"},
		{candy.Game, `{"size":5}`, 0, "for size 10 only"},
		{lottery.Game, `{"vases":6}`, 0, "for 20 vases and 100 players only"},
		{lottery.Game, "", math.MaxUint64 / 250, "at most 73786976294838205"},
	} {
		_, err := Try(t.Context(), Trial{
			Game: c.game, Params: must(c.game.Params([]byte(c.params))), Deal: games.Deal{Seed: c.seed}, Command: contestant(),
		})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %s: got %v, want %q", c.game.ID, c.params, err, c.want)
		}
	}
}
