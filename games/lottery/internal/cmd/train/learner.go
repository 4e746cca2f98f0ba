package main

import (
	"math"

	"tiltyard/games/lottery/internal/belief"
	"tiltyard/games/lottery/internal/lanes"
	"tiltyard/games/lottery/internal/value"
)

// example is a position, and the log odds of losing from it that the network should give.
type example struct {
	of           [belief.MaxVases]value.Vase
	vases, moves int
	target       float32
	weight       float32
}

func (e *example) appendInputs(terms []lanes.Term) []lanes.Term {
	return value.AppendPosition(terms, e.of[:e.vases], e.moves)
}

// learner fits a network to examples, by Adam.
type learner struct {
	network                    *value.Network
	gradient, momentum, square value.Network
	terms                      []lanes.Term
}

// study adds an example to the gradient.
func (s *learner) study(e *example) {
	s.terms = e.appendInputs(s.terms[:0])
	s.network.Backpropagate(&s.gradient, s.terms, e.moves, func(logOdds float32) float32 {
		miss := logOdds - e.target
		// Huber's cost: a wild miss in a strange position must not drown the fine distinctions in common ones.
		return e.weight * max(-0.3, min(miss, 0.3))
	})
}

// step moves the weights against the gradient, and clears it. Rows that no example used are left as they are.
func (s *learner) step(rate float32) {
	for i := range s.gradient {
		gradient, momentum, square, weights := &s.gradient[i], &s.momentum[i], &s.square[i], &s.network[i]
		if lanes.Dot(gradient, gradient) == 0 {
			continue
		}
		for j, g := range gradient {
			momentum[j] += 0.1 * (g - momentum[j])
			square[j] += 0.005 * (g*g - square[j])
			weights[j] -= rate * momentum[j] / float32(math.Sqrt(float64(square[j]+1e-6)))
		}
		*gradient = lanes.Row{}
	}
}

// follow moves one network part of the way to another.
func follow(follower, leader *value.Network, part float32) {
	for i := range follower {
		pair := [2]lanes.Row{leader[i], follower[i]}
		lanes.Gather(&follower[i], pair[:], []lanes.Term{{Row: 0, Weight: part}, {Row: 1, Weight: -part}})
	}
}
