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
		// before[i][pool] is the chance that every vase before stage i ends above the count, and that they leave that pool.
		before := [][]float64{{1}}
		for i, s := range stages {
			next := make([]float64, len(s.takes))
			for left, chance := range before[i] {
				pool := left + s.joining
				for taken := max(count+1-s.known, 0); chance > negligible && taken < len(s.takes[pool]); taken++ {
					next[pool-taken] += float64(chance * s.takes[pool][taken])
				}
			}
			before = append(before, next)
		}
		// after[pool] is the chance that every later vase ends above the count, if it is left that pool.
		after := slices.Repeat([]float64{1}, lost+1)
		for i, s := range slices.Backward(stages) {
			earlier := make([]float64, len(before[i]))
			for left := range earlier {
				pool, level := left+s.joining, count-s.known
				takes := s.takes[pool]
				if level >= 0 && level < len(takes) {
					chances[s.vase] += float64(before[i][left] * takes[level] * after[pool-level])
				}
				for taken := max(level+1, 0); taken < len(takes); taken++ {
					earlier[left] += float64(takes[taken] * after[pool-taken])
				}
			}
			after = earlier
		}
		if after[0] < negligible {
			break // some vase is as good as sure to end no higher than this
		}
	}
	return chances
}
