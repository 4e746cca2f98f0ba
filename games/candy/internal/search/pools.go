package search

import (
	"slices"

	"tiltyard/games/candy/internal/lanes"
)

// pools sorts the places where the next candy may land into those that lead to the same box, or nearly so, after a
// plan's first two tilts. Those are the places in one line of the second tilt, and pooling their playouts gives a far
// steadier mean than each has alone.
type pools struct {
	of       [256]uint8 // by rank
	landings []int64    // scratch space, by pool
}

// raggedEmpties is the most empty cells at which the box is too ragged to pool places across its lines.
const raggedEmpties = 24

func (r *race) poolsFor(plan []lanes.Tilt) *pools {
	first, second := plan[r.turn()], plan[min(r.Landed, len(plan)-1)]
	known := &r.pools[first][second/2]
	if *known != nil {
		return *known
	}
	p := &pools{landings: make([]int64, max(r.Size, min(raggedEmpties, len(r.landings))))}
	rank := 0
	for line, empties := range r.emptiesByLine(first) {
		for depth := range empties {
			switch {
			case first.Parallel(second):
				p.of[rank] = uint8(line)
			case r.empties() > raggedEmpties:
				p.of[rank] = uint8(depth)
			default:
				p.of[rank] = uint8(rank)
			}
			rank++
		}
	}
	*known = p
	return p
}

// emptiesByLine counts the empty cells in each line of a tilt.
func (p *Position) emptiesByLine(t lanes.Tilt) []int {
	counts := make([]int, p.Size)
	for cell, flavour := range p.Box {
		line := cell / p.Size
		if t.Parallel(lanes.Front) {
			line = cell % p.Size
		}
		if flavour == 0 {
			counts[line]++
		}
	}
	return counts
}

// bestByPlace is what a team's plans are worth together. The second tilt is chosen after the next candy has landed, so
// each landing place gets the plan that suits it best. A plan's mean in a pool is drawn toward its overall mean, or
// else the best would mostly be the luckiest.
func (r *race) bestByPlace(runners []*runner) float64 {
	var best, means [lanes.MaxCells]float64
	var counted []*pools
	prior := r.Evidence / float64(r.batches*lanes.Width)
	for _, u := range runners {
		if !slices.Contains(counted, u.pools) {
			counted = append(counted, u.pools)
			clear(u.pools.landings)
			for place, landings := range r.landings {
				u.pools.landings[u.pools.of[place]] += landings
			}
		}
		for pool, landings := range u.pools.landings {
			means[pool] = (float64(u.byPool[pool]) + float64(prior*float64(u.sum))) / (float64(landings) + r.Evidence)
		}
		for place, pool := range u.pools.of[:len(r.landings)] {
			if means[pool] > best[place] {
				best[place] = means[pool]
			}
		}
	}
	var sum float64
	for _, mean := range best[:len(r.landings)] {
		sum += mean
	}
	return sum / float64(len(r.landings))
}
