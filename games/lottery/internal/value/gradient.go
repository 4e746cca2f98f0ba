package value

import (
	"math/rand/v2"

	"tiltyard/games/lottery/internal/lanes"
)

// Untrained makes a network to start learning from. The vases' rows are zero, so that a rarely used one adds no noise,
// and all the stages start alike, so that they ask the same of the table that they share.
func Untrained(dice *rand.Rand) *Network {
	n := new(Network)
	fill := func(row *lanes.Row, mean, deviation float64) {
		for i := range row {
			row[i] = float32(mean + deviation*dice.NormFloat64())
		}
	}
	fill(&n[vaseRows], 0.3, 0.2)
	for row := vaseRows; row < futureRows; row++ {
		n[row] = n[vaseRows]
	}
	stage := n.Stage(1)
	for i := range lanes.Width {
		fill(&stage[firstLayer+i], 0, 0.17)
		fill(&stage[secondLayer+i], 0, 0.17)
	}
	fill(&stage[outputRow], 0, 0.12)
	for _, end := range stageEnds {
		*n.Stage(end + 1) = *stage
	}
	return n
}

// Backpropagate evaluates a position, asks slope for the derivative of a cost at the log odds that come out, and adds
// the derivative of that cost by each weight to gradient.
func (n *Network) Backpropagate(gradient *Network, inputs []lanes.Term, moves int, slope func(logOdds float32) float32) {
	var sum, first, second lanes.Row
	n.Add(&sum, inputs)
	stage, into := n.Stage(moves), gradient.Stage(moves)
	out := slope(stage.forward(&sum, &first, &second))

	into[offsetRow][0] += out
	var delta [1]lanes.Row
	for i, x := range &second {
		if x > 0 {
			into[outputRow][i] += out * x
			delta[0][i] = out * stage[outputRow][i]
		}
	}
	delta[0] = backward(stage.layer(secondLayer), into.layer(secondLayer), &first, delta[:])
	delta[0] = backward(stage.layer(firstLayer), into.layer(firstLayer), &sum, delta[:])
	for _, input := range inputs {
		lanes.Gather(&gradient[input.Row], delta[:], []lanes.Term{{Weight: input.Weight}})
	}
}

// backward takes the derivative by a layer's outputs, as a table of one row, back to its weights and its inputs.
func backward(layer, gradient *lanes.Layer, in *lanes.Row, delta []lanes.Row) (before lanes.Row) {
	lanes.Gather(&gradient[lanes.Width], delta, []lanes.Term{{Weight: 1}})
	for i, x := range in {
		if x > 0 {
			lanes.Gather(&gradient[i], delta, []lanes.Term{{Weight: x}})
			before[i] = lanes.Dot(&layer[i], &delta[0])
		}
	}
	return before
}
