// Command calibrate fits search.Fitted. It hands positions of all kinds over to the strongest strategy, and finds the
// lift that best turns the coach's playouts into the scores that followed. It takes about a minute.
package main

import (
	"fmt"
	"math"

	"tiltyard/games/candy/internal/search"
)

func main() {
	var bySize [][]sample
	var all []sample
	for _, run := range []struct{ size, games int }{{3, 100}, {4, 100}, {5, 120}, {7, 80}, {10, 130}, {12, 24}} {
		samples := collect(run.size, run.games)
		bySize, all = append(bySize, samples), append(all, samples...)
	}
	lift := fit(all)
	fmt.Printf("%+.3v\n", lift)
	for _, samples := range bySize {
		mean, square := misses(lift, samples)
		fmt.Printf("%3d cells, %d positions: play beat the forecast by %.0f ± %.0f\n",
			samples[0].cells, len(samples), mean, math.Sqrt(square/float64(len(samples))))
	}
}

// misses gives the mean, and the mean square, of what play scored beyond the forecast.
func misses(lift search.Lift, samples []sample) (mean, square float64) {
	for _, s := range samples {
		miss := s.real - lift.Apply(s.raw, s.cells, s.empties)
		mean, square = mean+miss, square+miss*miss
	}
	return mean / float64(len(samples)), square / float64(len(samples))
}

// fit finds the least squares by moving one number at a time, in ever smaller steps.
func fit(samples []sample) (lift search.Lift) {
	_, least := misses(lift, samples)
	for step := 0.25; step > 1e-4; {
		before := least
		for _, number := range []*float64{&lift.Gain, &lift.Early, &lift.Small, &lift.Level} {
			for _, change := range []float64{step, -step} {
				kept := *number
				*number += change
				if _, square := misses(lift, samples); square < least {
					least = square
				} else {
					*number = kept
				}
			}
		}
		if least == before {
			step /= 2
		}
	}
	return lift
}
