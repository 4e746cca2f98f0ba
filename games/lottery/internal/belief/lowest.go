package belief

import "slices"

// stage is one vase's turn to take its tokens out of the pool of those not found.
type stage struct {
	vase, known int
	joining     int         // the tokens that join the pool first: this is the first vase that they may be in
	takes       [][]float64 // by the size of the pool, the chance of each number that the vase takes
}

// stages orders the vases from the one last looked into. Each token may then be in all the vases from some stage on,
// each as likely, so a vase takes each token of the pool with a chance of one in the number of vases left.
func (b *Belief) stages(vases []Vase) (stages []stage, lost int) {
	for i, v := range vases {
		stages = append(stages, stage{vase: i, known: v.Known})
	}
	slices.SortStableFunc(stages, func(s, t stage) int { return vases[t.vase].LookedOn - vases[s.vase].LookedOn })
	token := b.Players - 1
	for i := range stages {
		s := &stages[i]
		for ; token > vases[s.vase].LookedOn; token-- {
			if !b.found[token] {
				s.joining++
			}
		}
		lost += s.joining
		s.takes = [][]float64{{1}}
		for pool := range lost {
			s.takes = append(s.takes, oneMore(slices.Clone(s.takes[pool]), 1/float64(len(stages)-i)))
		}
	}
	return stages, lost
}

// Lowest gives each vase's chance of being alone in holding the fewest tokens at the draw, if only the other players
// add to them. Unlike [Emptiest] it is exact: it knows that a token in one vase is not in another.
func (b *Belief) Lowest(vases []Vase) []float64 {
	stages, lost := b.stages(vases)
	chances, total, least := make([]float64, len(vases)), lost, vases[0].Known
	for _, v := range vases {
		total, least = total+v.Known, min(least, v.Known)
	}
	for count := least; count*len(vases) < total; count++ {
		// after[i][pool] is the chance that every vase from stage i on ends above the count, given the pool left to it.
		after := make([][]float64, len(stages)+1)
		after[len(stages)] = slices.Repeat([]float64{1}, lost+1)
		for i, s := range slices.Backward(stages) {
			after[i] = make([]float64, lost+1)
			for pool := s.joining; pool < len(s.takes); pool++ {
				for taken := max(count+1-s.known, 0); taken < len(s.takes[pool]); taken++ {
					after[i][pool-s.joining] += float64(s.takes[pool][taken] * after[i+1][pool-taken])
				}
			}
		}
		// before[pool] is the chance that every vase so far ends above the count, and leaves that pool.
		before := []float64{1}
		for i, s := range stages {
			next := make([]float64, len(s.takes))
			for left, chance := range before {
				pool := left + s.joining
				for taken := max(count-s.known, 0); chance > 0 && taken < len(s.takes[pool]); taken++ {
					if both := float64(chance * s.takes[pool][taken]); s.known+taken == count {
						chances[s.vase] += float64(both * after[i+1][pool-taken])
					} else {
						next[pool-taken] += both
					}
				}
			}
			before = next
		}
	}
	return chances
}
