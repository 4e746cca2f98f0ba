// Package gameform reads the form in which a game's parameters are chosen, which templates/fields draws. It also reads
// and writes the link to a position.
package gameform

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"

	"github.com/go-chi/chi/v5"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/boards"
	"tiltyard/templates/fields"
)

// ErrNoSuchGame refuses a path that names no game.
var ErrNoSuchGame = refusal.New(refusal.NotFound, messages.Get("no-game"))

// Read finds the game in the path, and fills in what the form left out as a first visit would have it.
func Read(r *http.Request) (*boards.Board, url.Values, error) {
	board := catalog.Board(chi.URLParam(r, "game"))
	if board == nil {
		return nil, nil, ErrNoSuchGame
	}
	if err := r.ParseForm(); err != nil {
		return nil, nil, request.Unreadable(err)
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

// Params reads the parameters that the form chose: a preset, the fields, or a pasted position.
func Params(game *games.Game, form url.Values) (games.Params, error) {
	switch form.Get("preset") {
	case fields.Pasted:
		params, err := game.Paste(form.Get(fields.PositionInput))
		if err != nil {
			return params, games.NewFieldError(fields.PositionInput, text.Of(err))
		}
		return params, nil
	case fields.OwnSettings:
		texts := map[string]string{}
		for _, field := range game.Fields {
			texts[field.Name] = form.Get(fields.Input(field))
			if field.Kind == games.Switch { // a box that is not ticked sends nothing
				texts[field.Name] = cmp.Or(texts[field.Name], "false")
			}
		}
		return game.FormParams(texts)
	}
	return presetParams(game, form.Get("preset"))
}

func presetParams(game *games.Game, id string) (games.Params, error) {
	var ids []string
	for _, preset := range game.Presets {
		if preset.ID == id {
			return game.Params([]byte(preset.Params))
		}
		ids = append(ids, preset.ID)
	}
	return games.Params{}, messages.Err("no-preset", "typed", plain.Quote(id), "names", text.List(ids))
}

// Problem words a refusal for a form that has a game's set-up fields, and names the input that it is about, if the
// form shows one.
func Problem(ctx context.Context, game *games.Game, form url.Values, refused *refusal.Error) (problem, input string) {
	field, _ := errors.AsType[*games.FieldError](refused)
	switch {
	case field == nil:
		return refused.Message.In(ctx), ""
	case field.Field == fields.SeedInput:
		return refused.Message.In(ctx), fields.SeedInput
	case form.Get("preset") == fields.Pasted: // the contest's format has its own names for things
		return refused.Message.In(ctx), fields.PositionInput
	case form.Get("preset") == fields.OwnSettings:
		input = fields.Input(games.Field{Name: field.Field})
	}
	return field.Labelled(ctx, game.Fields), input
}
