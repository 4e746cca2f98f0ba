package candy

import (
	"encoding/json"
	"testing"

	"tiltyard/games"
)

// meanScore plays the contest's first cases under a count of playouts, so that it is the same in every run.
func meanScore(t *testing.T, name string, cases uint64, playouts int64) int64 {
	t.Helper()
	params, err := Game.Params(nil)
	if err != nil {
		t.Fatal(err)
	}
	var sum int64
	for seed := range cases {
		result, err := Game.Run(params, games.Deal{Seed: seed}, []games.Player{player(t, name)}, games.Budget{Playouts: playouts})
		if err != nil {
			t.Fatal(err)
		}
		sum += result.Scores[0]
	}
	return sum / int64(cases)
}

// The mean is the same on every processor, and with -tags purego. It changes only with the search or its policy.
func TestForesightRepeatsItsMoves(t *testing.T) {
	if got, want := meanScore(t, "foresight", 2, 300_000), int64(750_165); got != want {
		t.Errorf("the mean is %d, want %d", got, want)
	}
}

// The bands are three standard errors wide on each side, or more.
func TestStrategiesScoreInTheirBands(t *testing.T) {
	for _, c := range []struct {
		name      string
		cases     uint64
		low, high int64
	}{
		{"next-flavour", 400, 370_000, 410_000},
		{"rule", 400, 648_000, 679_000},
		{"montecarlo", 20, 740_000, 850_000},
		{"second-commonest", 20, 750_000, 860_000},
		{"layout", 20, 770_000, 870_000},
		{games.Best, 20, 800_000, 900_000},
	} {
		if got := meanScore(t, c.name, c.cases, 400_000); got < c.low || got > c.high {
			t.Errorf("%s scores %d, want %d to %d", c.name, got, c.low, c.high)
		}
	}
}

func TestBestPlaysWellWithoutAMemo(t *testing.T) {
	const cases = 10
	var sum int64
	choose := strategies()[len(Game.Strategies())-1].Choose
	for seed := range uint64(cases) {
		s := begin(contestSize, dealFromSeed(contestSize, seed))
		for turn(s) != games.Nobody {
			thinking := games.Thinking{Budget: games.Budget{Playouts: 1_000_000}, Rand: games.Deal{}.Dice(s.seen.tilts)}
			s, _ = play(s, choose(s.seen, thinking).Move)
		}
		sum += s.seen.Score()
	}
	if sum/cases < 790_000 {
		t.Errorf("it scores %d, want at least 790000", sum/cases)
	}
}

func TestReasonsEstimateEachTilt(t *testing.T) {
	params, err := Game.Params(nil)
	if err != nil {
		t.Fatal(err)
	}
	position, err := Game.Start(params, games.Deal{})
	if err != nil {
		t.Fatal(err)
	}
	decision, err := player(t, "montecarlo").Choose(position.View(0), games.Thinking{Budget: games.Budget{Playouts: 1e6}, Explain: true})
	if err != nil {
		t.Fatal(err)
	}
	var reasons struct {
		Layout string
		Tilts  []struct {
			Move         string
			Score, Error int64
		}
	}
	if err := json.Unmarshal(decision.Reasons, &reasons); err != nil || reasons.Layout != "BRL" || len(reasons.Tilts) != len(tiltLetters) {
		t.Fatalf("%s, %v", decision.Reasons, err)
	}
	chosen, err := parse(decision.Move)
	if err != nil {
		t.Fatal(err)
	}
	for i, estimate := range reasons.Tilts {
		plausible := estimate.Score > 400_000 && estimate.Score <= reasons.Tilts[chosen].Score && estimate.Error > 500 && estimate.Error < 5000
		if estimate.Move != tilt(i).String() || !plausible {
			t.Errorf("played %s because of %s", decision.Move, decision.Reasons)
		}
	}
}
