package schnitzel

import "tiltyard/games"

// period is what a round takes when the second player answers n with m-1, n+1 with m-2, and so on. Within each period,
// m-1 won amounts are followed by n lost ones.
func period(v View) games.Int { return v.N + v.M - 1 }

func remainder(v View) games.Int { return v.Left % period(v) }

// won reports whether the player to move wins with best play.
func won(v View) bool {
	r := remainder(v)
	return 1 <= r && r < v.M
}

// winningTakes is the least and the most that keep a won position: they leave one of the n lost amounts below it.
func winningTakes(v View) (least, most games.Int) {
	least, most = v.Allowed()
	r := remainder(v)
	return max(least, r), min(most, r+v.N-1)
}
