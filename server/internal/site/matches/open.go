package matches

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/limit"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/store"
	pages "tiltyard/templates/matches"
)

// maxContestFile is also what the score command takes.
const maxContestFile = 64 << 10

// open makes a match of a replay, or of a contest's input and output. The page reads dropped files into its fields,
// so that what is refused can be shown again and mended.
func (s *server) open(w http.ResponseWriter, r *http.Request) error {
	// ParseMultipartForm would hide a plain form's error behind ErrNotMultipart.
	if err := cmp.Or(r.ParseForm(), r.ParseMultipartForm(limit.MaxReplay)); err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return request.Unreadable(err)
	}
	var m *match.Match
	var err error
	if r.PostForm.Has("replay") {
		m, err = s.importReplay(r, r.PostForm.Get("replay"))
	} else {
		m, err = s.importContest(r, r.PostForm.Get("contest"), r.PostForm.Get("input"), r.PostForm.Get("output"))
	}
	if refused, ok := refusal.As(err); ok {
		for name := range r.Form { // the page shows the fields again, which would take many times the size of a long one
			if len(r.Form.Get(name)) > limit.MaxBody {
				r.Form.Set(name, "")
			}
		}
		return s.showWatch(w, r, request.StatusOf(w, refused), pages.Watch{FileProblem: s.Words(r, refused)})
	}
	if err != nil {
		return err
	}
	return s.Redirect(w, r, "/m/"+m.ID()+"?play")
}

func (s *server) importReplay(r *http.Request, file string) (*match.Match, error) {
	var replay match.Replay
	if err := request.DecodeReplay([]byte(file), &replay); err != nil {
		return nil, err
	}
	return s.Host.Import(r.Context(), replay)
}

func (s *server) importContest(r *http.Request, id, input, output string) (*match.Match, error) {
	game, err := s.Host.Game(id)
	switch {
	case err != nil:
		return nil, err
	case !game.CanScore():
		return nil, refusal.New(refusal.Invalid, messages.Get("open.no-output", "game", game.ID))
	case strings.TrimSpace(input) == "" || strings.TrimSpace(output) == "":
		return nil, refusal.New(refusal.Invalid, messages.Get("open.both"))
	case max(len(input), len(output)) > maxContestFile:
		return nil, refusal.New(refusal.Invalid, messages.Get("open.size", "most", maxContestFile>>10))
	}
	played := match.Played{
		Game: game, Deal: games.Deal{Input: input}, Origin: store.Origin{Kind: match.FromImport},
		Seats: []string{match.ContestProgram},
	}
	if played.Params, err = game.Params(nil); err != nil {
		return nil, err
	}
	if _, err := game.Start(played.Params, played.Deal); err != nil {
		return nil, refusal.New(refusal.Invalid, messages.Get("open.input", "problem", err))
	}
	moves, err := game.ReadMoves(strings.NewReader(output))
	if err != nil {
		return nil, refusal.New(refusal.Invalid, messages.Get("open.output", "problem", err))
	}
	for _, move := range moves {
		played.Moves = append(played.Moves, match.Entry{Move: move})
	}
	return s.Host.Record(r.Context(), played)
}
