package lesson

import (
	"errors"
	"fmt"

	"tiltyard/games"
)

// freshTries is how many deals a goal with fresh ones is tried on. The strongest strategy must meet it on most.
const freshTries = 20

// Verify holds a lesson against its game's solver and coach: every claim, which choices and answers are right, what is
// shown after each, and that every goal can be met. It thinks for seconds, so it is for tests.
func (l *Lesson) Verify() error {
	var faults []error
	for _, s := range l.Steps {
		note := func(part string, err error) {
			if err != nil {
				faults = append(faults, fmt.Errorf("%s, step %q, %s: %w", l.Game.ID, s.ID, part, err))
			}
		}
		for i, claim := range s.Claims {
			note(fmt.Sprintf("claim %d", i+1), claim.check(l.Game, s.Board))
		}
		for _, choice := range s.Choices {
			note(fmt.Sprintf("choice %q", choice.Text), s.verifyChoice(choice))
			note(fmt.Sprintf("what choice %q shows", choice.Text), s.verifyShown(choice.Shows, choice.Right, choice.Then))
		}
		for _, answer := range s.Answers {
			claim := Claim{Bad: answer.Moves}
			if answer.Right {
				claim = Claim{Good: answer.Moves}
			}
			note("answers", claim.check(l.Game, s.Board))
			for _, move := range answer.Moves {
				note("what an answer shows", s.verifyAnswered(answer.Shows, answer.Right, move))
			}
		}
		if s.OtherwiseShows != nil {
			note("what another wrong move shows", s.verifyOtherwise())
		}
		if s.Kind == Play {
			note("goal", s.verifyGoal())
		}
	}
	return errors.Join(faults...)
}

func (s *Step) verifyChoice(choice Choice) error {
	if choice.Means == nil {
		return nil
	}
	err := choice.Means.check(s.game, s.Board)
	if _, isUntrue := errors.AsType[untrue](err); isUntrue && !choice.Right {
		return nil
	}
	if err == nil && !choice.Right {
		return errors.New("it is marked wrong, but what it means is true")
	}
	return err
}

func (s *Step) verifyGoal() error {
	players := make([]string, len(s.game.Seats))
	for seat := range players {
		players[seat] = s.Goal.Against
	}
	players[s.Seat()] = games.Best
	tries, met := 1, 0
	if s.Goal.Fresh {
		tries = freshTries
	}
	for try := range uint64(tries) {
		start, err := s.Start(try)
		if err != nil {
			return err
		}
		end, err := playOut(s.game, start, players)
		if err != nil {
			return err
		}
		if s.Met(end) {
			met++
		}
	}
	if 2*met <= tries {
		return fmt.Errorf("the strongest strategy meets it in only %d of %d tries", met, tries)
	}
	return nil
}

// lines counts the ways in which some moves can finish the game.
func lines(position games.Position, moves []string) (n int) {
	if position.Over() {
		return 1
	}
	for _, move := range moves {
		if next, _, err := position.Play(move); err == nil {
			n += lines(next, moves)
		}
	}
	return n
}

// weigh asks the coach, which must not be shown an illegal move.
func weigh(game *games.Game, position games.Position, move string) (games.Assessment[string], error) {
	if _, _, err := position.Play(move); err != nil {
		return games.Assessment[string]{}, fmt.Errorf("%q: %w", move, err)
	}
	return game.Weigh(position.View(position.Turn()), move, games.Thinking{})
}
