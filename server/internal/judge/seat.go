package judge

import (
	"context"
	"errors"
	"strings"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/games/text"
	"tiltyard/server/internal/failure"
)

// programSeat is the [play.Seat] of a program in one game of a session.
type programSeat struct {
	session *session
	seat    int
	turn    int // its own, from 1
}

func (ps *programSeat) Move(ctx context.Context, game *play.State) (games.Decision, error) {
	s, view := ps.session, game.View()
	if ps.turn++; ps.turn == 1 {
		if err := s.open(ps.seat, view); err != nil {
			return games.Decision{}, err
		}
	}
	p, played := s.programs[ps.seat], s.played[len(s.played)-1]
	p.endTurn()
	s.feed()
	p.log.present = &turn{seat: ps.seat}
	played.turns = append(played.turns, p.log.present)
	if s.cases > 1 {
		p.log.game = len(s.played)
	}
	p.log.turn = ps.turn
	p.send()
	answer, err := p.answer(ctx, s.protocol.Optional(view))
	if errors.Is(err, errLong) {
		return games.Decision{}, ps.reject(longAnswer)
	}
	if err != nil {
		return games.Decision{}, err
	}
	if err := s.protocol.Check(answer); err != nil {
		return games.Decision{}, ps.Refused(game, answer, err)
	}
	return games.Decision{Move: answer}, nil
}

func (ps *programSeat) Refused(_ *play.State, answer string, why error) error {
	if len(strings.Fields(answer)) > 2 || strings.ContainsAny(answer, ":=") {
		// Advice follows the complaint here, so it is kept as a clause and not as a sentence of the game's.
		return ps.reject(failure.New("illegal-debugging", "answer", quote(answer), "cause", why.Error()))
	}
	return ps.reject(failure.New("illegal", "answer", quote(answer), "cause", failure.Of(ps.session.Game, text.Of(why))))
}

// reject answers a bad line as the contest would.
func (ps *programSeat) reject(cause failure.Cause) error {
	p := ps.session.programs[ps.seat]
	p.dismiss(ps.session.protocol.Refusal)
	return &programError{fault: play.IllegalMove, by: p, cause: cause}
}
