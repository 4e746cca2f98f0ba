package nim

import (
	"fmt"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/games/internal/exact"
)

// puzzle deals piles with exactly one winning move. Level 1 needs only the idea of copying. Level 2 needs the XOR of
// three piles, or now and then the ending of a misère game. Level 3 has four or five piles and four binary columns.
func puzzle(level int, like *View, stream *games.Stream) string {
	misere := level == 2 && stream.Below(5) == 0
	if like != nil {
		misere = like.Misere
	}
	endgame := misere && level == 2
	for {
		var piles []games.Int
		switch {
		case endgame:
			piles = append(slices.Repeat([]games.Int{1}, exact.Between(stream, 1, 4)), unequal(stream, 1, 3, 9)...)
		case level == 1:
			piles = unequal(stream, 2, 1, 9)
			if stream.Below(3) == 0 {
				piles = append(piles, piles[0])
			}
		case level == 2:
			piles = unequal(stream, 3, 1, 9)
		default:
			piles = unequal(stream, exact.Between(stream, 4, 5), 2, 15)
		}
		for i := range piles {
			j := stream.Below(i + 1)
			piles[i], piles[j] = piles[j], piles[i]
		}
		v := View{Piles: piles, Misere: misere}
		// Above level 1, the answer is not to leave a pair that can be copied.
		if wins := winningMoves(v); len(wins) == 1 && (level == 1 || endgame || distinct(after(v, wins[0]))) {
			return fmt.Sprintf(`{"piles":%s,"misere":%t}`, strings.ReplaceAll(fmt.Sprint(piles), " ", ","), misere)
		}
	}
}

// unequal draws piles of different sizes.
func unequal(stream *games.Stream, count, least, most int) (piles []games.Int) {
	for len(piles) < count {
		if pile := games.Int(exact.Between(stream, least, most)); !slices.Contains(piles, pile) {
			piles = append(piles, pile)
		}
	}
	return piles
}

func distinct(piles []games.Int) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(piles)))) == len(piles)
}
