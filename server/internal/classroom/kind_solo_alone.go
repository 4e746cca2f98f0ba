package classroom

import (
	"context"
	"slices"
	"strings"

	"tiltyard/games/play"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// As homework, a solo game has no match. Its moves are kept in the attempt, and the strategy answers within the request.

// pose keeps a lesson's words, and takes the position and the opponent from the activity.
func (solo) pose(e *exercise) (err error) {
	step := lesson.Step{}
	if e.step != nil && e.step.Kind == lesson.Play {
		step = *e.step
	}
	step.Kind, step.Goal.Against = lesson.Play, e.Against
	step.Board = lesson.Board{Seed: e.seedFor(store.Student{ID: e.attempt.Student}), Input: e.Input, Moves: e.Opening}
	if step.Board.Params, err = e.game.Params(e.Params); err != nil {
		return err
	}
	e.step = &step
	return step.Deal(e.game)
}

func movesOf(a store.Attempt) []string {
	if a.Answer == "" {
		return nil
	}
	return strings.Split(a.Answer, "\n")
}

func (solo) take(ctx context.Context, e *exercise, typed string) error {
	moves := movesOf(e.attempt)
	position, err := lesson.After(e.step.Board.Position, moves)
	if err != nil {
		return err
	}
	state := &play.State{Position: position, Ply: len(moves)}
	if err := state.Play(typed); err != nil {
		return refusal.Wrap(refusal.Illegal, err)
	}
	seats, err := e.step.Seats(nil)
	if err == nil {
		err = state.Run(ctx, seats, nil)
	}
	a, seat, scores := &e.attempt, e.step.Seat(), state.Position.Scores()
	a.Answer, a.Ply, a.Score = strings.Join(append(moves, state.Texts()...), "\n"), state.Ply, float64(scores[seat])
	switch outcome := play.OutcomeOf(scores); {
	case state.Stopped():
		a.Finish = string(Unfinished)
	case !state.Ended():
	case e.game.Points && len(scores) == 1:
		a.Finish = string(Scored)
	case outcome.Won(seat):
		a.Finish, a.Points = string(Won), fullMarks
	case outcome.Lost(seat):
		a.Finish = string(Lost)
	default:
		a.Finish, a.Points = string(Drew), fullMarks/2
	}
	return err
}

func (solo) present(e *exercise, v *Exercise) (err error) {
	v.Moves = movesOf(e.attempt)
	for ply, move := range v.Moves {
		next, _, err := v.positions[ply].Play(move)
		if err != nil {
			return err
		}
		v.positions = append(v.positions, next)
	}
	if v.Done() && e.step.Met(v.positions[len(v.Moves)]) {
		v.Explain = e.step.Explain
	}
	if len(e.game.Seats) > 1 && slices.Contains([]Finish{Lost, Drew}, v.Grade.Finish) {
		if v.Slip, err = e.step.FirstSlip(v.positions[0], v.Moves); err != nil {
			return err
		}
	}
	if e.step.Maths == lesson.Always {
		return v.showMaths()
	}
	return nil
}
