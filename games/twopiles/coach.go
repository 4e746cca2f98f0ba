package twopiles

import (
	"cmp"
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
	Hint:       hint,
	Weigh:      weigh,
	Gauge:      gauge,
	GaugeTitle: messages.Get("gauge.title"),
	Puzzle:     puzzle,
	Ideas:      [...]text.Message{messages.Get("practise.1"), messages.Get("practise.2"), messages.Get("practise.3")},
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

// result names an ending for the mover, as part of a sentence's id.
func result(totals [2]int) string {
	return []string{"loss", "draw", "win"}[1+cmp.Compare(totals[0], totals[1])]
}

// uncovered is what taking the top coin does to a stack, as part of a sentence's id, and the coin under it if any.
func uncovered(coins []int) (effect string, under int) {
	if len(coins) == 1 {
		return "empties", 0
	}
	return "uncovers", coins[1]
}

func weigh(v View, from stack, _ games.Thinking) games.Assessment[stack] {
	p := v.plan()
	best := p.best(v.left())
	could, got := v.ending(p, best), v.ending(p, from)
	loss := could[0] - got[0]
	assessment := games.Assessment[stack]{Worth: exact.Amount(could[0]), Loss: exact.Amount(loss), Better: from}
	if loss > 0 {
		assessment.Mistake, assessment.Better = true, best
		left := v.left()
		effect, under := uncovered(left[from])
		assessment.Why = text.Join(
			messages.Get("mistake."+effect+"."+result(got),
				"coin", left[from][0], "stack", from, "under", under, "own", got[0], "other", got[1]),
			messages.Get("better."+result(could), "coin", left[best][0], "stack", best, "count", loss, "own", could[0], "other", could[1]))
	}
	return assessment
}

func hint(v View, _ games.Thinking) games.Hint[stack] {
	p, left := v.plan(), v.left()
	best := p.best(left)
	could := v.ending(p, best)
	h := games.Hint[stack]{
		Move:   best,
		Answer: messages.Get("answer."+result(could), "coin", left[best][0], "stack", best, "own", could[0], "other", could[1]),
	}
	if len(left[best.other()]) == 0 {
		h.Nudge = messages.Get("nudge.one-stack", "stack", best.other())
		h.Idea = messages.Get("idea.one-stack", "stack", best, "total", could[0]-v.Totals[v.Turn])
		return h
	}
	effectA, underA := uncovered(left[stackA])
	effectB, underB := uncovered(left[stackB])
	h.Nudge = text.Join(messages.Get("outlook."+result(could)),
		messages.Get("look."+effectA+"."+effectB, "coinA", left[stackA][0], "underA", underA, "coinB", left[stackB][0], "underB", underB))
	worse := v.ending(p, best.other())
	if worse == could {
		h.Also = []stack{best.other()}
		h.Idea = messages.Get("idea.same", "total", could[0])
		return h
	}
	h.Idea = messages.Get("idea.different", "better", could[0], "worse", worse[0], "coin", prize(p, left))
	h.Answer = text.Join(h.Answer, messages.Get("otherwise."+result(worse), "own", worse[0], "other", worse[1]))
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
func puzzle(level int, _ *View, stream *games.Stream) string {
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
