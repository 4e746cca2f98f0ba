package policy

import (
	"math"
	"math/rand/v2"
	"testing"

	"tiltyard/games/candy/internal/lanes"
)

func worth(table *Table, roles []uint8, plan []lanes.Tilt, h History) (sum int) {
	for turn, t := range plan[:len(roles)-1] {
		for _, row := range RowsAt(roles, turn) {
			sum += int(table[row][h.Edge(t)]) * Unit
		}
		h = h.After(t)
	}
	return sum
}

func TestGuideAgreesWithTryingEveryPlan(t *testing.T) {
	const candies = 7
	dice, guide := rand.New(rand.NewPCG(1, 1)), new(Guide)
	for range 20 {
		roles, plan, h := make([]uint8, candies), make([]lanes.Tilt, candies), History(dice.IntN(histories))
		for i := range roles {
			roles[i] = uint8(1 + dice.IntN(3))
		}
		byFirst := [lanes.Tilts]int{math.MinInt, math.MinInt, math.MinInt, math.MinInt}
		for code := range 1 << (2 * (candies - 1)) {
			for i := range plan {
				plan[i] = lanes.Tilt(code >> (2 * i) & 3)
			}
			byFirst[plan[0]] = max(byFirst[plan[0]], worth(Learned(), roles, plan, h))
		}
		guide.Solve(Learned(), roles, 0)
		guide.Follow(plan, 0, h)
		got := worth(Learned(), roles, plan, h)
		for first, best := range byFirst {
			if regret := guide.Regret(0, h, lanes.Tilt(first)); regret < 0 || got-regret != best {
				t.Errorf("%d: the plan is worth %d, and tilt %d regrets %d, but can reach %d", roles, got, first, regret, best)
			}
		}
	}
}

func TestHistoryRemembersTheCornerThroughARunOfParallelTilts(t *testing.T) {
	after := func(first lanes.Tilt) History {
		h := History(0).After(first)
		for i := range 9 {
			h = h.After(lanes.Tilt(i % 2))
		}
		return h
	}
	if after(lanes.Left) == after(lanes.Right) {
		t.Error("the last tilt across was forgotten")
	}
}
