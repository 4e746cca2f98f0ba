package candy

import (
	"bytes"
	"encoding/json"
	"slices"
)

// View is what the player knows: the box and every flavour, but not where the coming candies will land.
// Candies are numbered from 1 in the order of their arrival, and cells from 0, row by row from the top left.
type View struct {
	box      box     // holds candy numbers
	flavours []uint8 // by candy, counted from 0
	landed   int
	tilts    int
	last     tilt
	places   []int // only in the all-seeing view
}

func (v View) land(rank int) View {
	v.landed++
	v.box.place(rank, uint8(v.landed))
	return v
}

func (v View) tilt(t tilt) View {
	v.box.tilt(t)
	v.tilts++
	v.last = t
	return v
}

// flavourBox is the box with each candy's flavour in place of its number.
func (v View) flavourBox() box {
	for i, candy := range v.box.cells[:len(v.flavours)] {
		if candy != 0 {
			v.box.cells[i] = v.flavours[candy-1]
		}
	}
	return v.box
}

// Size is the number of cells along a side of the box.
func (v View) Size() int { return v.box.size }

// Landed is the number of candies in the box, and so the number of the newest.
func (v View) Landed() int { return v.landed }

// Flavour is a candy's flavour, from 1 to 3, whether or not it has landed.
func (v View) Flavour(candy int) int { return int(v.flavours[candy-1]) }

// Cell is the cell that a candy is on, or -1 if it has not landed.
func (v View) Cell(candy int) int { return bytes.IndexByte(v.box.cells[:], uint8(candy)) }

// LastTilt is the last move's letter, or "" before the first.
func (v View) LastTilt() string {
	if v.tilts == 0 {
		return ""
	}
	return v.last.String()
}

// Score is what the groups in the box are worth now, on the scale of the finished game.
func (v View) Score() int64 { return score(v.flavourBox().squares(), v.flavours) }

// Group is a connected set of candies of one flavour.
type Group struct {
	Flavour int
	Cells   []int
}

// Groups lists the groups in the box, the largest first.
func (v View) Groups() []Group {
	groups := slices.Grow([]Group(nil), v.landed*2/3) // about what random play leaves
	b, all := v.flavourBox(), make([]int, 0, v.landed)
	b.eachGroup(func(cells []uint8) {
		first := len(all)
		for _, cell := range cells {
			all = append(all, int(cell))
		}
		groups = append(groups, Group{int(b.cells[cells[0]]), slices.Clip(all[first:])})
	})
	slices.SortStableFunc(groups, func(a, b Group) int { return len(b.Cells) - len(a.Cells) })
	return groups
}

// MarshalJSON writes the view as the API sends it.
func (v View) MarshalJSON() ([]byte, error) {
	b := v.flavourBox()
	return json.Marshal(struct {
		Size     int     `json:"size"`
		Flavours []int   `json:"flavours"`
		Landed   int     `json:"landed"`
		Board    [][]int `json:"board"`
		Newest   int     `json:"newest"`
		Score    int64   `json:"score"`
		Places   []int   `json:"places,omitempty"`
	}{
		v.Size(), ints(v.flavours), v.landed, slices.Collect(slices.Chunk(ints(b.cells[:len(v.flavours)]), v.Size())),
		v.Cell(v.landed), v.Score(), v.places,
	})
}

func ints(small []uint8) []int {
	wide := make([]int, len(small))
	for i, n := range small {
		wide[i] = int(n)
	}
	return wide
}
