package tournament

import (
	"cmp"
	"slices"

	"tiltyard/games/play"
)

// Standing is one row of the table. The final does not count in it.
type Standing struct {
	Entrant
	Place     int // from 1, and shared by equal means; 0 for a pacesetter, and before its first game
	Played    int
	Mean      float64 // of what its games were worth: see [Game.Worth]
	Forfeits  int
	Fault     play.Fault // of its last forfeit
	Withdrawn bool
}

// Table ranks the entrants by their means, so that it is fair while some have played more games than others.
func (t Tournament) Table() []Standing {
	table, withdrawn := slices.DeleteFunc(t.ranking(), func(s Standing) bool { return s.Gone }), t.withdrawn()
	placed, last := 0, Standing{}
	for i := range table {
		s := &table[i]
		if s.Withdrawn = withdrawn[s.ID] != ""; s.Pacesetter || s.Played == 0 {
			continue
		}
		if placed++; last.Place == 0 || last.Mean != s.Mean {
			last.Place, last.Mean = placed, s.Mean
		}
		s.Place = last.Place
	}
	return table
}

// ranking orders all the entrants. Between equal means, a win counts for as much as the loser has won in all, which is the
// Sonneborn–Berger score.
func (t Tournament) ranking() []Standing {
	all, rows := make([]Standing, len(t.Entrants)), map[int]*Standing{}
	for i, e := range t.Entrants {
		all[i].Entrant, rows[e.ID] = e, &all[i]
	}
	counted, total, strength := t.where(func(g Game) bool { return g.Over && !inFinal(g) }), map[int]float64{}, map[int]float64{}
	for _, g := range counted {
		for seat, id := range g.Seats() {
			s := rows[id]
			s.Played++
			total[id] += g.Worth(seat)
			if s.Mean = total[id] / float64(s.Played); g.Faults[seat] != "" {
				s.Forfeits, s.Fault = s.Forfeits+1, g.Faults[seat]
			}
		}
	}
	for _, g := range counted {
		for seat, id := range g.Seats() {
			strength[id] += g.Worth(seat) * total[g.Players[1-seat]]
		}
	}
	slices.SortStableFunc(all, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Mean, a.Mean), cmp.Compare(strength[b.ID], strength[a.ID]), min(b.Played, 1)-min(a.Played, 1))
	})
	return all
}

// Result is how the final ended.
type Result struct {
	Finalists [2]int
	Worth     [2]float64 // of its games, to each of them
	// Champion has won the final or, if that was level, has the better mean in the table. It is 0 if that is level too.
	Champion int
}

// Result reports whether the final has been played, and how it ended.
func (t Tournament) Result() (r Result, ok bool) {
	final := t.where(func(g Game) bool { return g.Over && inFinal(g) })
	if len(final) < 2 {
		return r, false
	}
	r.Finalists = [2]int{final[0].Players[0], final[1].Players[0]}
	for _, g := range final {
		for seat, id := range g.Seats() {
			r.Worth[slices.Index(r.Finalists[:], id)] += g.Worth(seat)
		}
	}
	means := map[int]float64{}
	for _, s := range t.ranking() {
		means[s.ID] = s.Mean
	}
	switch cmp.Or(cmp.Compare(r.Worth[0], r.Worth[1]), cmp.Compare(means[r.Finalists[0]], means[r.Finalists[1]])) {
	case 1:
		r.Champion = r.Finalists[0]
	case -1:
		r.Champion = r.Finalists[1]
	}
	return r, true
}

// Featured chooses the game to show next, by its index, or gives -1. Shown lists those that have been shown, in order.
//
// The final's games take turns once both are over. Until then it is a bot's game that was played to its end, and is new,
// with players as high in the table as can be. A game for one waits until everybody has finished its seed.
func (t Tournament) Featured(shown []int) int {
	_, final := t.Result()
	rank, open := map[int]int{}, map[int]bool{}
	for i, s := range t.ranking() {
		rank[s.ID] = i
	}
	for _, g := range t.where(going) {
		open[g.Round] = t.Seeds > 0
	}
	lastShown := map[int]int{}
	for when, i := range shown {
		lastShown[i] = when + 1
	}
	best, bestKey := -1, []int(nil)
	for i, g := range t.Games {
		byBot := slices.ContainsFunc(g.Seats(), func(id int) bool { return !t.entrant(id).Pacesetter })
		if g.Walkover || final != inFinal(g) || !final && (!g.Over || !byBot || g.Faults != [2]play.Fault{} || open[g.Round]) {
			continue
		}
		if key := []int{lastShown[i], rank[g.Players[0]] + rank[g.Players[1]]}; best < 0 || slices.Compare(key, bestKey) < 0 {
			best, bestKey = i, key
		}
	}
	return best
}
