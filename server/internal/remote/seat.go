package remote

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/games/text"
)

// botSeat is the [play.Seat] of the bot at the other end of a line.
type botSeat struct {
	line     Line
	patience time.Duration
}

// botError ends one game, and not the series.
type botError struct {
	fault  play.Fault
	reason text.Message
}

func (e *botError) Error() string { return string(e.fault) }

// Move sends the bot its view. Only an illegal move is found here; the page reports the other faults, and gains nothing
// by it.
func (b botSeat) Move(ctx context.Context, s *play.State) (games.Decision, error) {
	if err := b.line.Send(map[string]any{"turn": turnJSON{s.Ply, s.View(), s}}); err != nil {
		return games.Decision{}, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, b.patience, ErrSilent)
	defer cancel()
	message, err := b.line.Receive(ctx)
	if err != nil {
		return games.Decision{}, cmp.Or(context.Cause(ctx), err)
	}
	answer := answerJSON{Ply: -1}
	if json.Unmarshal(message, &answer) == nil && answer.Ply == s.Ply {
		switch {
		case answer.Fault == play.Crashed || answer.Fault == play.TimeLimit:
			return games.Decision{}, &botError{fault: answer.Fault}
		case answer.Fault == "" && answer.Move != nil:
			return games.Decision{Move: *answer.Move}, nil
		}
	}
	return games.Decision{}, ErrGarbled
}

func (botSeat) Refused(_ *play.State, _ string, why error) error {
	return &botError{play.IllegalMove, text.Of(why)}
}
