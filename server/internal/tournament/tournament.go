// Package tournament says who plays whom next, and how the table stands. It knows nothing of time, sockets or storage:
// all its answers follow from the entrants and from the games so far.
package tournament

import (
	"slices"

	"tiltyard/games/play"
)

const (
	// MaxAllAgainstAll is the most bots that play all against all, which takes about the square of their number in games.
	// More than that play [MaxSwiss] Swiss rounds.
	MaxAllAgainstAll = 40
	// MaxSwiss is the most Swiss rounds.
	MaxSwiss = 10
	// MaxForfeits is how many games a bot can forfeit in a row before it is withdrawn.
	MaxForfeits = 3
	// Final is the round of the final's two games. The other rounds count from 1.
	Final = 0
)

// Entrant is a bot, or a built-in strategy that sets the pace.
type Entrant struct {
	ID         int  // not 0
	Pacesetter bool // it takes no place, and can play many games at once
	Away       bool // it cannot play now, but may come back
	Gone       bool // it will not come back, and has no row in the table
}

// Game is one that has been begun, or given up unplayed.
type Game struct {
	Round    int    // the games of a round have the same deal
	Players  [2]int // by seat. The second is 0 in a game for one
	Over     bool
	Walkover bool // it was never played
	Scores   [2]int64
	Faults   [2]play.Fault // why a player forfeited
}

// Seats is the players in their seats.
func (g Game) Seats() []int {
	if g.Players[1] == 0 {
		return g.Players[:1]
	}
	return g.Players[:]
}

// Worth is what a game that is over gives a seat: its score in a game for one, and in a duel 1 for a win and ½ for a
// draw. A forfeit gives nothing.
func (g Game) Worth(seat int) float64 {
	switch outcome := play.OutcomeOf(g.Scores[:]); {
	case g.Faults[seat] != "":
		return 0
	case len(g.Seats()) == 1:
		return float64(g.Scores[0])
	case g.Faults[1-seat] != "" || outcome.Won(seat):
		return 1
	case outcome.Drawn():
		return 0.5
	}
	return 0
}

// Tournament is one as far as it has gone. With neither Seeds nor Swiss, it is a duel's, all against all.
type Tournament struct {
	Entrants []Entrant // in the order that settles what nothing else does
	Seeds    int       // the rounds of a game for one, which everybody plays
	Swiss    int       // the rounds of a duel, each against one opponent from both seats
	Games    []Game    // in the order in which they were begun
}

// Duel sets up a tournament in a game for two. It has the Swiss rounds that are asked for only if there are at least two
// entrants for each, since only then can every round be paired without a rematch. So that nobody sits a round out, it
// may leave out the last entrant, which must be a pacesetter.
func Duel(entrants []Entrant, swiss int) Tournament {
	bots := 0
	for _, e := range entrants {
		if !e.Pacesetter {
			bots++
		}
	}
	if swiss == 0 && bots > MaxAllAgainstAll {
		swiss = MaxSwiss
	}
	if swiss == 0 || 2*swiss > len(entrants) {
		return Tournament{Entrants: entrants}
	}
	return Tournament{Entrants: entrants[:len(entrants)/2*2], Swiss: swiss}
}

// Progress counts the games that are over, and all that there will be, with the final's.
func (t Tournament) Progress() (over, all int) {
	n := len(t.Entrants)
	if all = n * (t.Seeds + t.Swiss); all == 0 {
		all = n * (n - 1)
	}
	return len(t.Games) - len(t.where(going)), all + 2
}

func going(g Game) bool   { return !g.Over }
func inFinal(g Game) bool { return g.Round == Final }

func (t Tournament) where(test func(Game) bool) (some []Game) {
	for _, g := range t.Games {
		if test(g) {
			some = append(some, g)
		}
	}
	return some
}

// Next lists the games to add to the tournament: those that can begin, and walkovers. Once they are added there may be
// more. It also reports whether the tournament is over.
//
// No bot is in two games at once. A duel of a bot that is away is put off while anything else is being played, so that
// it can come back, and holds nobody up if it does not. While every bot is away, nothing happens.
func (t Tournament) Next() (next []Game, over bool) {
	absent, playing, busy := t.absences(), t.where(going), map[int]bool{}
	if len(playing) == 0 && len(t.where(inFinal)) == 2 {
		return nil, true
	}
	if !slices.ContainsFunc(t.Entrants, func(e Entrant) bool { return !e.Pacesetter && absent[e.ID] == "" }) {
		withdrawn := t.withdrawn()
		mayReturn := func(e Entrant) bool { return e.Away && !e.Gone && withdrawn[e.ID] == "" }
		return nil, len(playing) == 0 && !slices.ContainsFunc(t.Entrants, mayReturn)
	}
	occupy := func(g Game) {
		for _, id := range g.Seats() {
			busy[id] = !t.entrant(id).Pacesetter
		}
	}
	for _, g := range playing {
		occupy(g)
	}
	var walkovers []Game
	for _, g := range t.due(len(playing) == 0, absent) {
		first, second := g.Players[0], g.Players[1]
		switch g.Faults = [2]play.Fault{absent[first], absent[second]}; {
		case g.Faults != [2]play.Fault{}:
			g.Over, g.Walkover = true, true
			walkovers = append(walkovers, g)
		case !busy[first] && !busy[second]:
			occupy(g)
			next = append(next, g)
		}
	}
	// Nobody may begin a seed late, when others have seen what it holds.
	if t.Seeds > 0 || len(next)+len(playing) == 0 {
		next = append(next, walkovers...)
	}
	return next, false
}

func (t Tournament) entrant(id int) Entrant {
	return t.Entrants[slices.IndexFunc(t.Entrants, func(e Entrant) bool { return e.ID == id })]
}

// absences says why each entrant that cannot play cannot.
func (t Tournament) absences() map[int]play.Fault {
	absent := t.withdrawn()
	for _, e := range t.Entrants {
		if (e.Away || e.Gone) && absent[e.ID] == "" {
			absent[e.ID] = play.Offline
		}
	}
	return absent
}

// Withdrawn reports whether a bot has forfeited [MaxForfeits] games in a row, and so all the rest.
func (t Tournament) Withdrawn(id int) bool { return t.withdrawn()[id] != "" }

// withdrawn has the last fault of each bot that has forfeited too many games in a row. Walkovers do not count.
func (t Tournament) withdrawn() map[int]play.Fault {
	out, run := map[int]play.Fault{}, map[int]int{}
	for _, g := range t.Games {
		if !g.Over || g.Walkover {
			continue
		}
		for seat, id := range g.Seats() {
			if g.Faults[seat] != "" {
				run[id]++
			} else if g.Faults[1-seat] == "" { // a win by forfeit does not show that a bot works
				run[id] = 0
			}
			if run[id] == MaxForfeits && out[id] == "" {
				out[id] = g.Faults[seat]
			}
		}
	}
	return out
}
