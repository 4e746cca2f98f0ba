package value

import (
	"math"
	"math/rand/v2"
	"testing"

	"tiltyard/games/lottery/internal/lanes"
)

func randomNetwork(dice *rand.Rand) *Network {
	n := Untrained(dice)
	for i := range n[:inputRows] {
		for j := range lanes.Width {
			n[i][j] += float32(0.1 * dice.NormFloat64())
		}
	}
	return n
}

var position = []Vase{{2.3, 0.5, 0, true}, {3.9, 1.4, 0.2, false}, {11, 2.7, 0, true}, {290, 9.5, 1, false}}

func TestTheGradientAgainstSmallChanges(t *testing.T) {
	const moves, nudge = 17, 1.0 / 512
	dice := rand.New(rand.NewPCG(1, 2))
	n, gradient, inputs := randomNetwork(dice), new(Network), AppendPosition(nil, position, moves)
	n.Backpropagate(gradient, inputs, moves, func(float32) float32 { return 1 })
	evaluate := func() float64 {
		var sum lanes.Row
		n.Add(&sum, inputs)
		return float64(n.Stage(moves).LogOdds(&sum))
	}
	steep, before := 0, evaluate()
	for i := range n {
		j := dice.IntN(lanes.Width)
		weight, got := n[i][j], float64(gradient[i][j])
		// A unit may switch on or off within the nudge, so it is enough that the slope on one side agrees.
		miss := math.Inf(1)
		for _, change := range []float32{nudge, -nudge} {
			n[i][j] = weight + change
			miss = min(miss, math.Abs(got-(evaluate()-before)/float64(change)))
		}
		if n[i][j] = weight; miss > 2e-3 {
			t.Errorf("row %d, weight %d: the gradient is %v, which a small change misses by %v", i, j, got, miss)
		}
		if math.Abs(got) > 0.01 {
			steep++
		}
	}
	if steep < 20 {
		t.Errorf("only %d weights mattered, so little was tested", steep)
	}
}

// A jump in the inputs would make two like positions look unlike, and the planner chooses by such small differences.
func TestInputsChangeSmoothly(t *testing.T) {
	centre := func(at place) float64 { return float64(at.knot) + float64(at.part) }
	for name, axis := range map[string]func(float32) place{
		"gap": placeGap, "spread": placeSpread, "future": func(x float32) place { return placeAmong(x, futureKnots[:]) },
	} {
		for x := float32(0); x < 200; x += 1.0 / 128 {
			if step := centre(axis(x+1.0/128)) - centre(axis(x)); step < 0 || step > 0.1 {
				t.Fatalf("the %s jumps by %v knots at %v", name, step, x)
			}
		}
	}
}

func TestChanceAgainstTheLibrary(t *testing.T) {
	for x := float32(-25); x <= 25; x += 0.25 {
		if got, want := Chance(x), 1/(1+math.Exp(-float64(x))); math.Abs(got/want-1) > 1e-4 {
			t.Errorf("Chance(%v) = %v, want %v", x, got, want)
		}
	}
}

func TestEncodingKeepsTheWeights(t *testing.T) {
	n := randomNetwork(rand.New(rand.NewPCG(3, 4)))
	data := n.Encode()
	decoded, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	for i := range n {
		for j, want := range &n[i] {
			if got := decoded[i][j]; math.Abs(float64(got-want)) > unit/2 {
				t.Fatalf("row %d, weight %d: %v came back as %v", i, j, want, got)
			}
		}
	}
	if _, err := Decode(data[2:]); err == nil {
		t.Error("a short file was accepted")
	}
}
