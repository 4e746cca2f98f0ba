package site

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
	"tiltyard/templates"
)

// maxContestFile is also what the score command takes.
const maxContestFile = 64 << 10

// open makes a match of a replay, or of a contest's input and output. The page reads dropped files into its fields,
// so that what is refused can be shown again and mended.
func (s *Site) open(w http.ResponseWriter, r *http.Request) error {
	// ParseMultipartForm would hide a plain form's error behind ErrNotMultipart.
	if err := cmp.Or(r.ParseForm(), r.ParseMultipartForm(maxReplay)); err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return unreadable(err)
	}
	var m *match.Match
	var err error
	if r.PostForm.Has("replay") {
		m, err = s.importReplay(r, r.PostForm.Get("replay"))
	} else {
		m, err = s.importContest(r, r.PostForm.Get("contest"), r.PostForm.Get("input"), r.PostForm.Get("output"))
	}
	if refusal, ok := errors.AsType[*match.Refusal](err); ok {
		for name := range r.Form { // the page shows the fields again, which would take many times the size of a long one
			if len(r.Form.Get(name)) > maxBody {
				r.Form.Set(name, "")
			}
		}
		return s.showWatch(w, r, statusOf(w, refusal), templates.Watch{FileProblem: sentence(refusal.Message)})
	}
	if err != nil {
		return err
	}
	return s.redirect(w, r, "/m/"+m.ID()+"?play")
}

func (s *Site) importReplay(r *http.Request, file string) (*match.Match, error) {
	var replay match.Replay
	if err := decodeJSON([]byte(file), "the replay", &replay); err != nil {
		return nil, err
	}
	return s.host.Import(r.Context(), replay)
}

func (s *Site) importContest(r *http.Request, id, input, output string) (*match.Match, error) {
	game, err := s.host.Game(id)
	switch {
	case err != nil:
		return nil, err
	case !game.CanScore():
		return nil, match.Refuse(match.Invalid, "%s has no output files", game.ID)
	case strings.TrimSpace(input) == "" || strings.TrimSpace(output) == "":
		return nil, match.Refuse(match.Invalid, "both the input and the output are needed")
	case max(len(input), len(output)) > maxContestFile:
		return nil, match.Refuse(match.Invalid, "an input or an output may have at most %d KiB", maxContestFile>>10)
	}
	played := match.Played{
		Game: game, Deal: games.Deal{Input: input}, Origin: store.Origin{Kind: match.FromImport},
		Seats: []string{match.ProgramName("The program")},
	}
	if played.Params, err = game.Params(nil); err != nil {
		return nil, err
	}
	if _, err := game.Start(played.Params, played.Deal); err != nil {
		return nil, invalid(fmt.Errorf("the input: %w", err))
	}
	moves, err := game.ReadMoves(strings.NewReader(output))
	if err != nil {
		return nil, invalid(fmt.Errorf("the output: %w", err))
	}
	for _, move := range moves {
		played.Moves = append(played.Moves, match.Entry{Move: move})
	}
	return s.host.Record(r.Context(), played)
}
