package live

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/site/gameform"
	"tiltyard/server/internal/site/limit"
)

// longestRun is how long a bot's socket stays open, however many games are left.
const longestRun = 15 * time.Minute

var errLongRun = refusal.New(refusal.Stale, messages.Get("long-run", "minutes", int(longestRun.Minutes())))

// OpenForBot opens the socket that web/bot/run.js plays a bot against. Its last message is what play returns, or
// the refusal, which a page could not read from an answer in HTTP. It is closed once it has answered no ping for silence.
func (s *Sockets) OpenForBot(w http.ResponseWriter, r *http.Request, silence time.Duration, play func(context.Context, remote.Line) (any, error)) error {
	// A bot's messages are not counted: each is read only when a move is due, and a set has up to a million.
	uncounted := func(context.Context) error { return nil }
	return s.upgrade(w, r, listener{uncounted, silence}, func(open context.Context, line Socket) error {
		release, err := limit.HoldWork(r)
		if err != nil {
			return line.Send(map[string]any{"refusal": s.Words(r, err), "code": s.Explain(r, err).Code})
		}
		defer release()
		ctx, cancel := context.WithTimeoutCause(match.WithClient(open, match.ClientOf(r.Context())), longestRun, errLongRun)
		defer cancel()
		done, err := play(ctx, line)
		switch {
		case err == nil:
			return line.Send(map[string]any{"done": done})
		case open.Err() != nil || errors.Is(err, errGone):
			return err
		case ctx.Err() != nil:
			err = errLongRun
		}
		refused := s.Explain(r, err)
		problem, input := s.Words(r, refused), ""
		if board := catalog.Board(chi.URLParam(r, "game")); board != nil { // a class's socket has no form
			problem, input = gameform.Problem(r.Context(), board.Game, r.Form, refused)
		}
		return line.Send(map[string]any{"refusal": problem, "code": refused.Code, "input": input})
	})
}
