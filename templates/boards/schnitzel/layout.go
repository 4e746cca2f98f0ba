package schnitzel

import (
	"fmt"
	"math"
	"strings"

	"tiltyard/games"
	"tiltyard/games/schnitzel"
)

const (
	// mostLoose is the most that stay a finger wide on a phone. A larger pile is drawn as a number line.
	mostLoose = 40
	// mostShort is the largest amount that fits wherever a label is wanted.
	mostShort = 999_999

	pitchX, pitchY = 92, 72   // from one schnitzel to the next, before scaling
	wellX, wellY   = 272, 212 // the radii of the oval that they must stay in

	lineStart, lineLength = 42, 516
)

// arrange lays count schnitzels in centred rows about (0, 0), in reading order. It takes the number of rows
// that lets them be largest, and returns the scale at which they fill the platter.
func arrange(count int) (spots [][2]int, scale float64) {
	var best []int
	for height := 1; height <= count; height++ {
		if rows, fit := fillRows(count, height); fit > scale {
			best, scale = rows, fit
		}
	}
	for y, length := range best {
		for x := range length {
			spots = append(spots, [2]int{(2*x + 1 - length) * pitchX / 2, (2*y + 1 - len(best)) * pitchY / 2})
		}
	}
	return spots, min(scale, 2.4)
}

// fillRows puts each schnitzel in the row that then sticks out least.
func fillRows(count, height int) (rows []int, scale float64) {
	rows = make([]int, height)
	reach := func(y int) float64 {
		outer := math.Abs(float64(2*y+1-height))/2 + 0.35
		return math.Hypot((float64(rows[y])/2+0.4)*pitchX/wellX, outer*pitchY/wellY)
	}
	for range count {
		best := 0
		for y := range rows {
			if reach(y) < reach(best) {
				best = y
			}
		}
		scale = 1 / reach(best)
		rows[best]++
	}
	return rows, scale
}

// along is where an amount lies on the number line, which counts down from k to 0.
func along(v schnitzel.View, amount games.Int) float64 {
	return lineStart + lineLength*float64(v.K-amount)/float64(v.K)
}

// roundAmounts are round amounts to mark on a number line from k to 0, with at most so many steps between them.
func roundAmounts(k, steps games.Int) (ticks []games.Int) {
	step := games.Int(1)
	for i := 0; k/step > steps; i++ {
		step *= [2]games.Int{5, 2}[i%2]
	}
	for amount := games.Int(0); amount <= k; amount += step {
		ticks = append(ticks, amount)
	}
	return ticks
}

// edgeRadius is the distance from a schnitzel's middle to its crinkled edge, about 1, for each of a few cuts.
func edgeRadius(cut int, angle float64) float64 {
	phase := float64(cut)*2.1 + 0.6
	return 1 + 0.055*math.Sin(3*angle+phase) + 0.025*math.Sin(5*angle+2*phase) + 0.02*math.Sin(13*angle+phase) +
		0.014*math.Sin(29*angle)
}

func cutPoint(cut int, angle, share float64) string {
	r := share * edgeRadius(cut, angle)
	return fmt.Sprintf("%.1f %.1f", 43*r*math.Cos(angle), 30*r*math.Sin(angle))
}

func outline(cut int) string {
	points := make([]string, 96)
	for i := range points {
		points[i] = cutPoint(cut, 2*math.Pi*float64(i)/float64(len(points)), 1)
	}
	return "M" + strings.Join(points, " ") + "Z"
}

// crumbs is a path of dots, scattered evenly over a cut. Each layer scatters them differently.
func crumbs(cut, layer, dots int) string {
	var path strings.Builder
	for i := range dots {
		angle := float64(i)*2.4 + float64(layer) + 0.5*math.Sin(float64(i*i+layer))
		fmt.Fprintf(&path, "M%sh.%d", cutPoint(cut, angle, 0.95*math.Sqrt((float64(i)+0.5)/float64(dots))), 1+i%9)
	}
	return path.String()
}
