package lottery

import "slices"

// tally is the little that the published strategies remember about the vases. It is cheap enough to make afresh for
// each move, so they need no memo.
type tally struct {
	day   int
	vases int
	of    [maxVases + 1]vaseTally // by the vase's number
}

type vaseTally struct {
	tokens   int16 // those seen at the last look, and those forged since
	forged   int16
	lookedOn int16
	claimed  bool // it holds the player's own number
}

// tallyOn is the tally as it stood on the morning of a day, or today's if that day is still to come.
func (v View) tallyOn(day int) tally {
	t := tally{day: min(day, v.Day), vases: v.Vases}
	for n := v.Last; n != nil; n = n.before {
		vase := &t.of[n.Vase]
		switch {
		case n.Day >= day:
		case n.Token != 0:
			vase.forged++
			vase.claimed = vase.claimed || n.Token == v.Players
			if vase.lookedOn == 0 {
				vase.tokens++
			}
		case vase.lookedOn == 0:
			vase.lookedOn = int16(n.Day)
			vase.tokens += int16(len(n.Seen))
		}
	}
	return t
}

func (t *tally) counted(vase int) int { return int(t.of[vase].tokens) }

func (t *tally) forged(vase int) int { return int(t.of[vase].forged) }

// estimated adds a vase's share of the tokens dropped since its last look. It is multiplied by the number of vases, to
// keep it whole.
func (t *tally) estimated(vase int) int {
	return t.counted(vase)*t.vases + t.day - int(t.of[vase].lookedOn)
}

// least finds the vase from first to last that measures least, the later one on a tie, passing over up to two that are
// spared. It returns 0 if none is left.
func least(first, last int, measure func(vase int) int, spared [2]int) int {
	best, lowest := 0, 0
	for vase := first; vase <= last; vase++ {
		if vase == spared[0] || vase == spared[1] {
			continue
		}
		if m := measure(vase); best == 0 || m <= lowest {
			best, lowest = vase, m
		}
	}
	return best
}

// forge puts into a vase the lowest number that it is not known to hold. Once the vase has been looked into, that is
// nearly always a number whose real token went elsewhere. On the last day it is the player's own, as it has to be.
func (v View) forge(vase int) move {
	if v.Day == v.Players {
		return move{vase, v.Players}
	}
	var inside [maxPlayers + 1]bool
	for n := v.Last; n != nil; n = n.before {
		if n.Vase == vase {
			inside[n.Token] = true
			for _, token := range n.Seen {
				inside[token] = true
			}
		}
	}
	return move{vase, 1 + max(0, slices.Index(inside[1:v.Players], false))}
}

// look looks into a vase, except on the last day, when the player's own token has to go in instead.
func (v View) look(vase int) move {
	if v.Day == v.Players {
		return move{vase, v.Players}
	}
	return move{vase, 0}
}
