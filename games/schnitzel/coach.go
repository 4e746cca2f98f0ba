package schnitzel

import (
	"fmt"

	"tiltyard/games"
	"tiltyard/games/internal/exact"
	"tiltyard/games/text"
)

var coach = games.Coach[View, games.Int]{
	Maths:      maths,
	Hint:       hint,
	Weigh:      weigh,
	Gauge:      func(v View) games.Reading { return exact.Winner(v.Turn, won(v), scores(v)) },
	GaugeTitle: exact.WinnerTitle,
	Puzzle:     puzzle,
	Ideas:      [...]text.Message{messages.Get("practise.1"), messages.Get("practise.2"), messages.Get("practise.3")},
}

// rule says which remainders lose: 0, and the n-1 that come before it.
func rule(v View) text.Message {
	switch v.N {
	case 1:
		return messages.Get("rule.one", "least", v.N, "most", v.M-1, "period", period(v))
	case 2:
		return messages.Get("rule.two", "least", v.N, "most", v.M-1, "period", period(v), "from", v.M)
	}
	return messages.Get("rule.range", "least", v.N, "most", v.M-1, "period", period(v), "from", v.M, "to", period(v)-1)
}

// mistake says why a move leaves an amount that the opponent wins from.
func mistake(v View, take games.Int) text.Message {
	left := v.Left - take
	if left < v.M {
		return messages.Get("mistake.one-go", "take", take, "left", left)
	}
	return messages.Get("mistake.over", "take", take, "left", left, "over", left%period(v), "period", period(v))
}

// trap is the kind of lost amount that a winning move leaves, and how far that is below a multiple of the period.
func trap(v View, take games.Int) (kind string, short games.Int) {
	switch left := v.Left - take; {
	case left == 0:
		return "empty", 0
	case left%period(v) == 0:
		return "multiple", 0
	default:
		return "short", period(v) - left%period(v)
	}
}

func weigh(v View, take games.Int, _ games.Thinking) games.Assessment[games.Int] {
	least, most := winningTakes(v)
	if eaten := min(take, v.Left); !won(v) || least <= eaten && eaten <= most {
		return exact.Sound(take, won(v))
	}
	kind, short := trap(v, least)
	return exact.Thrown(least, text.Join(mistake(v, take),
		messages.Get("better."+kind, "take", least, "left", v.Left-least, "short", short, "period", period(v))))
}

func hint(v View, t games.Thinking) games.Hint[games.Int] {
	switch {
	case !won(v):
		least, _ := v.Allowed()
		return games.Hint[games.Int]{
			Move:   least,
			Nudge:  messages.Get("lost.nudge", "left", v.Left),
			Idea:   text.Join(rule(v), messages.Get("lost.idea", "remainder", remainder(v))),
			Answer: messages.Get("lost.answer", "take", least),
		}
	case v.Left < v.M:
		return games.Hint[games.Int]{
			Move:   v.Left,
			Also:   otherWins(v, v.Left),
			Nudge:  messages.Get("at-once.nudge", "left", v.Left),
			Idea:   messages.Get("at-once.idea", "most", v.M-1),
			Answer: messages.Get("at-once.answer", "take", v.Left),
		}
	}
	take := chooseOptimal(v, t).Move
	kind, short := trap(v, take)
	return games.Hint[games.Int]{
		Move:   take,
		Also:   otherWins(v, take),
		Nudge:  messages.Get("won.nudge", "trap", v.M),
		Idea:   text.Join(rule(v), messages.Get("won.idea", "left", v.Left, "remainder", remainder(v))),
		Answer: messages.Get("won.answer."+kind, "take", take, "left", v.Left-take, "short", short, "period", period(v)),
	}
}

// otherWins lists the winning takes but one.
func otherWins(v View, but games.Int) (takes []games.Int) {
	for take, most := winningTakes(v); take <= most && len(takes) < games.MostAlso; take++ {
		if take != but {
			takes = append(takes, take)
		}
	}
	return takes
}

// puzzle deals a plate that cannot be cleared at once, on which fewer than half of the moves win. At level 1 the last
// trap or the one before it is within reach, level 2 needs the remainder, and level 3 has zones in place of single traps.
func puzzle(level int, like *View, stream *games.Stream) string {
	if like != nil {
		return puzzleLike(level, *like, stream)
	}
	between := func(low, high int) games.Int { return games.Int(exact.Between(stream, low, high)) }
	for {
		var p params
		switch level {
		case 1:
			p = params{N: 1, M: between(4, 7)}
			p.K = p.M + between(1, 2*int(p.M)-1)
		case 2:
			p = params{K: between(25, 40), N: 1, M: between(5, 9)}
		default:
			p = params{K: between(24, 40), N: between(2, 4)}
			p.M = p.N + between(5, 8)
		}
		v := p.first()
		if least, most := winningTakes(v); won(v) && 2*(most-least+1) < p.M-p.N {
			return p.json()
		}
	}
}

// puzzleLike keeps the limits of a move, and deals a plate that is further from the end at each level.
func puzzleLike(level int, like View, stream *games.Stream) string {
	const tries, steps = 100, 1000
	for range tries {
		rounds := games.Int(exact.Between(stream, 2*level-1, 2*level))
		if period(like) > maxAmount/(rounds+1) {
			continue
		}
		part := games.Int(stream.Below(steps))
		over := 1 + (like.M-1)/steps*part + (like.M-1)%steps*part/steps
		p := params{K: rounds*period(like) + over, N: like.N, M: like.M}
		if least, most := winningTakes(p.first()); most-least+1 < p.M-p.N {
			return p.json()
		}
	}
	return ""
}

func (p params) json() string { return fmt.Sprintf(`{"k":%d,"n":%d,"m":%d}`, p.K, p.N, p.M) }
