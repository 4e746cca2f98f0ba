package nim

import (
	"slices"

	"tiltyard/games"
)

func xor(piles []games.Int) (sum games.Int) {
	for _, pile := range piles {
		sum ^= pile
	}
	return sum
}

// won reports whether the player to move wins with best play. Misère play differs from normal play only once no pile
// is above 1, and there the two are opposites.
func won(piles []games.Int, misere bool) bool {
	if misere && slices.Max(piles) <= 1 {
		return xor(piles) == 0
	}
	return xor(piles) != 0
}

// winningTake is the number of stones to take from a pile to leave a lost position, or 0. No pile has two such takes.
func winningTake(v View, pile int) games.Int {
	others := slices.Clone(v.Piles)
	others[pile] = 0
	leave := xor(others)
	if v.Misere && slices.Max(others) <= 1 {
		leave ^= 1
	}
	return max(v.Piles[pile]-leave, 0)
}
