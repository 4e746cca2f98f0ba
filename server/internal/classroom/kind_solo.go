package classroom

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
)

// missedTurnStrategy plays for a student who has let a turn in lockstep pass.
const missedTurnStrategy = "random"

// solo has every student play one position, alone or against a strategy. A game of chance is played in lockstep, a turn
// at a time for all, so that nobody sees the deal early. Without that it is only practice.
type solo struct{ matchEach }

func (solo) design(d *draft) error {
	err := d.choosePosition()
	d.gameEach, d.Closed = true, len(d.Opening)
	d.Lockstep = d.game.Chance && d.class.settings.Lockstep
	d.Practice = d.game.Chance && !d.Lockstep || d.Known
	// Where a move chooses what part of the deal is seen, seats on one deal could pool what they see, even in lockstep.
	d.OwnDeals = d.Lockstep && !d.game.Abreast && !d.Known
	return err
}

func (k solo) load(r *round, live *liveRound) error {
	if err := k.matchEach.load(r, live); err != nil || !r.Lockstep {
		return err
	}
	// The games that run in lockstep take as many turns whatever is played, so one is played to count them.
	player, err := live.game.Player(missedTurnStrategy)
	if err != nil {
		return err
	}
	played, err := live.game.Run(live.params, games.Deal{}, slices.Repeat([]games.Player{player}, len(live.game.Seats)), botBudget)
	live.turns = played.Plies
	return err
}

func (solo) matches(at roundState) []match.ClassMatch { return at.matchesFor(at.class.Students) }

func (solo) collects(r *round) bool { return r.Lockstep }

func (solo) answer(ctx context.Context, at roundState, sent submission) error {
	if !at.Lockstep {
		return at.playMove(ctx, sent)
	}
	// A turn opens as the last one closes, a moment before that one's moves are made.
	if m, _ := at.live.matchOf(holder(sent.student)); m != nil && m.Plies() < at.Closed {
		if err := at.room.reconcile(); err != nil {
			return err
		}
	}
	return at.collectMove(ctx, sent, holder(sent.student))
}

// closeTurn goes on without those who have not answered.
func (solo) closeTurn(at roundState, ply int, _ string) error {
	if ply != at.Closed || ply >= games.MaxPlies {
		return errNotChoosing(ply)
	}
	at.Closed++
	return nil
}

// advance plays the turns in lockstep that have closed, and closes the next once all have answered.
func (k solo) advance(at roundState) error {
	if !at.Lockstep {
		return nil
	}
	for _, s := range at.class.Students {
		for m, _ := at.live.matchOf(holder(s.ID)); m != nil && m.Plies() < at.Closed && !m.view().Over(); m, _ = at.live.matchOf(holder(s.ID)) {
			move := store.Move{Actor: match.ByStrategy, Strategy: missedTurnStrategy, Help: match.Missed}
			if answer, ok := at.answerOf(s.ID, m.Plies()); ok {
				move = store.Move{Text: answer, Actor: match.ByPerson}
			}
			if err := at.direct(m, move); err != nil {
				return err
			}
		}
	}
	if !k.allHaveAnswered(at, at.class) {
		return nil
	}
	return at.room.edit(at.room.life, func(c *class) error {
		if k.allHaveAnswered(at, c) {
			c.latest().Closed++
		}
		return nil
	})
}

// allHaveAnswered looks at a revision of the class. Whoever let the last turn pass and is offline is not waited for, so
// a dead phone stops the class only once. A student who is absent never does.
func (solo) allHaveAnswered(at roundState, c *class) (some bool) {
	r := c.latest()
	if r.Ended || r.Number != at.Number || c.paused() {
		return false
	}
	for _, s := range c.Students {
		_, answered := r.answerOf(s.ID, r.Closed)
		_, keptUp := r.answerOf(s.ID, r.Closed-1)
		if !answered && !at.room.absent(s) && (keptUp || r.Closed == len(r.Opening) || at.room.away(s) == 0) {
			return false
		}
		some = some || answered
	}
	return some
}

func (k solo) show(at roundState, v *View) {
	if k.matchEach.show(at, v); !at.Lockstep {
		return
	}
	v.Round.Ply, v.Round.Turn, v.Round.Turns = at.Closed, min(at.Closed+1, at.live.turns), at.live.turns
	if v.Role != StudentRole && !at.OwnDeals {
		v.Round.Leading = k.leading(at)
	}
}

// leading is a game that can stand for all in lockstep. Everybody has seen as much of the deal as it shows.
func (solo) leading(at roundState) (best *match.View) {
	for _, s := range at.class.Students {
		m, seat := at.live.matchOf(holder(s.ID))
		// While a turn is being played, some games are a move behind.
		if m != nil && (best == nil || cmp.Or(cmp.Compare(m.Plies(), best.Ply), cmp.Compare(m.view().Scores[seat], best.Scores[seat])) > 0) {
			best = m.view()
		}
	}
	return best
}

func (k solo) showStudent(at roundState, v *View, s *Student) {
	k.showSeat(at, v, s, gradeByScore)
	if m := s.Match; m != nil && m.Ply > 0 && at.Lockstep {
		s.Missed = slices.Contains(m.Entry(m.Ply-1).Help, match.Missed)
	}
}

func (k solo) control(v *Round) {
	if v.Open && v.Progress.Turn > 0 { // it stays between turns, or "End the round" would slide into its place
		v.offer(messages.Get("action.skip-late"), Command{Do: "next", Ply: games.Int(v.Ply)})
	}
	k.matchEach.control(v)
}

func (k solo) grade(at roundState, student int) (Grade, bool) {
	m, seat := at.live.matchOf(holder(student))
	if m == nil {
		return Grade{}, false
	}
	return k.gradeAsItStands(at.round, *m.view(), seat), true
}

func (k solo) gradeAsItStands(r *round, v match.View, seat int) Grade {
	g := gradeByScore(v, seat)
	if g.Finish == Unfinished && k.ranksUnfinished(r, v) {
		g.Finish, g.Score, g.Turns = Scored, float64(v.Scores[seat]), v.Ply
	}
	return g
}

// ranksUnfinished reports whether a game's score so far can be ranked: lockstep stops all games at the same turn.
func (solo) ranksUnfinished(r *round, v match.View) bool {
	return r.Lockstep && v.Game.Points && v.Ply > len(r.Opening)
}

// benchmarks scores the strategies at the turn at which the students were stopped. Where students had their own deals,
// each strategy plays some of those, and is scored as a bot is.
func (k solo) benchmarks(at roundState) (all []Benchmark, err error) {
	matches := at.live.allMatches()
	slices.SortFunc(matches, func(a, b *matchState) int { return strings.Compare(a.ID(), b.ID()) })
	matches = matches[:min(len(matches), MaxSeeds)]
	scores := map[string][]float64{}
	for _, m := range matches {
		until := games.MaxPlies
		if k.ranksUnfinished(at.round, *m.view()) {
			until = m.Plies()
		}
		all, err = at.benchmarksOn(m, until, func(v match.View, seat int) Grade { return k.gradeAsItStands(at.round, v, seat) })
		if err != nil || !at.OwnDeals {
			return all, err
		}
		for _, b := range all {
			scores[b.Strategy] = append(scores[b.Strategy], b.Grade.Score)
		}
	}
	for i := range all {
		all[i].Grade = meanGrade(at.live.game, scores[all[i].Strategy], len(matches))
	}
	return all, nil
}
