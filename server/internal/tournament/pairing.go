package tournament

import (
	"slices"

	"tiltyard/games/play"
)

// due lists the games that are still to be begun in the present round. If there are none and nothing is being played,
// it lists those of the next round, or of the final.
func (t Tournament) due(idle bool, absent map[int]play.Fault) []Game {
	if final := t.where(inFinal); final != nil {
		return t.notBegun(t.meeting(Final, final[0].Players))
	}
	rounds, round := t.Seeds+t.Swiss, 1
	if len(t.Games) > 0 {
		round = t.Games[len(t.Games)-1].Round
	}
	switch left := t.notBegun(t.pair(round)); {
	case len(left) > 0 || !idle:
		return left
	case round < rounds:
		return t.pair(round + 1)
	}
	return t.meeting(Final, t.finalists(absent))
}

func (t Tournament) notBegun(games []Game) []Game {
	begun := make(map[Game]bool, len(t.Games))
	for _, g := range t.Games {
		begun[Game{Round: g.Round, Players: g.Players}] = true
	}
	return slices.DeleteFunc(games, func(g Game) bool { return begun[g] })
}

// meeting is the two games by which two entrants are compared: a duel from both seats, or a game for one each.
func (t Tournament) meeting(round int, pair [2]int) []Game {
	if t.Seeds > 0 {
		return slices.DeleteFunc([]Game{{Round: round, Players: [2]int{pair[0]}}, {Round: round, Players: [2]int{pair[1]}}},
			func(g Game) bool { return g.Players[0] == 0 })
	}
	return []Game{{Round: round, Players: pair}, {Round: round, Players: [2]int{pair[1], pair[0]}}}
}

// pair lists the games of a round. All against all has its rounds at once, so that no bot waits for a slower pair.
func (t Tournament) pair(round int) (games []Game) {
	switch n := len(t.Entrants); {
	case t.Seeds > 0:
		for _, e := range t.Entrants {
			games = append(games, Game{Round: round, Players: [2]int{e.ID}})
		}
	case t.Swiss > 0:
		for _, pair := range t.swissPairs(round) {
			games = append(games, t.meeting(round, pair)...)
		}
	default: // in round r, each meets those who sit r places away at a round table
		for r := 1; 2*r <= n; r++ {
			for i, e := range t.Entrants {
				if 2*r < n || i < r {
					games = append(games, t.meeting(r, [2]int{e.ID, t.Entrants[(i+r)%n].ID})...)
				}
			}
		}
	}
	return games
}

// swissPairs goes down the table as it stood before a round, and gives each entrant the next one that it has not met.
func (t Tournament) swissPairs(round int) (pairs [][2]int) {
	t.Games = t.where(func(g Game) bool { return g.Round < round })
	met := map[[2]int]bool{}
	for _, g := range t.Games {
		met[g.Players] = true // in both orders, since they played from both seats
	}
	strangers := func(a, b int) bool { return !met[[2]int{a, b}] }
	var waiting, leftOver []int
	for _, s := range t.ranking() {
		waiting = append(waiting, s.ID)
	}
	for len(waiting) > 0 {
		a := waiting[0]
		waiting = waiting[1:]
		if i := slices.IndexFunc(waiting, func(b int) bool { return strangers(a, b) }); i >= 0 {
			pairs = append(pairs, [2]int{a, waiting[i]})
			waiting = slices.Delete(waiting, i, i+1)
		} else {
			leftOver = append(leftOver, a)
		}
	}
	// Those left over have all met each other, so two of them split the lowest pair that suits both. There is one: each is
	// a stranger to at least half of the field, all of them in pairs, so some pair has three of the four possible games new.
	for two := range slices.Chunk(leftOver, 2) {
		a, b := two[0], two[1]
		for i, pair := range slices.Backward(pairs) {
			if !strangers(a, pair[0]) || !strangers(b, pair[1]) {
				pair = [2]int{pair[1], pair[0]}
			}
			if strangers(a, pair[0]) && strangers(b, pair[1]) {
				pairs[i] = [2]int{pair[0], a}
				pairs = append(pairs, [2]int{pair[1], b})
				break
			}
		}
	}
	return pairs
}

// finalists is the two best bots that can play. If there is only one, the best pacesetter is the other.
func (t Tournament) finalists(absent map[int]play.Fault) [2]int {
	var bots, pacesetters []int
	for _, s := range t.ranking() {
		if s.Pacesetter {
			pacesetters = append(pacesetters, s.ID)
		} else if absent[s.ID] == "" {
			bots = append(bots, s.ID)
		}
	}
	return [2]int(append(bots, pacesetters...))
}
