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
	"tiltyard/games/candy/internal/search"
)

const (
	size    = 10
	candies = size * size
	// detourOdds is the number of turns for each detour, and longestDetour the most tilts that one forces.
	detourOdds, longestDetour = 2, 3
	// ruleBonus, in points, makes the first plans those of the rule.
	ruleBonus = 4000
	// refresh is the number of games that are planned by one version of the table.
	refresh = 200
	reports = 10
)

func main() {
	output := flag.String("o", "table.bin", "the file to write")
	games := flag.Int("games", 200_000, "how many games to learn from")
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
	futures      lanes.Futures
	points       float64 // for each unit of a batch's total of squares
	squares      lanes.Squares
}

func newTrainer() *trainer {
	t := &trainer{
		model: newModel(), engine: lanes.New(), trunk: new(lanes.Batch), trial: new(lanes.Batch), dice: rand.New(rand.NewPCG(1, 1)),
	}
	for range 20 { // enough games to meet every pair of flavours in every phase
		t.deal()
		for turn := range candies - 1 {
			t.model.favour(policy.RowsAt(t.roles[:], turn)[0], policy.Rule(t.roles[:], turn), ruleBonus)
		}
	}
	return t
}

// deal draws a game's flavours.
func (t *trainer) deal() {
	for turn := range t.roles {
		t.roles[turn] = uint8(1 + t.dice.IntN(3))
	}
	t.futures, t.points = lanes.Futures(t.dice.Uint64()), search.Points(t.roles[:])/lanes.Width
}

// finish is the mean score of playing on from the trunk, which has reached a turn.
func (t *trainer) finish(plan *[candies]lanes.Tilt, turn int) float64 {
	t.trial.Copy(t.trunk)
	t.engine.Play(t.trial, t.roles[turn:], plan[turn:], t.futures)
	t.engine.Estimate(t.trial, &t.squares, 0)
	return t.points * float64(t.squares.Sum())
}

// plan returns the table's plan for the game, and its score.
func (t *trainer) plan() (plan [candies]lanes.Tilt, score float64) {
	t.guide.Solve(&t.table, t.roles[:], 0)
	t.guide.Follow(plan[:], 0, 0)
	t.engine.Start(t.trunk, size, make([]uint8, candies), lanes.Front)
	return plan, t.finish(&plan, 0)
}

// chooseBack gives the back of the box to the flavour that does best there, as a player would. The table then need
// not cater for games that a player never meets.
func (t *trainer) chooseBack() {
	best, bestScore := t.roles, 0.0
	for range 3 {
		if _, score := t.plan(); score > bestScore {
			best, bestScore = t.roles, score
		}
		for turn, role := range t.roles {
			t.roles[turn] = role%3 + 1
		}
	}
	t.roles = best
	t.futures++ // the winner was lucky in these
}

// learn trains on one game, and returns the score of its plan.
func (t *trainer) learn() float64 {
	t.deal()
	t.chooseBack()
	plan, score := t.plan()
	var detour [candies]lanes.Tilt
	var history policy.History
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
			t.model.correct(t.finish(&detour, turn) - score)
		}
		t.engine.Step(t.trunk, t.roles[turn], t.futures.Ranks(candies-turn), plan[turn])
		history = history.After(plan[turn])
	}
	return score
}

// compare tells the model how a detour differs from a plan that it leaves at a turn.
func (t *trainer) compare(plan, detour *[candies]lanes.Tilt, from int, history policy.History) {
	for turn, h, d := from, history, history; turn < candies-1; turn++ {
		if lost, gained := h.Edge(plan[turn]), d.Edge(detour[turn]); lost != gained {
			for _, row := range policy.RowsAt(t.roles[:], turn) {
				t.model.differ(row, gained, lost)
			}
		}
		h, d = h.After(plan[turn]), d.After(detour[turn])
	}
}
