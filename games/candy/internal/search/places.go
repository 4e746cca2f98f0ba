package search

import "tiltyard/games/candy/internal/lanes"

// placeSums has a total for each place where the next candy may land, by its rank, or for each pool of places.
type placeSums [lanes.MaxCells]int64

func (sums *placeSums) add(places *[lanes.Width]uint8, squares *lanes.Squares) {
	for lane, place := range places {
		sums[place] += int64(squares[lane])
	}
}

// pooled adds up the places of each pool.
func (sums *placeSums) pooled(pools []int) (totals placeSums) {
	for place, pool := range pools {
		totals[pool] += sums[place]
	}
	return totals
}

// places lists where the next candy lands in each lane of a batch.
func (s *searcher) places(batch int) *[lanes.Width]uint8 {
	return (s.futures + lanes.Futures(batch)).Ranks(max(s.empties(), 1)).Lanes()
}

// raggedEmpties is the most empty cells at which the box is too ragged to pool places across its lines.
const raggedEmpties = 24

// pools sorts the places into those that lead to the same box, or nearly so, after a plan's first two tilts. Those are
// the places in one line of the second tilt, and pooling their playouts gives a far steadier mean than each has alone.
func (p *Position) pools(plan []lanes.Tilt) (pools []int) {
	first, second := plan[p.turn()], plan[min(p.Landed, len(plan)-1)]
	for line, empties := range p.emptiesByLine(first) {
		for depth := range empties {
			switch {
			case first.Parallel(second):
				pools = append(pools, line)
			case p.empties() > raggedEmpties:
				pools = append(pools, depth)
			default:
				pools = append(pools, len(pools))
			}
		}
	}
	return pools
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

// evidence is the number of playouts from one pool that count for as much as a plan's overall mean.
const evidence = 250

// assign gives each place the plan that has done best there in so many batches, since the second tilt is chosen after
// the next candy has landed. A plan's mean in a pool is drawn toward its overall mean, or else the best would mostly be
// the luckiest.
func (s *surveyor) assign(runners []*runner, batches int) (chosen [lanes.MaxCells]int) {
	var landings placeSums
	for batch := range batches {
		for _, place := range s.places(batch) {
			landings[place]++
		}
	}
	var best [lanes.MaxCells]float64
	for i, u := range runners {
		pools, prior := s.pools(u.plan), evidence*float64(u.sum)/float64(batches*lanes.Width)
		sums, counts := s.byPlace[u].pooled(pools), landings.pooled(pools)
		for place, pool := range pools {
			if mean := (float64(sums[pool]) + prior) / (float64(counts[pool]) + evidence); mean > best[place] {
				chosen[place], best[place] = i, mean
			}
		}
	}
	return chosen
}
