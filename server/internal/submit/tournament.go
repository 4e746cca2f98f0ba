package submit

import (
	"context"
	"slices"
)

// tournament is what the API tells a student of one.
type tournament struct {
	Table []struct{ ID, Place int }
	Final struct {
		Finalists []int
		Champion  int
	}
}

// sumUpTournament says how the program has done, unless the teacher has already started another round.
func (s *submission) sumUpTournament(ctx context.Context) {
	c, err := s.class(ctx)
	if err != nil || c.Round.Number != s.event.round {
		return
	}
	for _, row := range c.Round.Tournament.Table {
		if row.ID == c.Me.ID && row.Place > 0 {
			s.say("Your place in the table is %d.", row.Place)
		}
	}
	switch final := c.Round.Tournament.Final; {
	case !slices.Contains(final.Finalists, c.Me.ID):
	case final.Champion == c.Me.ID:
		s.say("Your program is the champion.")
	case final.Champion == 0:
		s.say("Your program has drawn the final.")
	default:
		s.say("Your program is the runner-up.")
	}
}
