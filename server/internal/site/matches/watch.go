package matches

import (
	"cmp"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/gameform"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/boards"
	pages "tiltyard/templates/matches"
)

const (
	listedAtOnce = 12
	// A seed that nobody chose is short, so that it can be read out and typed again.
	shortSeeds = 1_000_000
)

// readWatchForm fills in what the form left out as a first visit would have it.
func readWatchForm(r *http.Request) (*boards.Board, url.Values, error) {
	if err := r.ParseForm(); err != nil {
		return nil, nil, request.Unreadable(err)
	}
	form, board := r.Form, catalog.Boards[0]
	if id := cmp.Or(form.Get("game"), form.Get("show")); id != "" {
		if board = catalog.Board(id); board == nil {
			return nil, nil, gameform.ErrNoSuchGame
		}
	}
	strategies := board.Game.Strategies()
	best := strategies[len(strategies)-1].ID
	for name, value := range map[string]string{"preset": board.Game.Presets[0].ID, "player": best, "opponent": best, "pace": "1"} {
		form.Set(name, cmp.Or(form.Get(name), value))
	}
	return board, form, nil
}

func (s *server) watchPage(w http.ResponseWriter, r *http.Request) error {
	return s.showWatch(w, r, http.StatusOK, pages.Watch{})
}

// showWatch draws the page with its forms as they were sent.
func (s *server) showWatch(w http.ResponseWriter, r *http.Request, status int, page pages.Watch) error {
	if err := s.fillWatch(r, &page); err != nil {
		return err
	}
	var err error
	if page.Show, err = s.showOf(r, page.Board.Game.ID); err != nil {
		return err
	}
	return request.WritePage(w, r, status, pages.WatchPage(s.Paths, page))
}

func (s *server) watchLists(w http.ResponseWriter, r *http.Request) error {
	var page pages.Watch
	if err := s.fillWatch(r, &page); err != nil {
		return err
	}
	return request.WritePage(w, r, http.StatusOK, pages.WatchLists(s.Paths, page))
}

func (s *server) fillWatch(r *http.Request, page *pages.Watch) (err error) {
	if page.Board, page.Values, err = readWatchForm(r); err != nil {
		return err
	}
	if page.Page, err = request.ListPage(page.Values.Get("page")); err != nil {
		return err
	}
	game := page.Values.Get("game")
	live, errLive := s.Host.Listed(r.Context(), game, false, listedAtOnce, 0)
	over, errOver := s.Host.Listed(r.Context(), game, true, listedAtOnce+1, (page.Page-1)*listedAtOnce)
	if err := cmp.Or(errLive, errOver); err != nil {
		return err
	}
	page.All, page.Live, page.More = catalog.Boards, frame.Lines(live), len(over) > listedAtOnce
	page.Finished = frame.Lines(over[:min(len(over), listedAtOnce)])
	return nil
}

// startWatching makes a match of strategies alone. With a second strategy for the first seat it makes two, which
// are played at once and then shown in step.
func (s *server) startWatching(w http.ResponseWriter, r *http.Request) error {
	board, form, err := readWatchForm(r)
	if err != nil {
		return err
	}
	setup, err := watchSetupFrom(board, form, s.Welcome(w, r))
	var path string
	if err == nil {
		path, err = s.createWatched(r, setup, form.Get("beside"))
	}
	if refused, ok := refusal.As(err); ok {
		return s.showWatch(w, r, request.StatusOf(w, refused), pages.Watch{Problem: s.Words(r, refused)})
	}
	if err != nil {
		return err
	}
	return s.Redirect(w, r, path)
}

// createWatched returns the path of the page that shows what it has made.
func (s *server) createWatched(r *http.Request, setup match.Setup, beside string) (string, error) {
	if beside == "" {
		setup.Origin.Kind = match.FromWatch
		m, err := s.Host.Create(r.Context(), setup)
		if err != nil {
			return "", err
		}
		return "/m/" + m.ID(), nil
	}
	pace := setup.Pace
	setup.Pace = 0
	second := setup
	second.Listed, second.Seats = false, append([]match.Seating{{Strategy: beside}}, setup.Seats[1:]...)
	other, err := s.Host.PlayOut(r.Context(), second)
	if err != nil {
		return "", err
	}
	setup.Beside = other.ID()
	m, err := s.Host.PlayOut(r.Context(), setup)
	if err != nil {
		return "", err
	}
	speed := float64(catalog.Board(setup.Game.ID).Pace) / float64(pace)
	return "/m/" + m.ID() + "/beside/" + other.ID() + "?play=" + strconv.FormatFloat(speed, 'f', -1, 64), nil
}

func watchSetupFrom(board *boards.Board, form url.Values, you match.Viewer) (match.Setup, error) {
	game := board.Game
	params, err := gameform.Params(game, form)
	if err != nil {
		return match.Setup{}, refusal.Wrap(refusal.Invalid, err)
	}
	seed := match.Seed(rand.N(shortSeeds))
	if typed := form.Get("seed"); strings.TrimSpace(typed) != "" {
		if seed, err = match.ParseSeed(typed); err != nil {
			return match.Setup{}, err
		}
	}
	speed, err := strconv.ParseFloat(form.Get("pace"), 64)
	if err != nil || !(speed >= 0.25 && speed <= 8) {
		return match.Setup{}, refusal.New(refusal.Invalid, messages.Get("watch.pace"))
	}
	seats := []match.Seating{{Strategy: form.Get("player")}, {Strategy: form.Get("opponent")}}
	return match.Setup{
		Game: game, Params: params, Deal: &games.Deal{Seed: uint64(seed)}, Seats: seats[:len(game.Seats)],
		Pace: time.Duration(float64(board.Pace) / speed), Owner: you, Listed: form.Has("listed"),
	}, nil
}
