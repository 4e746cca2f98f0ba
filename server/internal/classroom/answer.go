package classroom

import (
	"context"
	"strconv"
	"strings"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

var (
	errOtherRound = refusal.Newf(refusal.Stale, "that was sent for another round")
	errRoundOver  = refusal.Newf(refusal.Stale, "the round is over")
	errTurnClosed = refusal.Newf(refusal.Stale, "that came too late: its turn has closed")
)

// Answer takes what a student sends in a round: a move in their own match, a vote, or the answer to a question. A later
// vote or answer replaces an earlier one until its turn closes, and a move that comes again is harmless.
func (r *Room) Answer(ctx context.Context, student match.Viewer, round, ply int, text string) error {
	c, st, s, err := r.playing(ctx, student, round)
	if err != nil {
		return err
	}
	if kind := c.round().Kind; kind == Pairs || kind == Solo && !c.round().Lockstep {
		b, _ := r.boardOf(st, holder(s.ID))
		if b == nil {
			return errRoundOver
		}
		_, err := r.school.host.Move(ctx, b.ID(), student, ply, text)
		return err
	}
	return r.collect(ctx, st, s.ID, ply, text)
}

// playing checks that a viewer is a student, and that a round is the latest.
func (r *Room) playing(ctx context.Context, student match.Viewer, round int) (*class, *stage, *store.Student, error) {
	if err := r.May(ctx, student, StudentRole); err != nil {
		return nil, nil, nil, err
	}
	c, st := r.current()
	if st == nil || round > st.number {
		if err := r.refresh(ctx); err != nil {
			return nil, nil, nil, err
		}
		c, st = r.current()
	}
	s := c.seatOf(student)
	if st == nil || round != st.number || s == nil {
		return nil, nil, nil, errOtherRound
	}
	return c, st, s, nil
}

// refresh waits until the room is as the database has it.
func (r *Room) refresh(ctx context.Context) error {
	if err := r.reload(ctx); err != nil {
		return err
	}
	return r.settle()
}

func (r *Room) collect(ctx context.Context, st *stage, id, ply int, text string) error {
	return r.edit(ctx, func(c *class) error {
		round, s := c.round(), c.student(id)
		if s == nil || round.Number != st.number {
			return errOtherRound
		}
		if sent, ok := round.answerOf(*s, ply); ok && sent == plain.Text(text) {
			return nil
		}
		if round.Over {
			return errRoundOver
		}
		if err := c.terms.Halted(); err != nil {
			return err
		}
		answer, err := r.check(round, st, id, ply, text)
		s.Answer = store.Answer{Round: round.Number, Ply: ply, Text: answer}
		return err
	})
}

// check gives an answer the one form in which it is counted, or says why it cannot be taken.
func (r *Room) check(round *round, st *stage, id, ply int, text string) (string, error) {
	if round.Kind.Asks() && st.step != nil {
		if ply != 0 || !round.open() {
			return "", refusal.Newf(refusal.Stale, "that came too late: the votes are in")
		}
		return checkStep(st.step, text)
	}
	switch b, seat := r.boardOf(st, round.holderFor(id)); {
	case b == nil:
		return "", refusal.Newf(refusal.Invalid, "this round takes no answers")
	case ply < round.Closed || ply != b.Plies() || b.view().Turn != seat:
		return "", errTurnClosed
	default:
		return b.Check(text)
	}
}

func checkStep(step *lesson.Step, text string) (string, error) {
	if step.Kind == lesson.Pick {
		n, err := strconv.Atoi(plain.Number(text))
		if err != nil || n < 1 || n > len(step.Choices) {
			return "", refusal.Newf(refusal.Illegal, "the answer is the number of a choice, from 1 to %d", len(step.Choices))
		}
		return strconv.Itoa(n), nil
	}
	_, move, err := step.Board.Position.Play(text)
	if err != nil {
		return "", refusal.Wrap(refusal.Illegal, err)
	}
	return move, nil
}

// closeTurn is the teacher's "go on": it plays a vote, or a turn in lockstep without those who are late. A tie takes
// the teacher's choice among the leaders.
func (r *Room) closeTurn(c *class, st *stage, ply int, choice string) error {
	round := c.round()
	switch {
	case ply < round.Closed:
		return nil // the command came again
	case round.Over:
		return errRoundOver
	case round.Lockstep && ply == round.Closed && ply < games.MaxPlies:
		round.Closed++
		return nil
	}
	b, seat := r.boardOf(st, match.WholeClass)
	if b == nil || ply != b.Plies() || b.view().Turn != seat {
		return refusal.Newf(refusal.Stale, "the class is not choosing a move at ply %d", ply)
	}
	tally := round.count(c.Students, ply)
	leaders := leadersOf(tally)
	switch {
	case len(leaders) == 0:
		return refusal.Newf(refusal.Invalid, "nobody has voted yet")
	case len(leaders) > 1 && choice == "":
		return refusal.Newf(refusal.Invalid, "the vote is tied: choose one of %s", strings.Join(leaders, ", "))
	case choice == "":
		choice = leaders[0]
	}
	for _, leader := range leaders {
		if leader == choice {
			round.Closed, round.Chosen, round.Tally = ply+1, choice, tally
			return nil
		}
	}
	return refusal.Newf(refusal.Stale, "that move does not have the most votes")
}

// leadersOf lists the answers with the most votes.
func leadersOf(tally []Votes) (leaders []string) {
	for _, votes := range tally {
		if votes.Count == tally[0].Count {
			leaders = append(leaders, votes.Answer)
		}
	}
	return leaders
}
