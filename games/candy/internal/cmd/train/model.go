package main

import (
	"math"

	"tiltyard/games/candy/internal/lanes"
	"tiltyard/games/candy/internal/policy"
)

// A weight of the table is learned as a sum of parts. The coarser parts are shared with other phases, or with other
// histories that end alike, so that what is learned about a common case carries over to the rare ones.
var parts = [...]struct {
	phases   int     // how many neighbouring phases share it
	edgeMask int     // the bits of an edge that it tells apart
	doubt    float64 // how far from 0 it may be expected to lie, in points
}{
	{1, policy.Edges - 1, 500},
	{4, policy.Edges - 1, 1000},
	{1, 63, 700},
	{policy.Phases, 63, 1500},
	{1, 15, 1000},
}

const (
	// noise, in points, is the error to expect of one measured gain, and of the model's view of it.
	noise = 8000
	// largestMiss, in points, keeps disastrous detours from outweighing the close calls that decide a plan.
	largestMiss = 15_000
)

// part is an estimate and its variance.
type part struct{ points, variance float64 }

// term is a part that one of two plans has and the other lacks.
type term struct {
	*part
	sign float64
}

// model fits the parts with a Kalman filter that ignores covariances.
type model struct {
	parts [len(parts)][policy.Rows][policy.Edges]part
	terms []term
}

func newModel() *model {
	m := new(model)
	for kind := range parts {
		for i := range policy.Rows * policy.Edges {
			m.parts[kind][i/policy.Edges][i%policy.Edges].variance = parts[kind].doubt * parts[kind].doubt
		}
	}
	return m
}

func (m *model) part(kind, row, edge int) *part {
	const rowsInPhase = policy.Rows / policy.Phases
	phase := row / rowsInPhase
	return &m.parts[kind][row-phase%parts[kind].phases*rowsInPhase][edge&parts[kind].edgeMask]
}

// favour gives a tilt a head start in a row, whatever came before it.
func (m *model) favour(row int, t lanes.Tilt, points float64) {
	for before := range policy.History(lanes.Tilts) {
		m.part(len(parts)-1, row, before.Edge(t)).points = points
	}
}

// differ notes that, in a row, one plan takes the edge gained where another takes the edge lost.
func (m *model) differ(row, gained, lost int) {
	for kind := range parts {
		if (gained^lost)&parts[kind].edgeMask != 0 {
			m.terms = append(m.terms, term{m.part(kind, row, gained), 1}, term{m.part(kind, row, lost), -1})
		}
	}
}

// correct moves the differences noted so far toward adding up to a gain, and forgets them.
func (m *model) correct(gain float64) {
	miss, variance := gain, float64(noise*noise)
	for _, t := range m.terms {
		miss -= t.sign * t.points
		variance += t.variance
	}
	miss = min(max(miss, -largestMiss), largestMiss)
	for _, t := range m.terms {
		share := t.variance / variance
		t.points += t.sign * share * miss
		t.variance *= 1 - share
	}
	m.terms = m.terms[:0]
}

func (m *model) write(table *policy.Table) {
	for row := range table {
		for edge := range table[row] {
			var points float64
			for kind := range parts {
				points += m.part(kind, row, edge).points
			}
			table[row][edge] = int16(math.Round(points / policy.Unit))
		}
	}
}
