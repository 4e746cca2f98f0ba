package main

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/server/internal/catalog"
)

func TestGenWritesWhatTheSeedDeals(t *testing.T) {
	for _, game := range catalog.Games() {
		if !game.CanJudge() {
			continue
		}
		for seed := range uint64(30) {
			input, _, err := runWords(t, fmt.Sprintf("gen %s --seed 0%d", game.ID, seed), "")
			must(t, err)
			params, err := game.Params(nil)
			must(t, err)
			dealt, err := game.Start(params, games.Deal{Seed: seed})
			must(t, err)
			deal := games.Deal{Input: input}
			if game.CanPaste() {
				params, err = game.Paste(input)
				deal.Input = ""
				must(t, err)
			}
			read, err := game.Start(params, deal)
			must(t, err)
			if !reflect.DeepEqual(read.Reveal(), dealt.Reveal()) {
				t.Fatalf("%s, seed %d: %q is another game", game.ID, seed, input)
			}
		}
	}
}

func TestGenFeedsSolve(t *testing.T) {
	for words, want := range map[string]string{
		"nim": "first\n", "heaps": "first\n", "schnitzel": "adam\n", "trees": "Black\n", "twopiles --param a=1 --param b=2,10": "11\n",
		"nim --param misere=true --param piles=1,1,1": "second\n", "nim --param misere=true --param piles=1,1": "first\n",
		"nim --param piles=1,1,1": "first\n", "schnitzel --param k=6 --param n=1 --param m=6": "dedko\n",
		"trees --param trees=(()),(),(())": "White\n",
	} {
		input, _, err := runWords(t, "gen --seed 5 "+words, "")
		must(t, err)
		if got, _, err := runWords(t, "solve "+strings.Fields(words)[0], input); got != want {
			t.Errorf("%s: got %q, %v", words, got, err)
		}
	}
	picture, _, err := runWords(t, "gen signboard", "")
	must(t, err)
	if got, _, err := runWords(t, "solve signboard", picture); len(strings.Fields(got)) != 64 || strings.HasPrefix(got, "1 2 3 4") {
		t.Errorf("signboard: got %q, %v", got, err)
	}
}

func TestEveryPresetOfADuelSurvivesItsInputFile(t *testing.T) {
	for _, game := range catalog.Games() {
		for _, preset := range game.Presets {
			if !game.CanPaste() {
				continue
			}
			params, err := game.Params([]byte(preset.Params))
			must(t, err)
			dealt, err := game.Start(params, games.Deal{Seed: 3})
			must(t, err)
			input, _ := dealt.Input()
			params, err = game.Paste(input)
			must(t, err)
			if read, err := game.Start(params, games.Deal{}); err != nil || !reflect.DeepEqual(read.Reveal(), dealt.Reveal()) {
				t.Errorf("%s, %s: %q is another game, %v", game.ID, preset.ID, input, err)
			}
		}
	}
}

func TestScoreIgnoresTheLastAnswer(t *testing.T) {
	t.Chdir(t.TempDir())
	input, _, err := runWords(t, "gen candy", "")
	must(t, err)
	must(t, os.WriteFile("input", []byte(input), 0o600))
	if out, _, err := runWords(t, "score candy input -", strings.Repeat("F\n", 99)+"X\n"); out != "Score = 110648\n" || err != nil {
		t.Errorf("got %q and %v", out, err)
	}
}

// The total is that of the contest's own generator and scorer.
func TestGenAndScoreMatchTheContest(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("output", []byte(strings.Repeat("F\n", 100)), 0o600))
	total := 0
	for seed := range 100 {
		input, _, err := runWords(t, fmt.Sprint("gen candy --seed ", seed), "")
		must(t, err)
		out, _, err := runWords(t, "score candy - output", input)
		must(t, err)
		var score int
		_, err = fmt.Sscanf(out, "Score = %d\n", &score)
		must(t, err)
		total += score
	}
	if total != 14_405_275 {
		t.Errorf("always F scores %d", total)
	}
}

func TestScoreSaysWhichFileIsWrong(t *testing.T) {
	t.Chdir(t.TempDir())
	input, _, err := runWords(t, "gen candy", "")
	must(t, err)
	must(t, os.WriteFile("input", []byte(input), 0o600))
	for _, c := range []struct{ words, stdin, out, err string }{
		{"candy input -", "F\nX\n", "Score = 0\n", "the output, -: line 2: a move is one of"},
		{"candy - input", "", "", "the input, -: line 1: the input ends"},
		{"candy input -", strings.Repeat("F\n", maxContestFile), "", "- is too long"},
		{"candy input missing", "", "", "open missing"},
		{"candy - -", "", "", "only one of"},
		{"nim input input", "", "", "takes one of candy, not"},
	} {
		if out, _, err := runWords(t, "score "+c.words, c.stdin); out != c.out || !strings.Contains(fmt.Sprint(err), c.err) {
			t.Errorf("%s: got %q and %v", c.words, out, err)
		}
	}
}

func TestSolveCutsAPictureAsGenDid(t *testing.T) {
	for _, grid := range []int{3, 4, 6} {
		picture, _, err := runWords(t, fmt.Sprint("gen signboard --param grid=", grid), "")
		must(t, err)
		got, _, err := runWords(t, "solve signboard", picture)
		if len(strings.Fields(got)) != grid*grid || strings.Count(got, "\n") != grid {
			t.Errorf("a grid of %d: got %q, %v", grid, got, err)
		}
	}
}
