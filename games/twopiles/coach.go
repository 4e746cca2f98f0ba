package twopiles

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"tiltyard/games"
	"tiltyard/games/internal/exact"
	"tiltyard/games/text"
)

var coach = games.Coach[View, stack]{
	Maths:      maths,
	Hint:       exact.FromPlain(hint),
	Weigh:      weigh,
	Gauge:      gauge,
	GaugeTitle: messages.Get("gauge.title"),
	Puzzle:     puzzle,
}

// study is the plan that all the views of one game share. It is made when the coach first asks.
type study struct {
	once sync.Once
	plan *plan
}

func (v View) plan() *plan {
	if v.study == nil {
		return planFor(v, nil)
	}
	v.study.once.Do(func() { v.study.plan = newPlan(v.A, v.B) })
	return v.study.plan
}

// ending is the final totals of the mover and of the other player, if both play their best after a move.
func (v View) ending(p *plan, from stack) [2]int {
	got := p.shares(v.left(), from)
	return [2]int{v.Totals[v.Turn] + got[0], v.Totals[1-v.Turn] + got[1]}
}

// result words an ending for the mover.
func result(totals [2]int) string {
	outcome := "a draw"
	if totals[0] > totals[1] {
		outcome = "a win"
	} else if totals[0] < totals[1] {
		outcome = "a loss"
	}
	return exact.Say("%s, %d to %d", outcome, totals[0], totals[1])
}

// taking words a move by its coin, and by the coin under it.
func (v View) taking(from stack) string {
	coins := v.left()[from]
	if len(coins) == 1 {
		return exact.Say("the %d from %v empties that stack", coins[0], from)
	}
	return exact.Say("the %d from %v uncovers the %d", coins[0], from, coins[1])
}

func weigh(v View, from stack, _ games.Thinking) games.Assessment[stack] {
	p := v.plan()
	best := p.best(v.left())
	could, got := v.ending(p, best), v.ending(p, from)
	loss := could[0] - got[0]
	verdict := games.Assessment[stack]{Worth: exact.Amount(could[0]), Loss: exact.Amount(loss), Better: from}
	if loss > 0 {
		verdict.Mistake, verdict.Better = true, best
		verdict.Why = text.Of(exact.Say("Taking %s, and best play then ends in %s. Taking the %d from %v gets %d more: %s.",
			v.taking(from), result(got), v.left()[best][0], best, loss, result(could)))
	}
	return verdict
}

func hint(v View, _ games.Thinking) exact.PlainHint[stack] {
	p, left := v.plan(), v.left()
	best := p.best(left)
	could := v.ending(p, best)
	h := exact.PlainHint[stack]{
		Move:   best,
		Answer: exact.Say("Take the %d from %v. Best play then ends in %s.", left[best][0], best, result(could)),
	}
	if len(left[best.other()]) == 0 {
		h.Nudge = exact.Say("Stack %v is empty, so there is nothing left to decide.", best.other())
		h.Idea = exact.Say("You get every second coin of stack %v, starting with the top one: %d in all.", best, could[0]-v.Totals[v.Turn])
		return h
	}
	outlook := "You can win."
	if could[0] == could[1] {
		outlook = "Against perfect play you can draw, but not win."
	} else if could[0] < could[1] {
		outlook = "Against perfect play you cannot win, but every point still counts."
	}
	h.Nudge = exact.Say("%s Look under the top coins: taking %s, and taking %s.", outlook, v.taking(stackA), v.taking(stackB))
	other := v.ending(p, best.other())
	if other == could {
		h.Idea = exact.Say("Work back from the empty stacks, and both moves come out the same: you end with %d.", could[0])
		return h
	}
	h.Idea = exact.Say("Work back from the empty stacks: one move ends with %d for you, and the other with %d. "+
		"On the better line, the largest coin that comes to you is the %d.", could[0], other[0], prize(p, left))
	h.Answer += exact.Say(" The other stack leads to %s.", result(other))
	return h
}

// prize is the largest coin that the mover gets when both play their best.
func prize(p *plan, left [2][]int) (coin int) {
	for ply := range len(left[stackA]) + len(left[stackB]) {
		from := p.best(left)
		if ply%2 == 0 {
			coin = max(coin, left[from][0])
		}
		left[from] = left[from][1:]
	}
	return coin
}

func gauge(v View) games.Reading {
	lead, over := v.Totals[0]-v.Totals[1], v.Turn == games.Nobody
	if !over {
		p := v.plan()
		totals := v.ending(p, p.best(v.left()))
		lead = (totals[0] - totals[1]) * (1 - 2*v.Turn)
	}
	switch {
	case lead == 0 && over:
		return games.Reading{Height: 0.5, Text: messages.Get("gauge.drawn"), Leader: games.Nobody}
	case lead == 0:
		return games.Reading{Height: 0.5, Text: messages.Get("gauge.level"), Leader: games.Nobody}
	}
	// Against the sum of all coins every real lead would look level. This scale is the lead that chance would give.
	squares := 0
	for _, coin := range slices.Concat(v.A, v.B) {
		squares += coin * coin
	}
	reading := games.Reading{
		Height: 0.5 + math.Tanh(float64(lead)/math.Sqrt(float64(squares)))/2,
		Lead:   func(name text.Message) text.Message { return leadBy(max(lead, -lead), over, name) },
	}
	if lead < 0 {
		reading.Leader = 1
	}
	return reading
}

func leadBy(points int, over bool, name text.Message) text.Message {
	if over {
		return messages.Get("gauge.won", "name", name, "count", points)
	}
	return messages.Get("gauge.winning", "name", name, "count", points)
}

// puzzle deals stacks on which one move wins and the other loses: 3 or 4 coins, then 6 or 7, then 9 to 11. The larger
// top coin is the answer in a set share of them, since otherwise "take the smaller" would solve them all.
func puzzle(level int, stream *games.Stream) string {
	coins := 3*level + stream.Below(max(2, level))
	greedWins := stream.Below(5) < 2
	for {
		all := make([]int, coins)
		for i := range all {
			all[i] = exact.Between(stream, 1, 9)
		}
		cut := exact.Between(stream, level, coins-level)
		v := View{A: all[:cut], B: all[cut:]}
		p, left := v.plan(), v.left()
		best := p.best(left)
		right, wrong, gain := v.ending(p, best), v.ending(p, best.other()), left[best][0]-left[best.other()][0]
		if right[0] > right[1] && wrong[0] < wrong[1] && gain != 0 && gain > 0 == greedWins {
			return strings.ReplaceAll(fmt.Sprintf(`{"a":%v,"b":%v}`, v.A, v.B), " ", ",")
		}
	}
}
