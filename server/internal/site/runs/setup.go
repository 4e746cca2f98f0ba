package runs

import (
	"bytes"
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/gameform"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/boards"
	"tiltyard/templates/fields"
	pages "tiltyard/templates/runs"
)

// readForm finds the form's game, and fills in what the form left out as a first visit would have it.
func readForm(r *http.Request) (*boards.Board, url.Values, error) {
	if err := r.ParseForm(); err != nil {
		return nil, nil, request.Unreadable(err)
	}
	board := catalog.Board(cmp.Or(r.Form.Get("game"), catalog.Boards[0].Game.ID))
	if board == nil {
		return nil, nil, gameform.ErrNoSuchGame
	}
	game := board.Game
	contest, err := game.Params(nil)
	if err != nil {
		return nil, nil, err
	}
	defaults := tableForm(game, contest)
	for name, value := range map[string]string{
		"mode": "compare", "seeds": arena.DefaultSeeds, "playouts": strconv.Itoa(arena.DefaultPlayouts), "sweep.seeds": "0-9999",
	} {
		defaults.Set(name, value)
	}
	if !game.Points { // a win or a loss says less than a score
		defaults.Set("seeds", "0-999")
	}
	strategies := game.Strategies()
	for i, strategy := range strategies {
		// A box that is not ticked sends nothing, so a form that was sent has said all that it means about them.
		if r.Method != http.MethodPost && (i == 1 || i == len(strategies)/2 || i == len(strategies)-1) {
			defaults.Add("strategy", strategy.ID)
		}
		if len(strategy.Options) > 0 {
			defaults.Set("sweep", strategy.ID+":"+strategy.Options[0].Name)
		}
	}
	for name, values := range defaults {
		if !r.Form.Has(name) && (r.Method != http.MethodPost || !strings.HasPrefix(name, "param.")) {
			r.Form[name] = values
		}
	}
	return board, r.Form, nil
}

// tableForm is the part of the form that gives these parameters, by a preset if one does.
func tableForm(game *games.Game, params games.Params) url.Values {
	form := url.Values{"preset": {fields.OwnSettings}}
	for _, field := range game.Fields {
		form.Set(fields.Input(field), params.Text(field.Name))
	}
	if preset, ok := presetOf(game, params); ok {
		form.Set("preset", preset.ID)
	}
	return form
}

func presetOf(game *games.Game, params games.Params) (games.Preset, bool) {
	want, _ := params.MarshalJSON() // they were read from JSON
	for _, preset := range game.Presets {
		its, err := game.Params([]byte(preset.Params))
		if got, _ := its.MarshalJSON(); err == nil && bytes.Equal(got, want) {
			return preset, true
		}
	}
	return games.Preset{}, false
}

// formFor is the form for a run like this one.
func formFor(run arena.Run) url.Values {
	form := tableForm(run.Game, run.Params)
	form.Set("game", run.Game.ID)
	if run.Budget.Playouts > 0 {
		form.Set("playouts", fmt.Sprint(run.Budget.Playouts))
	}
	if sweep, ok := run.Sweep(); ok {
		for name, value := range map[string]any{
			"mode": "sweep", "sweep": sweep.Strategy + ":" + sweep.Option, "sweep.seeds": run.Seeds,
			"from": sweep.Stops[0].Value, "to": sweep.Stops[len(sweep.Stops)-1].Value, "step": sweep.Stops[1].Value - sweep.Stops[0].Value,
		} {
			form.Set(name, fmt.Sprint(value))
		}
		return form
	}
	if run.Seeds.Typable() {
		form.Set("seeds", run.Seeds.String())
	}
	for _, entrant := range run.Entrants {
		if id, _, _ := strings.Cut(entrant.Strategy, ":"); id != "" && !slices.Contains(form["strategy"], id) {
			form.Add("strategy", id)
		}
	}
	return form
}

func (s *server) setupPage(w http.ResponseWriter, r *http.Request) error {
	board, form, err := readForm(r)
	if err != nil {
		return err
	}
	return s.writeSetup(w, r, http.StatusOK, pages.Setup{Board: board, Values: form})
}

func (s *server) writeSetup(w http.ResponseWriter, r *http.Request, status int, page pages.Setup) error {
	page.Boards = catalog.Boards
	page.Limits = messages.Get("limits", "games", arena.MaxGames, "minutes", int(arena.MaxThought.Minutes()), "runs", s.Arena.MaxOwned())
	if err := s.addRuns(r, &page); err != nil {
		return err
	}
	return request.WritePage(w, r, status, pages.SetupPage(s.Paths, page))
}

// start queues a run from the form, or shows the form again with all that was typed and what is wrong with it.
func (s *server) start(w http.ResponseWriter, r *http.Request) error {
	board, form, err := readForm(r)
	if err != nil {
		return err
	}
	token := s.GiveCookie(w, r)
	var run arena.Run
	plan, err := planFrom(board.Game, form)
	if err == nil {
		run, err = s.startRun(r, token, plan)
	}
	if refused, ok := refusal.As(err); ok {
		page := pages.Setup{Board: board, Values: form}
		page.Problem, page.Input = gameform.Problem(r.Context(), board.Game, form, refused)
		return s.writeSetup(w, r, request.StatusOf(w, refused), page)
	}
	if err != nil {
		return err
	}
	return s.Redirect(w, r, "/arena/"+run.ID)
}

func planFrom(game *games.Game, form url.Values) (arena.Plan, error) {
	params, err := gameform.Params(game, form)
	if err != nil {
		return arena.Plan{}, refusal.Wrap(refusal.Invalid, err)
	}
	playouts, err := strconv.ParseInt(plain.Number(form.Get("playouts")), 10, 64)
	if err != nil || playouts < 1 {
		return arena.Plan{}, refusal.New(refusal.Invalid, messages.Get("form.playouts", "most", games.Digits(arena.MaxPlayouts)))
	}
	sweeping, strategies, seeds := form.Get("mode") == "sweep", form["strategy"], form.Get("seeds")
	if sweeping {
		strategies, seeds = nil, form.Get("sweep.seeds")
	}
	plan, err := newPlan(game, params, strategies, "", seeds)
	if plan.Budget.Playouts = playouts; err == nil && sweeping {
		plan.Entrants, err = sweepFrom(plan, form)
	}
	return plan, err
}

// sweepSteps is about how many steps a sweep takes when its form gives none.
const sweepSteps = 9

// sweepFrom reads the form's sweep. What is left blank is chosen for the plan's game, whose size is on the same form.
func sweepFrom(plan arena.Plan, form url.Values) ([]arena.Entrant, error) {
	strategy, option, _ := strings.Cut(form.Get("sweep"), ":")
	suits, err := plan.OptionRange(strategy, option)
	if err != nil {
		return nil, err
	}
	read := func(name string, blank int) int {
		typed := cmp.Or(plain.Number(form.Get(name)), strconv.Itoa(blank))
		n, failure := strconv.ParseUint(typed, 10, 31)
		if failure != nil {
			err = cmp.Or(err, refusal.New(refusal.Invalid, messages.Get("form.not-whole."+name, "typed", plain.Short(typed))))
		}
		return int(n)
	}
	from, to := read("from", suits.From), read("to", suits.To)
	step := read("step", max((to-from)/sweepSteps, 1))
	switch {
	case err != nil:
		return nil, err
	case from >= to:
		return nil, refusal.New(refusal.Invalid, messages.Get("form.backwards", "from", games.Digits(from), "to", games.Digits(to)))
	}
	return arena.SweepOf(form.Get("sweep"), from, to, step)
}
