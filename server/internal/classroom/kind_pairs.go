package classroom

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// coverAfter is how long a student can be away on their turn before a move is made for them.
const coverAfter = 30 * time.Second

// pairs has students play each other. Whoever is left over plays the round's strategy, and wins or loses like the rest.
type pairs struct{ matchEach }

func (pairs) design(d *draft) error {
	if err := d.choosePosition(); err != nil {
		return err
	}
	if len(d.game.Seats) != 2 {
		return refusal.New(refusal.Invalid, messages.Get("pairs.game-for-one", "game", d.game.TitleText()))
	}
	students := d.class.Students
	order := slices.DeleteFunc(rand.Perm(len(students)), func(i int) bool { return d.absent(students[i]) })
	for i := 1; i < len(order); i += 2 {
		d.Pairs = append(d.Pairs, [2]int{students[order[i-1]].ID, students[order[i]].ID})
	}
	d.gameEach, d.Practice = true, d.Known
	return nil
}

func (pairs) matches(at roundState) (all []match.ClassMatch) {
	paired := map[int]bool{}
	for _, pair := range at.Pairs {
		first, second := holder(pair[0]), holder(pair[1])
		all = append(all, match.ClassMatch{ID: at.matchID(first), Seats: []store.Seat{{Holder: first}, {Holder: second}}})
		paired[pair[0]], paired[pair[1]] = true, true
	}
	rest := slices.DeleteFunc(slices.Clone(at.class.Students), func(s store.Student) bool { return paired[s.ID] })
	return append(all, at.matchesFor(rest)...)
}

func (pairs) answer(ctx context.Context, at roundState, sent submission) error {
	return at.playMove(ctx, sent)
}

// advance has the round's strategy play on for a student who was removed. For one who has only left a partner waiting
// it makes a move at a time, so that they can come back.
func (k pairs) advance(at roundState) error {
	if at.Ended {
		return nil
	}
	var faults []error
	for _, pair := range at.Pairs {
		for _, id := range pair {
			switch m, seat := at.live.matchOf(holder(id)); {
			case m == nil:
			case at.class.student(id) == nil:
				faults = append(faults, at.room.school.host.StandIn(at.room.life, m.ID(), seat, at.Against, games.MaxPlies))
			case k.keepsWaiting(at, m, seat):
				faults = append(faults, at.room.school.host.StandIn(at.room.life, m.ID(), seat, at.Against, 1))
			}
		}
	}
	return errors.Join(faults...)
}

// keepsWaiting reports whether a seat's student has been away on their turn for too long, while their partner is here.
func (pairs) keepsWaiting(at roundState, m *matchState, seat int) bool {
	v := m.view()
	if at.class.paused() || !v.BetweenPeople() || v.Turn != seat || at.room.away(*at.class.student(studentOf(m.holders[seat]))) <= coverAfter {
		return false
	}
	// When the wifi fails for both, nobody is left waiting, and the first phone to find it again must give the other time.
	partner := at.class.student(studentOf(m.holders[1-seat]))
	if partner == nil || at.room.away(*partner) > 0 || min(at.room.backFor(partner.ID), at.live.running()) < coverAfter {
		return false
	}
	// A program that plays through the API shows that it is there by its moves alone.
	covered := v.Ply >= 2 && int(v.Entry(v.Ply-2).Seat) == seat && v.Entry(v.Ply-2).By == match.ByStrategy
	return covered || time.Since(v.Update) > coverAfter
}

// standIn is the teacher's command that hands the rest of a student's game against another to the round's strategy.
func (r *Room) standIn(ctx context.Context, student int) error {
	if at := r.current(); at.live != nil {
		if m, seat := at.live.matchOf(holder(student)); m != nil && m.view().BetweenPeople() {
			return r.school.host.StandIn(ctx, m.ID(), seat, at.Against, games.MaxPlies)
		}
	}
	return refusal.New(refusal.Invalid, messages.Get("pairs.no-partner"))
}

func (k pairs) showStudent(at roundState, v *View, s *Student) { k.showSeat(at, v, s, gradeByOutcome) }

func (pairs) grade(at roundState, student int) (Grade, bool) {
	m, seat := at.live.matchOf(holder(student))
	if m == nil {
		return Grade{}, false
	}
	return gradeByOutcome(*m.view(), seat), true
}

func (pairs) alone() lesson.ActivityKind { return lesson.SoloActivity }
