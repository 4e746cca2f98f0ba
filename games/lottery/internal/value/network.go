// Package value is a small neural network that estimates the chance of losing the lottery from a position.
//
// Each vase adds a few rows of a table to one sum, so the order of the vases does not matter, and a change to one vase
// costs only its own rows. Two dense layers, chosen by the number of moves left, turn the sum into log odds.
package value

import (
	"encoding/binary"
	"fmt"
	"math"

	"tiltyard/games/lottery/internal/lanes"
)

// stageEnds are the most moves left that each set of dense layers serves. One more set serves the rest.
var stageEnds = [...]int{1, 2, 4, 7, 12, 20, 32, 50}

// The rows of one stage.
const (
	firstLayer  = 0
	secondLayer = firstLayer + len(lanes.Layer{})
	outputRow   = secondLayer + len(lanes.Layer{})
	offsetRow   = outputRow + 1 // its first number is the output's bias
	stageRows   = offsetRow + 1
)

// Network is all the weights: the input table, and then each stage.
type Network [inputRows + (len(stageEnds)+1)*stageRows]lanes.Row

// Stage is the dense layers for one part of the game.
type Stage [stageRows]lanes.Row

// Stage picks the layers for a number of moves left.
func (n *Network) Stage(moves int) *Stage {
	stage := 0
	for stage < len(stageEnds) && moves > stageEnds[stage] {
		stage++
	}
	return (*Stage)(n[inputRows+stage*stageRows:])
}

func (s *Stage) layer(row int) *lanes.Layer { return (*lanes.Layer)(s[row:]) }

// Add adds inputs to a sum.
func (n *Network) Add(sum *lanes.Row, inputs []lanes.Term) { lanes.Gather(sum, n[:inputRows], inputs) }

// LogOdds gives the logarithm of the odds of losing, from the sum of a position's inputs.
func (s *Stage) LogOdds(sum *lanes.Row) float32 {
	var first, second lanes.Row
	return s.forward(sum, &first, &second)
}

func (s *Stage) forward(sum, first, second *lanes.Row) float32 {
	lanes.Forward(first, s.layer(firstLayer), sum)
	lanes.Forward(second, s.layer(secondLayer), first)
	return lanes.Dot(second, &s[outputRow]) + s[offsetRow][0]
}

// Chance turns log odds into a chance. It does without math.Exp, whose last bits differ between processors.
func Chance(logOdds float32) float64 {
	// The exponential of a small part of x comes from its series, and is squared back up.
	x := float64(-float64(max(-30, min(logOdds, 30))) / 256)
	e := 1 + float64(x*(1+float64(x*(1.0/2+float64(x*(1.0/6+float64(x*(1.0/24))))))))
	for range 8 {
		e = float64(e * e)
	}
	return 1 / (1 + e)
}

// unit is the step of the stored weights, which are little-endian 16-bit integers.
const unit = 1.0 / 4096

// Encode writes the network as it is stored.
func (n *Network) Encode() []byte {
	data := make([]byte, 0, 2*len(n)*lanes.Width)
	for i := range n {
		for _, weight := range &n[i] {
			steps := max(math.MinInt16, min(math.Round(float64(weight)/unit), math.MaxInt16))
			data = binary.LittleEndian.AppendUint16(data, uint16(int16(steps)))
		}
	}
	return data
}

// Decode reads what [Network.Encode] wrote.
func Decode(data []byte) (*Network, error) {
	n := new(Network)
	if want := 2 * len(n) * lanes.Width; len(data) != want {
		return nil, fmt.Errorf("a network takes %d bytes, not %d", want, len(data))
	}
	for i := range n {
		row := (*[2 * lanes.Width]byte)(data[2*lanes.Width*i:])
		for j := range lanes.Width {
			n[i][j] = float32(int16(binary.LittleEndian.Uint16(row[2*j:]))) * unit
		}
	}
	return n, nil
}
