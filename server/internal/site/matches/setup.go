package matches

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/gameform"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/boards"
	"tiltyard/templates/fields"
	pages "tiltyard/templates/matches"
)

func (s *server) setupPage(w http.ResponseWriter, r *http.Request) error {
	board, form, err := gameform.Read(r)
	if err != nil {
		return err
	}
	example, err := board.Game.Params([]byte(board.Game.Presets[0].Params))
	if err != nil {
		return err
	}
	for _, field := range board.Game.Fields {
		if name := fields.Input(field); !form.Has(name) {
			form.Set(name, example.Text(field.Name))
		}
	}
	page := fields.Form{Board: board, Rules: catalog.Rules(board.Game), Values: form}
	return request.WritePage(w, r, http.StatusOK, pages.SetupPage(s.Paths, page))
}

// start makes a match or a position's link from the form, or shows the form again with all that was typed and what is wrong with it.
func (s *server) start(w http.ResponseWriter, r *http.Request) error {
	board, form, err := gameform.Read(r)
	if err != nil {
		return err
	}
	var path string
	setup, err := setupFrom(board, form, s.Welcome(w, r))
	if err == nil {
		path, err = s.pathFor(r, setup, form)
	}
	if refused, ok := refusal.As(err); ok {
		page := fields.Form{Board: board, Rules: catalog.Rules(board.Game), Values: form}
		page.Problem, page.Input = gameform.Problem(r.Context(), board.Game, form, refused)
		return request.WritePage(w, r, request.StatusOf(w, refused), pages.SetupPage(s.Paths, page))
	}
	if err != nil {
		return err
	}
	return s.Redirect(w, r, path)
}

// pathFor makes what the form's button asks for, and says where it is.
func (s *server) pathFor(r *http.Request, setup match.Setup, form url.Values) (string, error) {
	if form.Has("link") {
		link := linkFrom(setup, form)
		_, err := s.Host.Draft(r.Context(), link, match.NewToken(), setup.Owner)
		return linkPath("/play", link), err
	}
	if !slices.ContainsFunc(setup.Seats, func(seat match.Seating) bool { return seat.Strategy == "" }) {
		setup.Origin.Kind = match.FromWatch
	}
	m, err := s.Host.Create(r.Context(), setup)
	if err != nil {
		return "", err
	}
	return "/m/" + m.ID(), nil
}

func setupFrom(board *boards.Board, form url.Values, you match.Viewer) (match.Setup, error) {
	game := board.Game
	params, err := gameform.Params(game, form)
	if err != nil {
		return match.Setup{}, refusal.Wrap(refusal.Invalid, err)
	}
	setup := match.Setup{Game: game, Params: params, Owner: you, Seats: []match.Seating{{Holder: you}}}
	if typed := form.Get(fields.SeedInput); strings.TrimSpace(typed) != "" {
		seed, err := match.ParseSeed(typed)
		if err != nil {
			return setup, refusal.Wrap(refusal.Invalid, games.NewFieldError(fields.SeedInput, text.Of(err)))
		}
		setup.Deal = &games.Deal{Seed: uint64(seed)}
	}
	if player := form.Get("player"); player != "" {
		setup.Seats[0], setup.Pace = match.Seating{Strategy: player}, board.Pace
	}
	opponent := form.Get("opponent")
	if len(game.Seats) == 1 {
		if opponent != fields.Alone {
			setup.Rival = opponent
		}
		return setup, nil
	}
	switch opponent {
	case fields.Friend:
		setup.Seats = append(setup.Seats, match.Seating{Inviter: you})
	case fields.SameScreen:
		setup.Seats = append(setup.Seats, match.Seating{Holder: you})
	default:
		setup.Seats = append(setup.Seats, match.Seating{Strategy: opponent})
	}
	if form.Get("seat") == "1" {
		slices.Reverse(setup.Seats)
	}
	return setup, nil
}

// formFor is the form that sets up another match like this one, on a new deal.
func formFor(v match.View) url.Values {
	form := url.Values{"preset": {fields.OwnSettings}, "opponent": {fields.Alone}}
	for _, field := range v.Game.Fields {
		form.Set(fields.Input(field), v.Params.Text(field.Name))
	}
	if v.Rival != nil {
		form.Set("opponent", v.Rival.Strategy)
	}
	seat := max(0, slices.IndexFunc(v.Seats, func(s match.Seat) bool { return s.Mine }))
	if v.Pace > 0 { // it was set up to be watched
		form.Set("player", v.Seats[seat].Strategy)
	}
	if len(v.Seats) == 1 {
		return form
	}
	form.Set("seat", strconv.Itoa(seat))
	if other := v.Seats[1-seat]; other.Mine {
		form.Set("opponent", fields.SameScreen)
	} else {
		form.Set("opponent", cmp.Or(other.Strategy, fields.Friend))
	}
	return form
}
