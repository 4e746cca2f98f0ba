package candy

import (
	"slices"
	"time"

	"tiltyard/games"
)

// monteCarlo plays the same random futures by the rule after each tilt, and takes the tilt with the best total.
func monteCarlo(v View, t games.Thinking) games.Choice[tilt] {
	n, start := len(v.flavours), v.flavourBox()
	moves := n - v.landed + 1
	deadline := time.Now().Add((t.Budget.Time*9/10 - t.Spent) / time.Duration(moves))
	var totals [len(tiltLetters)]int64
	places := make([]int, n)
	for rounds := int64(1); ; rounds++ {
		for candy := v.landed; candy < n; candy++ {
			places[candy] = 1 + t.Rand.IntN(n-candy)
		}
		for first := range totals {
			b := start
			b.tilt(tilt(first))
			for candy := v.landed; candy < n; candy++ {
				b.place(places[candy], v.flavours[candy])
				b.tilt(ruleTilt(v.flavours, candy))
			}
			totals[first] += b.squares()
		}
		if count := t.Budget.Playouts; (count > 0 && rounds*int64(len(totals)*n) >= count) || (count <= 0 && time.Now().After(deadline)) {
			return games.Choice[tilt]{Move: tilt(slices.Index(totals[:], slices.Max(totals[:])))}
		}
	}
}
