package plans

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/site/gameform"
	"tiltyard/templates/fields"
)

var windowID = regexp.MustCompile(`^[a-z0-9]{1,32}$`)

// form is all the controls that the editor shows, and what a button asks. What it does not show stays as it is stored.
type form struct {
	url.Values
	ctx      context.Context
	do, with string
}

func newForm(r *http.Request) form {
	do, with, _ := strings.Cut(r.PostForm.Get("do"), " ")
	return form{r.PostForm, r.Context(), do, with}
}

// opened is the activity in the editor.
type opened struct {
	plan.Activity
	// later are the moves that follow its position, which the slider can step to. They are never stored.
	later []string
}

// held is the part of an activity that no control shows. The page holds it and sends it back, so that a request which
// comes twice makes its move once.
type held struct {
	Game     string
	Step     string
	Position plan.Position // with the later moves too
}

func (f form) text(name, stored string) string {
	if !f.Has(name) {
		return stored
	}
	return strings.ReplaceAll(f.Get(name), "\r\n", "\n")
}

func (f form) on(name string, stored bool) bool {
	return f.text(name, strconv.FormatBool(stored)) == "true"
}

// number gives -1 for what is not one, which the activity's check then refuses in words that say what is wanted.
func (f form) number(name string, stored games.Int) games.Int {
	if !f.Has(name) {
		return stored
	}
	n, err := strconv.ParseInt(cmp.Or(plain.Number(f.Get(name)), "0"), 10, 32)
	if err != nil {
		return -1
	}
	return games.Int(n)
}

// activity lays the form over a stored activity. Taken, unless it is nil, replaces the position. It may think.
func (f form) activity(library *plan.Library, a plan.Activity, taken *source) (opened, error) {
	var h held
	if err := json.Unmarshal([]byte(f.Get("held")), &h); err != nil {
		return opened{}, messages.Err("other-page")
	}
	f.readWords(&a)
	a.Kind, a.Game, a.Step = lesson.ActivityKind(f.text("kind", string(a.Kind))), f.text("game", a.Game), h.Step
	if taken != nil {
		a.Game = taken.game.ID
	}
	game, err := library.Game(a.Game)
	if err != nil {
		return opened{}, err
	}
	line, ply := h.Position, int(f.number("ply", games.Int(len(h.Position.Moves))))
	if a.Game != h.Game {
		a.Step, a.Against, line = "", "", *plan.FirstPosition(game)
		if !plan.Suits(game, a.Kind) {
			a.Kind = lesson.SoloActivity
		}
	}
	switch step := library.Step(a.Game, a.Step); {
	case taken != nil:
		a.Step, line, ply = "", taken.line, taken.ply
	case step != nil && (f.do == "own" || !plan.TakesStep(a.Kind, step)):
		a.Step, a.Own = "", plan.CopyStep(f.ctx, step)
		return opened{Activity: a}, nil
	case step != nil:
		return opened{Activity: a}, nil
	case a.Game == h.Game:
		a.Step = "" // a later release may have dropped it from the lesson
		if line, ply, err = f.readPosition(game, line, ply); err != nil {
			return opened{}, err
		}
	}
	if a.Kind == lesson.PuzzleActivity && !f.on("own-rules", a.Position != nil) {
		a.Position = nil
		return opened{Activity: a}, nil
	}
	ply = max(0, min(ply, len(line.Moves)))
	later := line.Moves[ply:]
	line.Moves, a.Position = line.Moves[:ply], &line
	return opened{a, later}, nil
}

func (f form) readWords(a *plan.Activity) {
	for name, field := range map[string]*string{
		"title": &a.Title, "against": &a.Against, "text": &a.Text, "prompt": &a.Prompt, "explain": &a.Explain,
		"say": &a.Say, "look": &a.Look, "misconception": &a.Misconception,
	} {
		*field = f.text(name, *field)
	}
	a.Minutes, a.Level, a.Seeds = f.number("minutes", a.Minutes), f.number("level", a.Level), f.number("seeds", a.Seeds)
	a.Swiss = f.number("swiss", a.Swiss)
	a.Maths, a.NoBoard = f.on("maths", a.Maths), !f.on("board", !a.NoBoard)
	if !f.Has("choices") {
		return
	}
	a.Choices = nil
	for i := range min(f.number("choices", 0), plan.MaxChoices) {
		if n := strconv.Itoa(int(i) + 1); f.do != "remove-choice" || f.with != n {
			a.Choices = append(a.Choices, plan.Choice{Text: f.text("choice"+n, ""), Right: f.on("right"+n, false), Why: f.text("why"+n, "")})
		}
	}
	if f.do == "add-choice" {
		a.Choices = append(a.Choices, make([]plan.Choice, max(1, 2-len(a.Choices)))...)
	}
}

// readPosition changes a line of moves, and the ply at which the position is in it. It may think.
func (f form) readPosition(game *games.Game, line plan.Position, ply int) (_ plan.Position, _ int, err error) {
	ply = max(0, min(ply, len(line.Moves)))
	params, err := f.params(game, line.Params)
	switch {
	case err != nil:
		return line, 0, err
	case params != nil:
		return plan.Position{Params: params, Seed: line.Seed}, 0, nil
	case f.do == "deal":
		return plan.Position{Params: line.Params, Seed: new(match.Seed(match.SecretSeed()))}, 0, nil
	case f.do == "back":
		return line, ply - 1, nil
	case f.do == "forward":
		return line, ply + 1, nil
	case f.do == "move":
		line.Moves = slices.Clip(line.Moves[:ply])
		position, err := line.Play(game)
		if err == nil {
			_, f.with, err = position.Play(f.with)
		}
		line.Moves = append(line.Moves, f.with)
		return line, ply + 1, err
	case f.do == "fresh" && f.on("fresh", false):
		return plan.Position{Params: line.Params}, 0, nil
	case f.do == "fresh":
		line.Seed = new(match.Seed(line.Deal().Seed))
	}
	return line, ply, nil
}

// params are the game's settings if the form has changed them, and otherwise nil.
func (f form) params(game *games.Game, stored json.RawMessage) (json.RawMessage, error) {
	if !f.Has("preset") {
		return nil, nil
	}
	chosen := url.Values{}
	for name := range f.Values {
		chosen.Set(name, f.Get(name))
	}
	if f.do != "preset" {
		chosen.Set("preset", fields.OwnSettings)
	}
	params, err := gameform.Params(game, chosen)
	if field, ok := errors.AsType[*games.FieldError](err); ok {
		return nil, messages.Err("setting", "problem", text.Of(field.Labelled(f.ctx, game.Fields)))
	}
	if before, _ := game.Params(stored); err != nil || sameParams(game, before, params) {
		return nil, err
	}
	return params.MarshalJSON()
}

// sameParams compares settings as their controls show them. A switch that was left out is off.
func sameParams(game *games.Game, a, b games.Params) bool {
	return !slices.ContainsFunc(game.Fields, func(f games.Field) bool {
		one, other := a.Text(f.Name), b.Text(f.Name)
		return one != other && (f.Kind != games.Switch || one == "true" || other == "true")
	})
}
