package site

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/go-chi/chi/v5"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/templates"
	"tiltyard/templates/boards"
)

var errNoSuchGame = match.Refuse(match.NotFound, "there is no such game")

// readSetupForm finds the game in the path, and fills in what the form left out as a first visit would have it.
func readSetupForm(r *http.Request) (*boards.Board, url.Values, error) {
	board := boardOf(chi.URLParam(r, "game"))
	if board == nil {
		return nil, nil, errNoSuchGame
	}
	if err := r.ParseForm(); err != nil {
		return nil, nil, unreadable(err)
	}
	game, form := board.Game, r.Form
	opponent, err := game.Player(game.Opponent)
	if err != nil {
		return nil, nil, err
	}
	form.Set("preset", cmp.Or(form.Get("preset"), game.Presets[0].ID))
	form.Set("opponent", cmp.Or(form.Get("opponent"), opponent.Name()))
	form.Set("seat", cmp.Or(form.Get("seat"), "0"))
	return board, form, nil
}

func (s *Site) setupPage(w http.ResponseWriter, r *http.Request) error {
	board, form, err := readSetupForm(r)
	if err != nil {
		return err
	}
	example, err := board.Game.Params([]byte(board.Game.Presets[0].Params))
	if err != nil {
		return err
	}
	for _, field := range board.Game.Fields {
		if name := templates.FieldInput(field); !form.Has(name) {
			form.Set(name, example.Text(field.Name))
		}
	}
	page := templates.Setup{Board: board, Rules: s.rules[board.Game.ID], Values: form}
	return writePage(w, r, http.StatusOK, templates.SetupPage(s.paths, page))
}

// start makes a match from the form, or shows the form again with all that was typed and what is wrong with it.
func (s *Site) start(w http.ResponseWriter, r *http.Request) error {
	board, form, err := readSetupForm(r)
	if err != nil {
		return err
	}
	var m *match.Match
	setup, err := setupFrom(board, form, s.welcome(w, r))
	if err == nil {
		m, err = s.host.Create(r.Context(), setup)
	}
	if refusal, ok := errors.AsType[*match.Refusal](err); ok {
		page := templates.Setup{Board: board, Rules: s.rules[board.Game.ID], Values: form}
		page.Problem, page.Input = formProblem(board.Game, form, refusal)
		return writePage(w, r, statusOf(w, refusal), templates.SetupPage(s.paths, page))
	}
	if err != nil {
		return err
	}
	s.sendTo(w, r, m)
	return nil
}

// formProblem words a refusal for a form that has a game's set-up fields, and names the input that it is about, if the
// form shows one.
func formProblem(game *games.Game, form url.Values, refusal *match.Refusal) (problem, input string) {
	switch field := refusal.Field; {
	case field == nil:
		return sentence(refusal.Message), ""
	case field.Field == templates.SeedInput:
		return sentence(refusal.Message), templates.SeedInput
	case form.Get("preset") == templates.Pasted: // the contest's format has its own names for things
		return sentence(refusal.Message), templates.PositionInput
	case form.Get("preset") == templates.OwnSettings:
		input = templates.FieldInput(games.Field{Name: field.Field})
	}
	return sentence(refusal.Field.Labelled(game.Fields)), input
}

func setupFrom(board *boards.Board, form url.Values, you match.Viewer) (match.Setup, error) {
	game := board.Game
	params, err := paramsFrom(game, form)
	if err != nil {
		return match.Setup{}, invalid(err)
	}
	setup := match.Setup{Game: game, Params: params, Owner: you, Seats: []match.Seating{{Holder: you}}}
	if text := form.Get(templates.SeedInput); strings.TrimSpace(text) != "" {
		seed, err := match.ParseSeed(text)
		if err != nil {
			return setup, invalid(games.FieldErrorf(templates.SeedInput, "%v", err))
		}
		setup.Deal = &games.Deal{Seed: uint64(seed)}
	}
	if player := form.Get("player"); player != "" {
		setup.Seats[0], setup.Pace = match.Seating{Strategy: player}, board.Pace
	}
	opponent := form.Get("opponent")
	if len(game.Seats) == 1 {
		if opponent != templates.Alone {
			setup.Rival = opponent
		}
		return setup, nil
	}
	switch opponent {
	case templates.Friend:
		setup.Seats = append(setup.Seats, match.Seating{Inviter: you})
	case templates.SameScreen:
		setup.Seats = append(setup.Seats, match.Seating{Holder: you})
	default:
		setup.Seats = append(setup.Seats, match.Seating{Strategy: opponent})
	}
	if form.Get("seat") == "1" {
		slices.Reverse(setup.Seats)
	}
	return setup, nil
}

func paramsFrom(game *games.Game, form url.Values) (games.Params, error) {
	switch form.Get("preset") {
	case templates.Pasted:
		params, err := game.Paste(form.Get(templates.PositionInput))
		if err != nil {
			return params, games.FieldErrorf(templates.PositionInput, "%v", err)
		}
		return params, nil
	case templates.OwnSettings:
		texts := map[string]string{}
		for _, field := range game.Fields {
			texts[field.Name] = form.Get(templates.FieldInput(field))
			if field.Kind == games.Switch { // a box that is not ticked sends nothing
				texts[field.Name] = cmp.Or(texts[field.Name], "false")
			}
		}
		return game.FormParams(texts)
	}
	for _, preset := range game.Presets {
		if preset.ID == form.Get("preset") {
			return game.Params([]byte(preset.Params))
		}
	}
	return games.Params{}, errors.New("there is no such preset")
}

// formFor is the form that sets up another match like this one, on a new deal.
func formFor(v match.View) url.Values {
	form := url.Values{"preset": {templates.OwnSettings}, "opponent": {templates.Alone}}
	for _, field := range v.Game.Fields {
		form.Set(templates.FieldInput(field), v.Params.Text(field.Name))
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
		form.Set("opponent", templates.SameScreen)
	} else {
		form.Set("opponent", cmp.Or(other.Strategy, templates.Friend))
	}
	return form
}
