package lanes

import (
	"math"
	"math/rand/v2"
	"testing"
)

func randomLayer(dice *rand.Rand) *Layer {
	layer := new(Layer)
	for i := range layer {
		for j := range Width {
			if dice.IntN(8) > 0 {
				layer[i][j] = float32(dice.NormFloat64())
			}
		}
	}
	return layer
}

func TestTheFastPathsEqualThePlainOnes(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for round := range 200 {
		layer, terms := randomLayer(dice), make([]Term, round%40)
		for i := range terms {
			terms[i] = Term{uint32(dice.IntN(len(layer))), float32(dice.NormFloat64())}
		}
		fast, plain := layer[0], layer[0]
		Gather(&fast, layer[:], terms)
		if gatherPlain(&plain, layer[:], terms); fast != plain {
			t.Fatalf("Gather gave %v, want %v", fast, plain)
		}
		in := fast
		if round == 0 {
			in = Row{}
		}
		Forward(&fast, layer, &in)
		if forwardPlain(&plain, layer, &in); fast != plain {
			t.Fatalf("Forward gave %v, want %v", fast, plain)
		}
		if got, want := Dot(&in, &layer[1]), dotPlain(&in, &layer[1]); got != want {
			t.Fatalf("Dot gave %v, want %v", got, want)
		}
	}
}

func TestForwardAgainstItsDefinition(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	layer, in := randomLayer(dice), randomLayer(dice)[0]
	var out Row
	Forward(&out, layer, &in)
	for j, got := range out {
		sum := float64(layer[Width][j])
		for i, x := range in {
			sum += max(float64(x), 0) * float64(layer[i][j])
		}
		if math.Abs(float64(got)-max(sum, 0)) > 1e-4 {
			t.Errorf("output %d is %v, want %v", j, got, max(sum, 0))
		}
	}
}

func TestGatherRefusesARowOutsideTheTable(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("it read past the end of the table")
		}
	}()
	Gather(new(Row), make([]Row, 2), []Term{{1, 1}, {2, 1}})
}

func BenchmarkForward(b *testing.B) {
	layer := randomLayer(rand.New(rand.NewPCG(1, 2)))
	for name, forward := range map[string]func(*Row, *Layer, *Row){"fast": Forward, "plain": forwardPlain} {
		b.Run(name, func(b *testing.B) {
			var out Row
			for b.Loop() {
				forward(&out, layer, &layer[0])
			}
		})
	}
}
