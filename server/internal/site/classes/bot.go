package classes

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"time"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/referee"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/site/live"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/fields"
)

// practicePath opens the editor at the settings that a bot is to play. Against may be "".
func practicePath(game *games.Game, params games.Params, against string) string {
	query := url.Values{}
	if against != "" {
		query.Set("opponent", against)
	}
	for _, field := range game.Fields {
		query.Set(fields.Input(field), params.Text(field.Name))
	}
	return "/editor/" + game.ID + "?" + query.Encode()
}

// botSocket plays the bot on a student's page against the round's seeds.
func (s *server) botSocket(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if err := room.May(r.Context(), request.Visitor(r), classroom.StudentRole); err != nil {
		return err
	}
	return s.Sockets.OpenForBot(w, r, silenceFor(r, room), func(ctx context.Context, line remote.Line) (any, error) {
		return handIn(ctx, r, room, request.Visitor(r), line)
	})
}

// silenceFor is how soon a bot's socket is taken for dead. Only in a tournament are others waiting.
func silenceFor(r *http.Request, room *classroom.Room) time.Duration {
	if room.InTournament(roundIn(r)) {
		return referee.LostAfter
	}
	return live.UsualSilence
}

// roundIn is the round that a bot asks to play in, or 0, which no round has.
func roundIn(r *http.Request) int { return number(r.URL.Query().Get("round")) }

// botPoll is botSocket where a proxy lets no socket through. Each request plays one of the bot's moves, and the
// class stores how far the game has got, so any node can take the next.
func (s *server) botPoll(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if err := room.May(r.Context(), request.Visitor(r), classroom.StudentRole); err != nil {
		return err
	}
	var poll struct {
		Message json.RawMessage `json:"message"` // left out of the first request
	}
	r.Body = http.MaxBytesReader(w, r.Body, live.MaxMessage)
	if err := request.ReadJSON(r, &poll); err != nil {
		return err
	}
	line := &remote.Exchange{Answer: poll.Message}
	switch done, err := handIn(r.Context(), r, room, request.Visitor(r), line); {
	case err == nil:
		line.Sent = append(line.Sent, map[string]any{"done": done})
	case !errors.Is(err, remote.ErrAwaited):
		line.Sent = []any{map[string]any{"refusal": s.Words(r, err)}}
	}
	return request.WriteJSON(w, http.StatusOK, map[string]any{"messages": line.Sent})
}

// handIn plays the bot, and says how its run is done, as web/classes/bot.js takes it: true once every seed is played.
func handIn(ctx context.Context, r *http.Request, room *classroom.Room, student match.Viewer, line remote.Line) (done any, err error) {
	if r.URL.Query().Has("homework") {
		err = enterBot(ctx, r, room, student, line)
	} else {
		err = room.PlayBot(ctx, student, roundIn(r), line, func(game remote.Played) error {
			return line.Send(map[string]any{"result": resultOf(r, game)})
		})
	}
	switch {
	case errors.Is(err, classroom.ErrBotPaused):
		return "paused", nil
	case errors.Is(err, classroom.ErrBotReplaced):
		return "replaced", nil
	case errors.Is(err, classroom.ErrBotWithdrawn):
		return "withdrawn", nil
	}
	return true, err
}

// resultOf is what a bot is told of a game that has ended.
func resultOf(r *http.Request, game remote.Played) map[string]any {
	result := map[string]any{"score": game.Scores[game.Seat], "fault": game.Fault, "reason": game.Reason.In(r.Context())}
	if len(game.Scores) > 1 && !game.Stopped {
		result["against"], result["outcome"] = game.Against.In(r.Context()), outcomeFor(play.OutcomeOf(game.Scores), game.Seat)
	}
	return result
}

func outcomeFor(outcome play.Outcome, seat int) string {
	switch {
	case outcome.Won(seat):
		return "win"
	case outcome.Lost(seat):
		return "loss"
	}
	return "draw"
}
