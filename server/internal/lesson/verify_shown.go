package lesson

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"tiltyard/games/play"
)

// randomDraws is how many random moves are drawn to find a step's other wrong answers. In a small position that is all.
const randomDraws = 200

// verifyShown checks a claim about what is on the screen after an answer, which has played these moves on the board.
func (s *Step) verifyShown(claim *Claim, right bool, moves []string) error {
	if claim == nil {
		return nil
	}
	if claim.Params != nil || claim.Seed != nil || claim.After != nil || claim.Players != nil {
		return errors.New("what is shown is the board as it stands, so it takes no params, seed, after or players")
	}
	if claim.Maths != nil && !s.ShowsMaths(right) {
		return errors.New("no maths is shown after this answer")
	}
	shown := *claim
	if shown.After = moves; s.KeepsMaths() {
		shown.mathsOf = &s.Board.Position
	}
	return shown.check(s.game, s.Board)
}

// verifyAnswered checks what is shown after a move, and after the opponent's reply if the move is wrong.
func (s *Step) verifyAnswered(claim *Claim, right bool, move string) error {
	state := play.State{Position: s.Board.Position}
	seats, err := s.Seats(nil)
	if err == nil {
		err = state.Play(move)
	}
	if err == nil && !right {
		err = state.Run(context.Background(), seats, nil)
	}
	if err == nil {
		err = s.verifyShown(claim, right, state.Texts())
	}
	if err != nil {
		return fmt.Errorf("after %q: %w", state.Texts(), err)
	}
	return nil
}

// verifyOtherwise checks what is shown after the wrong moves that have no words of their own.
func (s *Step) verifyOtherwise() error {
	random, err := s.game.Player("random")
	if err != nil {
		return err
	}
	var tried []string
	for _, answer := range s.Answers {
		tried = append(tried, answer.Moves...)
	}
	checked := false
	for draw := range randomDraws {
		move, err := Choose(random, s.Board.Position, draw)
		if err != nil {
			return err
		}
		if slices.Contains(tried, move) {
			continue
		}
		tried = append(tried, move)
		answer, err := s.Judge(move)
		if err == nil && !answer.Right {
			checked, err = true, s.verifyAnswered(s.OtherwiseShows, false, move)
		}
		if err != nil {
			return err
		}
	}
	if !checked {
		return errors.New("no other wrong move was found")
	}
	return nil
}
