package plans

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"net/http"
	"slices"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/think"
	"tiltyard/server/internal/tournament"
	"tiltyard/templates/boards"
	"tiltyard/templates/fields"
	pages "tiltyard/templates/plans"
	"tiltyard/templates/table"
)

func (s *server) editorPage(w http.ResponseWriter, r *http.Request, kept plan.Kept) error {
	s.Welcome(w, r)
	e, err := s.editorOf(r, kept, opened{Activity: plan.Activity{ID: r.URL.Query().Get("activity")}})
	if err != nil {
		return err
	}
	w.Header().Set("Content-Security-Policy", request.ContentPolicy+"; frame-src 'self'") // for the preview
	return request.WritePage(w, r, http.StatusOK, pages.EditorPage(s.Paths, e, match.NewID()))
}

// redraw answers the page's script.
func (s *server) redraw(w http.ResponseWriter, r *http.Request, kept plan.Kept, open opened) error {
	e, err := s.editorOf(r, kept, open)
	if err != nil {
		return err
	}
	html, err := request.Render(r.Context(), pages.Workbench(s.Paths, e))
	if err != nil {
		return err
	}
	return request.WriteJSON(w, http.StatusOK, map[string]string{"html": html})
}

func outlineOf(p plan.Plan) (outline []pages.Entry) {
	minute := 0
	for _, a := range p.Activities {
		outline = append(outline, pages.Entry{
			ID: a.ID, Title: a.TitleText(), Game: a.Variant(catalog.Board(a.Game).Game).Title, Kind: plan.KindName(a.Kind),
			From: minute, Minutes: int(a.Minutes), Unfinished: !a.Lacks().IsZero(),
		})
		minute += int(a.Minutes)
	}
	return outline
}

// editorOf shows the activity with open's id, or else the first.
func (s *server) editorOf(r *http.Request, kept plan.Kept, open opened) (pages.Editor, error) {
	e := pages.Editor{ID: kept.ID, Title: kept.Title, Name: kept.TitleText(), Revision: kept.Revision, Minutes: kept.Minutes(), Outline: outlineOf(kept.Plan)}
	e.Boards = catalog.Boards
	if kept.Share != "" {
		reach := s.Reach(r, s.Listener)
		e.Share, e.ShareIsLocal = reach.URL+"/plans/shared/"+kept.Share, reach.Obstacle != request.NoObstacle || reach.Networks != nil
	}
	classes, err := s.School.Classes(r.Context(), request.Visitor(r))
	for _, class := range classes {
		if e.Classes = append(e.Classes, pages.Class{Code: class.Code, Name: class.Name}); class.Code == r.URL.Query().Get("class") {
			e.During = new(e.Classes[len(e.Classes)-1])
		}
	}
	if err != nil || len(kept.Activities) == 0 {
		return e, err
	}
	open.Activity = kept.Activities[max(0, kept.Find(open.ID))]
	err = s.think(r, think.Play, func() (err error) {
		e.Open, err = s.activityOf(kept.ID, open)
		return err
	})
	return e, err
}

// activityOf fills in the editor's form. It may think.
func (s *server) activityOf(planID string, open opened) (*pages.Activity, error) {
	game, path := catalog.Board(open.Game).Game, s.Paths.Base+"/plans/"+planID+"/"+open.ID
	a := &pages.Activity{
		ID: open.ID, Path: path, Game: game, Kind: string(open.Kind), Title: open.Title, UsualTitle: plan.KindTitle(open.Kind), Lacks: open.Lacks(),
		Minutes: int(open.Minutes), Level: int(cmp.Or(open.Level, 1)), Seeds: int(cmp.Or(open.Seeds, plan.MaxSeeds)), MaxSeeds: plan.MaxSeeds,
		Swiss: int(open.Swiss), MaxSwiss: tournament.MaxSwiss,
		Against: cmp.Or(open.Against, game.Opponent), Say: open.Say, Look: open.Look, Misconception: open.Misconception,
	}
	if opponent, err := game.Player(a.Against); err == nil {
		a.Against = opponent.Name()
	}
	for _, kind := range plan.KindsFor(game) {
		a.Kinds = append(a.Kinds, string(kind))
	}
	position := *cmp.Or(open.Position, plan.FirstPosition(game))
	line := position
	line.Moves = slices.Concat(position.Moves, open.later)
	state, err := json.Marshal(held{open.Game, open.Step, line})
	a.Held = string(state)
	switch step := s.library().Step(open.Game, open.Step); {
	case err != nil:
		return nil, err
	case step != nil:
		a.Step = &pages.Step{Title: step.Title, Text: step.Text, Prompt: step.Prompt}
		for _, choice := range step.Choices {
			a.Step.Choices = append(a.Step.Choices, choice.Text)
		}
		a.Table = new(tableOf(game, step.Board.Position, path+"/picture?coarse&v="+open.Step, false))
		return a, nil
	case plan.Shown(open.Kind):
		if a.Words = wordsOf(open.Activity); !open.ShowsBoard(open.Kind) {
			a.Ply = len(position.Moves)
			return a, nil
		}
	}
	a.Ply, a.Plies = len(position.Moves), len(line.Moves)
	return a, showPosition(a, open.Activity, position)
}

func wordsOf(a plan.Activity) *pages.Words {
	words := &pages.Words{
		Asks: a.Kind == lesson.QuestionActivity, Text: a.Text, Prompt: a.Prompt, Explain: a.Explain, UsualPrompt: plan.UsualPrompt(),
		Maths: a.Maths, Board: a.ShowsBoard(a.Kind), MayHideBoard: a.MayHideBoard(a.Kind), MayAddChoice: len(a.Choices) < plan.MaxChoices,
	}
	for _, choice := range a.Choices {
		words.Choices = append(words.Choices, pages.Choice(choice))
	}
	return words
}

// showPosition adds the game's settings, and the board if the activity begins at one. It may think.
func showPosition(a *pages.Activity, open plan.Activity, position plan.Position) error {
	if open.Kind == lesson.PuzzleActivity && open.Position == nil {
		return nil
	}
	params, err := a.Game.Params(position.Params)
	if err != nil {
		return err
	}
	a.Settings = &pages.Settings{Params: params, Preset: fields.OwnSettings, Rules: text.Join(a.Game.Variant(params).Rules...)}
	for _, preset := range slices.Backward(a.Game.Presets) {
		if its, err := a.Game.Params([]byte(preset.Params)); err == nil && sameParams(a.Game, its, params) {
			a.Settings.Preset = preset.ID
		}
	}
	switch open.Kind {
	case lesson.PuzzleActivity:
		_, err := a.Game.Puzzle(a.Level, 0, params)
		a.Lacks = text.Of(err)
		return nil
	case lesson.BotsActivity, lesson.TournamentActivity:
		return nil
	}
	now, err := position.Play(a.Game)
	if err != nil {
		return err
	}
	played, hides := !plan.Shown(open.Kind), plan.Hides(a.Game, now)
	a.Dealt = hides || position.Input != "" || dealsDiffer(a.Game, params)
	a.MayBeFresh, a.Fresh = played && a.Dealt && len(position.Moves) == 0, position.Fresh()
	a.Practice = played && hides && !position.Fresh() && open.Kind != lesson.VoteActivity
	a.Table = new(tableOf(a.Game, now, a.Path+"/picture?coarse&v="+digest(position.Params, position.Deal()), true))
	switch {
	case open.MayHideBoard(open.Kind):
	case now.Over():
		a.Lacks = plan.GameOver()
	case !a.MayBeFresh || !a.Fresh:
		a.Coach = a.Path + "/coach?v=" + digest(a.Game.ID, open.Kind, position)
	}
	return nil
}

// dealsDiffer reports whether a game's first position depends on its seed. A few seeds are enough to tell.
func dealsDiffer(game *games.Game, params games.Params) bool {
	first, err := game.Start(params, games.Deal{})
	for seed := uint64(1); seed <= 4 && err == nil; seed++ {
		if other, err := game.Start(params, games.Deal{Seed: seed}); err == nil && !plan.SameView(first.Reveal(), other.Reveal()) {
			return true
		}
	}
	return false
}

// digest goes into an address, which then changes whenever its answer would.
func digest(values ...any) string {
	hash := fnv.New64a()
	_ = json.NewEncoder(hash).Encode(values) // they are plain data
	return fmt.Sprintf("%x", hash.Sum64())
}

func tableOf(game *games.Game, position games.Position, picture string, playable bool) table.Frame {
	p := frame.Position{Game: game, Turn: position.Turn(), Scores: position.Scores(), Scene: boards.Scene{
		View: position.View(max(position.Turn(), 0)), ID: "plan", Picture: picture, Active: playable && !position.Over(),
	}}
	if len(game.Seats) == 1 {
		p.Names = []text.Message{text.You}
	}
	for seat := len(p.Names); seat < len(game.Seats); seat++ {
		p.Names = append(p.Names, game.SeatText(seat))
	}
	if position.Over() {
		p.Outcome = play.OutcomeOf(p.Scores)
	}
	return p.Frame()
}

// positionOf is the one that an activity shows or begins at. It may think.
func (s *server) positionOf(a plan.Activity) (*games.Game, games.Position, error) {
	game := catalog.Board(a.Game).Game
	if step := s.library().Step(a.Game, a.Step); step != nil {
		return game, step.Board.Position, nil
	}
	position, err := cmp.Or(a.Position, plan.FirstPosition(game)).Play(game)
	return game, position, refusal.Wrap(refusal.Invalid, err)
}

func (s *server) picture(w http.ResponseWriter, r *http.Request, a plan.Activity) error {
	var game *games.Game
	var position games.Position
	if err := s.think(r, think.Play, func() (err error) { game, position, err = s.positionOf(a); return err }); err != nil {
		return err
	}
	return request.WritePicture(w, r, game, position.View(0), request.ForAnHour)
}
