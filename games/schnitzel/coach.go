package schnitzel

import (
	"fmt"

	"tiltyard/games"
	"tiltyard/games/internal/exact"
)

var coach = games.Coach[View, games.Int]{
	Maths:      maths,
	Hint:       exact.FromPlain(hint),
	Weigh:      weigh,
	Gauge:      func(v View) games.Reading { return exact.Winner(v.Turn, won(v), scores(v)) },
	GaugeTitle: exact.WinnerTitle,
	Puzzle:     puzzle,
}

// lostRemainders words the remainders that lose: 0, and the n-1 that come before it.
func lostRemainders(v View) string {
	switch v.N {
	case 1:
		return "0"
	case 2:
		return exact.Say("0 or %d", v.M)
	}
	return exact.Say("0, or %d to %d", v.M, period(v)-1)
}

// describe names an amount that a move leaves, with the fact that decides it.
func describe(v View, left games.Int) string {
	switch rest := left % period(v); {
	case left == 0:
		return "an empty plate"
	case left < v.M:
		return exact.Say("%d, which can be eaten in one go", left)
	case rest == 0:
		return exact.Say("%d, a multiple of %d", left, period(v))
	case rest < v.M:
		return exact.Say("%d, which is %d more than a multiple of %d", left, rest, period(v))
	default:
		return exact.Say("%d, which is %d short of a multiple of %d", left, period(v)-rest, period(v))
	}
}

func weigh(v View, take games.Int, _ games.Thinking) games.Assessment[games.Int] {
	least, most := winningTakes(v)
	if eaten := min(take, v.Left); !won(v) || least <= eaten && eaten <= most {
		return exact.Sound(take, won(v))
	}
	return exact.Thrown(least, exact.Say("Eating %d gave the win away: it left %s. Eating %d wins: it leaves %s.",
		take, describe(v, v.Left-take), least, describe(v, v.Left-least)))
}

func hint(v View, t games.Thinking) exact.PlainHint[games.Int] {
	take := chooseOptimal(v, t).Move
	h := exact.PlainHint[games.Int]{Move: take, Answer: exact.Say("Eat %d. That leaves %s.", take, describe(v, v.Left-take))}
	rule := exact.Say("Any move can be answered so that the two together eat %d + %d = %d. "+
		"So divide by %[3]d: the player to move loses when the remainder is %s.", v.N, v.M-1, period(v), lostRemainders(v))
	switch {
	case !won(v):
		h.Move, _ = v.Allowed()
		h.Nudge = exact.Say("Against perfect play, no move wins from %d. Try a few, and look for your opponent's answer.", v.Left)
		h.Idea = rule + exact.Say(" Yours is %d.", remainder(v))
		h.Answer = exact.Say("Eat %d, the least allowed. A long game gives your opponent the most chances to go wrong.", h.Move)
	case v.Left < v.M:
		h.Nudge = exact.Say("You can win at once. Compare the %d on the plate with what a move may take.", v.Left)
		h.Idea = exact.Say("A move may take as many as %d, and whoever eats the last one wins.", v.M-1)
		h.Move, h.Answer = v.Left, exact.Say("Eat %d, and the plate is empty.", v.Left)
	default:
		h.Nudge = exact.Say("You can win. Work up from the end: whoever faces %d cannot eat them all, and loses. "+
			"Which larger amounts are traps like that?", v.M)
		h.Idea = rule + exact.Say(" With %d on the plate it is now %d.", v.Left, remainder(v))
	}
	return h
}

// puzzle deals a plate that cannot be cleared at once, on which fewer than half of the moves win. At level 1 the last
// trap or the one before it is within reach, level 2 needs the remainder, and level 3 has zones in place of single traps.
func puzzle(level int, stream *games.Stream) string {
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
			return fmt.Sprintf(`{"k":%d,"n":%d,"m":%d}`, p.K, p.N, p.M)
		}
	}
}
