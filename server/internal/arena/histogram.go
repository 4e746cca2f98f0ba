package arena

import (
	"maps"
	"slices"
)

const (
	maxBins  = 26   // in a finished histogram
	fineBins = 1000 // while it is being counted
)

// Histogram counts values in bins of equal width that all entrants share.
type Histogram struct {
	// Set is 0 if the values are scores. A game that is only won or lost has no spread of scores, so there a value is
	// the number of wins in a set of this many games on seeds in a row.
	Set    int     `json:"set,omitempty"`
	Low    int64   `json:"low"` // the least value of the first bin
	Width  int64   `json:"width"`
	Counts [][]int `json:"counts"` // by entrant, then bin
}

// bins counts values whose range is not known beforehand, in bounded memory. No score is below 0.
type bins struct {
	entrants int
	width    int64 // a power of ten
	counts   map[int64][]int
}

func (b *bins) add(entrant int, value int64) {
	if b.counts == nil {
		b.width, b.counts = 1, map[int64][]int{}
	}
	b.row(value / b.width)[entrant]++
	if len(b.counts) > fineBins {
		*b = b.widened(10)
	}
}

func (b *bins) row(bin int64) []int {
	if b.counts[bin] == nil {
		b.counts[bin] = make([]int, b.entrants)
	}
	return b.counts[bin]
}

func (b *bins) widened(factor int64) bins {
	wide := bins{b.entrants, b.width * factor, map[int64][]int{}}
	for bin, counts := range b.counts {
		for entrant, count := range counts {
			wide.row(bin / factor)[entrant] += count
		}
	}
	return wide
}

// histogram has the narrowest bins of a round width that fit. It is nil while nothing is counted.
func (b *bins) histogram() *Histogram {
	filled := slices.Sorted(maps.Keys(b.counts))
	if len(filled) == 0 {
		return nil
	}
	for power := int64(1); ; power *= 10 {
		for _, factor := range []int64{power, 2 * power, 5 * power} {
			first, last := filled[0]/factor, filled[len(filled)-1]/factor
			if last-first >= maxBins {
				continue
			}
			wide := b.widened(factor)
			h := &Histogram{Low: first * wide.width, Width: wide.width, Counts: make([][]int, b.entrants)}
			for bin := first; bin <= last; bin++ {
				for entrant, count := range wide.row(bin) {
					h.Counts[entrant] = append(h.Counts[entrant], count)
				}
			}
			return h
		}
	}
}
