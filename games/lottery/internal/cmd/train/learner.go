package main

import (
	"math"

	"tiltyard/games/lottery/internal/belief"
	"tiltyard/games/lottery/internal/lanes"
	"tiltyard/games/lottery/internal/value"
)

// lesson is a position, and the log odds of losing from it that the network should give.
type lesson struct {
	of           [belief.MaxVases]value.Vase
	vases, moves int
	target       float32
	weight       float32
}

func (l *lesson) appendInputs(terms []lanes.Term) []lanes.Term {
	return value.AppendPosition(terms, l.of[:l.vases], l.moves)
}

// learner fits a network to lessons, by Adam.
type learner struct {
	network                    *value.Network
	gradient, momentum, square value.Network
	terms                      []lanes.Term
}

// study adds a lesson to the gradient.
func (s *learner) study(l *lesson) {
	s.terms = l.appendInputs(s.terms[:0])
	s.network.Backpropagate(&s.gradient, s.terms, l.moves, func(logOdds float32) float32 {
		miss := logOdds - l.target
		// Huber's cost: a wild miss in a strange position must not drown the fine distinctions in common ones.
		return l.weight * max(-0.3, min(miss, 0.3))
	})
}

// step moves the weights against the gradient, and clears it. Rows that no lesson used are left as they are.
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
