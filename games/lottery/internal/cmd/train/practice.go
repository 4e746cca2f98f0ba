package main

import (
	"math"
	"math/rand/v2"

	"tiltyard/games/lottery/internal/belief"
	"tiltyard/games/lottery/internal/lanes"
	"tiltyard/games/lottery/internal/plan"
	"tiltyard/games/lottery/internal/value"
)

const (
	// safe is a chance of losing too small to be worth telling from none.
	safe = 1e-7
	// stake is the chance of losing, or of winning, below which an example counts for less.
	stake = 2e-4
	// blur is the usual noise, in log odds, in the choice of a practice move.
	blur = 0.02
)

// table plays practice games. They have no deal: what a look finds is drawn when it is made.
type table struct {
	planner  plan.Planner
	belief   belief.Belief
	dice     *rand.Rand
	examples []example
	terms    []lanes.Term
	ways     []float64
}

func newTable(network *value.Network, dice *rand.Rand) *table {
	return &table{planner: plan.Planner{Network: network}, dice: dice}
}

func logOdds(chance float64) float32 {
	return float32(math.Log((chance + safe) / (max(1-chance, 0) + safe)))
}

// practise plays a game and returns an example for each move. The next call reuses the list. Where the network misjudged
// a position, a part of that, the trace, is passed back to the one before: this is TD(λ).
func (t *table) practise(s size, trace float32) []example {
	b := &t.belief
	b.Reset(s.vases, s.players)
	if t.dice.IntN(5) == 0 {
		t.dabble(t.dice.IntN(s.players))
	}
	t.examples = t.examples[:0]
	var guesses, traces [belief.MaxPlayers]float32
	for noise := blur * t.dice.ExpFloat64(); b.Day <= s.players; {
		options := t.planner.Weigh(b, s.vases)
		chosen, e := t.explore(options, noise), t.example(plan.Best(options).Loss)
		guesses[len(t.examples)] = t.guess(&e)
		// What follows a poor move says nothing about the best one.
		if logOdds(chosen.Loss) < e.target+blur {
			traces[len(t.examples)] = trace
		}
		t.examples = append(t.examples, e)
		if chosen.Token != 0 {
			b.Forge(chosen.Vase, chosen.Token)
		} else {
			t.look(chosen)
		}
	}
	for i := len(t.examples) - 2; i >= 0; i-- {
		t.examples[i].target += traces[i] * (t.examples[i+1].target - guesses[i+1])
	}
	return t.examples
}

// example records the position just weighed, with its chance of loss.
func (t *table) example(loss float64) example {
	e := example{vases: t.belief.Vases, moves: t.belief.Players - t.belief.Day + 1, target: logOdds(loss)}
	e.weight = float32(math.Pow(min(1, (min(loss, 1-loss)+safe)/stake), 0.3))
	for i := range e.vases {
		e.of[i] = plan.Describe(&t.planner.Odds.Vases[i], 0)
	}
	return e
}

func (t *table) guess(e *example) float32 {
	var sum lanes.Row
	t.terms = e.appendInputs(t.terms[:0])
	t.planner.Network.Add(&sum, t.terms)
	return t.planner.Network.Stage(e.moves).LogOdds(&sum)
}

// explore picks a move that is nearly the best, and now and then any, so that the network learns what the others cost.
func (t *table) explore(options []plan.Option, noise float64) plan.Option {
	if t.dice.IntN(40) == 0 {
		return options[t.dice.IntN(len(options))]
	}
	best := plan.Best(options)
	scale, chosen, lowest := noise*best.Loss*(1-best.Loss), best, math.Inf(1)
	for _, option := range options {
		if blurred := option.Loss + scale*t.dice.NormFloat64(); blurred < lowest {
			chosen, lowest = option, blurred
		}
	}
	return chosen
}

// dabble plays the first nights as a person might, with habits of its own in each game, for the network to take over.
func (t *table) dabble(nights int) {
	b, odds := &t.belief, &t.planner.Odds
	looking, careless := t.dice.Float64()*t.dice.Float64(), 2*t.dice.Float64()
	reach := b.Vases - t.dice.IntN(1+b.Vases/2)
	for range nights {
		odds.Infer(b)
		switch vase := t.dice.IntN(reach); {
		case t.dice.Float64() < looking:
			vase = t.dice.IntN(b.Vases)
			count, _ := t.draw(odds.Vases[vase].Unseen)
			b.Look(vase, t.drawTokens(vase, count))
		case t.dice.Float64() < careless:
			b.Forge(vase, 1+t.dice.IntN(b.Players))
		default:
			b.Forge(vase, odds.Vases[vase].Forgery)
		}
	}
}
