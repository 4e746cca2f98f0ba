package nim

import "tiltyard/games"

// Maths is what the coach works out about a position.
type Maths struct {
	Xor games.Int `json:"xor"`
	Won bool      `json:"won"` // by the player to move
	// Ending is set in a misère game once at most one pile is above 1. A winning move then leaves an XOR of 1, not 0.
	Ending bool   `json:"ending"`
	Wins   []Take `json:"wins"` // every winning move
}

func maths(v View, _ games.Thinking) any {
	m := Maths{Xor: xor(v.Piles), Ending: ending(v)}
	for _, win := range winningMoves(v) {
		m.Won, m.Wins = true, append(m.Wins, Take{Seat: v.Turn, Pile: win.Pile, Count: win.Count})
	}
	return m
}
