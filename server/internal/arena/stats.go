package arena

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// alpha is the chance that an interval misses, or that a run calls any difference significant that is only luck.
const alpha = 0.05

var z = distuv.UnitNormal.Quantile(1 - alpha/2)

// Interval is a 95% confidence interval: its low end and its high end.
type Interval [2]float64

// maxValues bounds the memory of a sample, since a run may have millions of seeds and hundreds of pairs.
const maxValues = 256

// sample sums up one number for each seed. Seeds are the only things in a run that are independent: the games on one
// seed share its deal.
type sample struct {
	n               int
	sum             float64
	values, weights []float64
	above, below    int // how many are more than 0, and less
}

func (s *sample) add(x float64) {
	if len(s.values) == maxValues { // two values with the same weight, mean and variance can stand for them all
		mean, variance := stat.PopMeanVariance(s.values, s.weights)
		deviation, half := math.Sqrt(max(variance, 0)), float64(s.n)/2
		s.values, s.weights = append(s.values[:0], mean-deviation, mean+deviation), append(s.weights[:0], half, half)
	}
	s.n, s.sum, s.values, s.weights = s.n+1, s.sum+x, append(s.values, x), append(s.weights, 1)
	if x > 0 {
		s.above++
	} else if x < 0 {
		s.below++
	}
}

// mean comes from the sum, which is exact, so that 904 wins of 1,000 are 0.904 in JSON and equal totals differ by 0.
func (s *sample) mean() float64 { return s.sum / float64(max(s.n, 1)) }

// standardError is 0 for fewer than two values.
func (s *sample) standardError() float64 {
	if s.n < 2 {
		return 0
	}
	return stat.StdErr(math.Sqrt(max(stat.Variance(s.values, s.weights), 0)), float64(s.n))
}

func (s *sample) student() distuv.StudentsT { return distuv.StudentsT{Sigma: 1, Nu: float64(s.n - 1)} }

// meanInterval is Student's, cut to the values that a mean can have. One seed has none.
func (s *sample) meanInterval(least, most float64) *Interval {
	if s.n < 2 {
		return nil
	}
	margin := s.student().Quantile(1-alpha/2) * s.standardError()
	return &Interval{max(s.mean()-margin, least), min(s.mean()+margin, most)}
}

// rateInterval is Wilson's, for a sample of the shares won of so many games on each seed. Those games count as however
// many independent ones would vary as much, which is at least one and at most all of them.
func (s *sample) rateInterval(games int) *Interval {
	if s.n == 0 {
		return nil
	}
	p, n := s.mean(), float64(s.n)
	if spread := p * (1 - p); spread > 0 && s.n > 1 {
		n *= min(max(spread/max(stat.PopVariance(s.values, s.weights), 0), 1), float64(games))
	}
	centre, margin := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	// Rounding must not leave a rate of 0 or 1 outside its own interval.
	return &Interval{min(max((centre-margin)/(1+z*z/n), 0), p), max(min((centre+margin)/(1+z*z/n), 1), p)}
}

// signInterval is Tango's score interval, for a sample of differences that are each 1, 0 or -1.
func (s *sample) signInterval() *Interval {
	if s.n == 0 {
		return nil
	}
	n, above, below := float64(s.n), float64(s.above), float64(s.below)
	plausible := func(d float64) bool {
		b, c := (2*n-above+below)*d-above-below, -below*d*(1-d)
		q := (math.Sqrt(max(b*b-8*n*c, 0)) - b) / (4 * n) // the likeliest chance of a -1, were the mean d
		return math.Abs(above-below-n*d) <= z*math.Sqrt(n*(2*q+d*(1-d)))
	}
	edge := func(outside float64) float64 {
		inside := (above - below) / n
		for range 50 {
			if middle := (inside + outside) / 2; plausible(middle) {
				inside = middle
			} else {
				outside = middle
			}
		}
		return inside
	}
	return &Interval{edge(-1), edge(1)}
}

// signTest is the exact two-sided p-value for differences being as often above 0 as below: McNemar's test.
func (s *sample) signTest() float64 {
	if s.above == s.below {
		return 1
	}
	coin := distuv.Binomial{N: float64(s.above + s.below), P: 0.5}
	return min(2*coin.CDF(float64(min(s.above, s.below))), 1)
}

// tTest is the two-sided p-value for a mean difference of 0. Where all are equal it has no answer, and signs decide.
func (s *sample) tTest() float64 {
	if s.standardError() == 0 {
		return s.signTest()
	}
	return 2 * s.student().CDF(-math.Abs(s.mean())/s.standardError())
}

// pairTally sums up two players' results on the same seeds.
type pairTally struct {
	differences sample
	sums        [2]float64
	fractions   bool // some difference is a part of a win, as after an unfinished duel, and so more than a sign
}

func (t *pairTally) add(a, b float64) {
	t.differences.add(a - b)
	t.sums[0], t.sums[1], t.fractions = t.sums[0]+a, t.sums[1]+b, t.fractions || a != b && math.Abs(a-b) < 1
}

// result leaves it to the caller to say what is significant. Most is the highest score that there can be.
func (t *pairTally) result(points bool, most float64) Paired {
	d, n := &t.differences, float64(max(t.differences.n, 1))
	p := Paired{
		Means: [2]float64{t.sums[0] / n, t.sums[1] / n}, Difference: d.mean(), Ahead: d.above, Level: d.n - d.above - d.below, Behind: d.below,
	}
	if points || t.fractions {
		p.Interval, p.P = d.meanInterval(-most, most), d.tTest()
	} else {
		p.Interval, p.P = d.signInterval(), d.signTest()
	}
	return p
}

// holm says which p-values are significant, allowing for how many there are, by Holm's method.
func holm(ps []float64) []bool {
	significant, order := make([]bool, len(ps)), indexes(len(ps))
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(ps[a], ps[b]) })
	for rank, i := range order {
		if ps[i] >= alpha/float64(len(ps)-rank) {
			break
		}
		significant[i] = true
	}
	return significant
}

func indexes(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}
