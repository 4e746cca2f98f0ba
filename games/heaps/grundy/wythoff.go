package grundy

import (
	"math/big"
	"math/bits"
	"sync"
)

// MaxWythoff is the largest size at which the values of Wythoff's game are known. Whether one is 0 is known at any size.
const MaxWythoff = 1000

// WythoffValue is the value of Wythoff's two heaps, neither of which is above [MaxWythoff].
func WythoffValue(x, y int64) int64 { return int64(wythoffValues()[x][y]) }

var wythoffValues = sync.OnceValue(func() *[MaxWythoff + 1][MaxWythoff + 1]uint16 {
	const side = MaxWythoff + 1
	type set [3*side/64 + 1]uint64 // a square has fewer than 3·side options
	values, ranks, diagonals := new([side][side]uint16), make([]set, side), make([]set, 2*side)
	for x := range side {
		var file set
		for y := range side {
			rank, diagonal, word := &ranks[y], &diagonals[side+x-y], 0
			for ^(file[word] | rank[word] | diagonal[word]) == 0 {
				word++
			}
			bit := bits.TrailingZeros64(^(file[word] | rank[word] | diagonal[word]))
			values[x][y] = uint16(64*word + bit)
			file[word] |= 1 << bit
			rank[word] |= 1 << bit
			diagonal[word] |= 1 << bit
		}
	}
	return values
})

// golden is ⌊kφ⌋, exactly: (k + ⌊√(5k²)⌋) / 2.
func golden(k int64) int64 {
	root := big.NewInt(k)
	root.Sqrt(root.Mul(root, big.NewInt(5*k)))
	return (k + root.Int64()) / 2
}

// partner is the other size of the one lost position that has this size. The lost positions are (⌊kφ⌋, ⌊kφ⌋ + k) and
// their mirror images, and each size is in exactly one.
func partner(size int64) int64 {
	below := golden(size) - size // ⌊size/φ⌋
	if golden(below+1) == size {
		return size + below + 1
	}
	return golden(size+1) - (size + 1)
}

// WythoffLost reports whether the value of Wythoff's two heaps is 0, for sizes up to 10¹⁸.
func WythoffLost(x, y int64) bool { return partner(x) == y }

// WythoffWins lists the lost positions that one move reaches, for sizes up to 10¹⁸. There are at most three.
func WythoffWins(x, y int64) (lost [][2]int64) {
	if to := partner(y); to < x {
		lost = append(lost, [2]int64{to, y})
	}
	if to := partner(x); to < y {
		lost = append(lost, [2]int64{x, to})
	}
	if steps := min(x, y) - golden(max(x-y, y-x)); steps > 0 {
		lost = append(lost, [2]int64{x - steps, y - steps})
	}
	return lost
}
