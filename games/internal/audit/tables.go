package audit

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/lottery"
)

// Candy is the table for a box of a size. A blunder loses a twentieth of the perfect score.
func Candy(size int) (*Table, error) {
	params, err := candy.Game.Params(fmt.Appendf(nil, `{"size":%d}`, size))
	cells := size * size
	return &Table{
		game: candy.Game, params: params, blunder: 50_000, replays: 32, strong: int64(15_000 * cells), hasty: int64(2_000 * cells),
		redeal: func(input []int, moves []string, dice *rand.Rand) []int {
			// The flavours are known, and the places of the candies that have landed.
			other := slices.Clone(input[:min(len(input), cells+len(moves)+1)])
			for len(other) < cells {
				other = append(other, 1+dice.IntN(3))
			}
			for len(other) < 2*cells {
				other = append(other, 1+dice.IntN(2*cells-len(other)))
			}
			return other
		},
		when:  func(dice *rand.Rand) int { return dice.IntN(cells - 1) },
		plant: func(_ games.Position, dice *rand.Rand) string { return string("FBLR"[dice.IntN(4)]) },
	}, err
}

// lateNights is how near the end a lottery's blunder is planted. Earlier, strong play makes up for any one move.
const lateNights = 8

// Lottery is the table for so many vases and players. A planted move is a look, the player's own number or any other,
// in one of the three emptiest vases, and a blunder loses one game in five.
func Lottery(vases, players int) (*Table, error) {
	params, err := lottery.Game.Params(fmt.Appendf(nil, `{"vases":%d,"players":%d}`, vases, players))
	return &Table{
		game: lottery.Game, params: params, blunder: 0.2, replays: 64, strong: 1, hasty: 1,
		redeal: func(input []int, moves []string, dice *rand.Rand) []int {
			lookedOn := map[string]int{}
			for ply, move := range moves {
				if vase, look := strings.CutSuffix(move, " 0"); look {
					lookedOn[vase] = ply + 1
				}
			}
			// A token that was seen stays where it is, and any other goes where it would not have been seen.
			seen := func(token, vase int) bool { return lookedOn[strconv.Itoa(vase)] >= token }
			other := make([]int, players-1)
			for i := range other {
				if input != nil && seen(i+1, input[i]) {
					other[i] = input[i]
					continue
				}
				for other[i] == 0 || seen(i+1, other[i]) {
					other[i] = 1 + dice.IntN(vases)
				}
			}
			return other
		},
		when: func(dice *rand.Rand) int { return players - 1 - dice.IntN(min(lateNights, players)) },
		plant: func(p games.Position, dice *rand.Rand) string {
			truth := p.Reveal().Value().(lottery.View)
			order := dice.Perm(vases)
			slices.SortStableFunc(order, func(a, b int) int { return len(truth.Opened.Tokens[a]) - len(truth.Opened.Tokens[b]) })
			token := []int{players, 1 + dice.IntN(players), 0}[dice.IntN(3)]
			if truth.Day == players {
				token = players
			}
			return fmt.Sprint(1+order[dice.IntN(min(3, vases))], token)
		},
	}, err
}
