// Train fits the table of package policy, and writes it to a file.
//
// It draws flavours, plans by the table so far, and forces a few random tilts into the plan at one turn after another.
// Playouts measure what each detour costs, and the weights move toward predicting that. Its flavours come from a
// random stream of its own, never from the game's seeds.
package main

import (
	"encoding/binary"
	"flag"
	"log"
	"math/rand/v2"
	"os"

	"tiltyard/games/candy/internal/lanes"
	"tiltyard/games/candy/internal/policy"
)

const (
	size    = 10
	candies = size * size
	// detourOdds is the number of turns for each detour, and longestDetour the most tilts that one forces.
	detourOdds, longestDetour = 3, 3
	// ruleBonus, in points, makes the first plans those of the rule.
	ruleBonus = 4000
	// refresh is the number of games that are planned by one version of the table.
	refresh = 200
	reports = 10
)

func main() {
	output := flag.String("o", "table.bin", "the file to write")
	games := flag.Int("games", 50_000, "how many games to learn from")
	flag.Parse()

	t, total, played := newTrainer(), 0.0, 0
	for game := range *games {
		if game%refresh == 0 {
			t.model.write(&t.table)
		}
		total += t.learn()
		if played++; played == *games/reports {
			log.Printf("%d games: plans score %.0f", game+1, total/float64(played))
			total, played = 0, 0
		}
	}
	raw, err := binary.Append(nil, binary.LittleEndian, &t.table)
	if err == nil {
		err = os.WriteFile(*output, raw, 0o600)
	}
	if err != nil {
		log.Fatal(err)
	}
}

type trainer struct {
	model        *model
	table        policy.Table
	guide        policy.Guide
	engine       *lanes.Engine
	trunk, trial *lanes.Batch
	dice         *rand.Rand
	roles        [candies]uint8
	rows         [candies][2]int
}

func newTrainer() *trainer {
	t := &trainer{
		model: newModel(), engine: lanes.New(), trunk: new(lanes.Batch), trial: new(lanes.Batch), dice: rand.New(rand.NewPCG(1, 1)),
	}
	for range 20 { // enough games to meet every pair of flavours in every phase
		t.deal()
		for turn := range candies - 1 {
			t.model.favour(t.rows[turn][0], policy.Rule(t.roles[:], turn), ruleBonus)
		}
	}
	return t
}

// deal draws a game's flavours, and returns the squares of a perfect box.
func (t *trainer) deal() (perfect int) {
	var totals [4]int
	for turn := range t.roles {
		role := 1 + t.dice.IntN(3)
		t.roles[turn] = uint8(role)
		perfect += 2*totals[role] + 1
		totals[role]++
	}
	for turn := range t.rows {
		t.rows[turn] = policy.RowsAt(t.roles[:], turn)
	}
	return perfect
}

// learn trains on one game, and returns the score of its plan.
func (t *trainer) learn() float64 {
	points, futures := 1e6/float64(t.deal()*lanes.Width), lanes.Futures(t.dice.Uint64())
	var plan, detour [candies]lanes.Tilt
	var squares lanes.Squares
	finish := func(tilts []lanes.Tilt, turn int) float64 {
		t.trial.Copy(t.trunk)
		t.engine.Play(t.trial, t.roles[turn:], tilts[turn:], futures)
		t.engine.Estimate(t.trial, &squares)
		return points * float64(squares.Sum())
	}
	var history policy.History
	t.guide.Solve(&t.table, t.roles[:], 0)
	t.guide.Follow(plan[:], 0, history)
	t.engine.Start(t.trunk, size, make([]uint8, candies), lanes.Front)
	score := finish(plan[:], 0)
	for turn := range candies - 1 {
		if t.dice.IntN(detourOdds) == 0 {
			h, end := history, min(turn+1+t.dice.IntN(longestDetour), candies-1)
			for i := turn; i < end; i++ {
				detour[i] = lanes.Tilt(t.dice.IntN(lanes.Tilts))
				if i == turn {
					detour[i] = plan[i] ^ lanes.Tilt(1+t.dice.IntN(lanes.Tilts-1))
				}
				h = h.After(detour[i])
			}
			t.guide.Follow(detour[:], end, h)
			t.compare(&plan, &detour, turn, history)
			t.model.correct(finish(detour[:], turn) - score)
		}
		t.engine.Step(t.trunk, t.roles[turn], futures.Ranks(candies-turn), plan[turn])
		history = history.After(plan[turn])
	}
	return score
}

// compare tells the model how a detour differs from a plan that it leaves at a turn.
func (t *trainer) compare(plan, detour *[candies]lanes.Tilt, from int, history policy.History) {
	for turn, h, d := from, history, history; turn < candies-1; turn++ {
		if lost, gained := h.Edge(plan[turn]), d.Edge(detour[turn]); lost != gained {
			for _, row := range t.rows[turn] {
				t.model.differ(row, gained, lost)
			}
		}
		h, d = h.After(plan[turn]), d.After(detour[turn])
	}
}
