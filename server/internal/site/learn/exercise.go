package learn

import (
	"cmp"
	"context"
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/think"
	pages "tiltyard/templates/learn"
)

// exercise is one step or puzzle, for the length of one request.
type exercise struct {
	*server
	ctx     context.Context
	learner string // tells learners apart on the pool: the cookie, or without one the address
	game    *games.Game
	lesson  *lesson.Lesson
	step    *lesson.Step
	path    string
	query   string // of a puzzle that keeps some rules
	level   int    // of a puzzle; 0 in a lesson
	try     uint64
	played  bool // the position is no longer the step's first
	done    bool
}

func (s *server) exerciseOf(r *http.Request) (*exercise, error) {
	l, err := s.lessonOf(r)
	if err != nil {
		return nil, err
	}
	e := &exercise{server: s, ctx: r.Context(), learner: cmp.Or(request.VisitorToken(r), request.Address(r)), game: l.Game, lesson: l}
	id := chi.URLParam(r, "step")
	if id == "" {
		return e, e.dealPuzzle(r)
	}
	if e.step = l.Step(id); e.step == nil {
		return nil, refusal.New(refusal.NotFound, messages.Get("no-step", "id", plain.Quote(id)))
	}
	e.path = lesson.StepPath(e.game, e.step)
	return e, nil
}

// hinted says where hints are offered. Elsewhere they would give the rule away before it has been discovered.
func (e *exercise) hinted() bool { return e.level > 0 || e.step.Goal.Challenge() }

// think takes one turn on the pool.
func (e *exercise) think(ctx context.Context, job func() error) error {
	return e.Pool.Do(ctx, "learn "+e.learner, think.Play, job)
}

func (s *server) stepPage(w http.ResponseWriter, r *http.Request) error {
	e, err := s.exerciseOf(r)
	if err != nil {
		return err
	}
	step := e.step
	page := pages.Step{
		Lesson: s.outline(e.lesson), Path: e.path, Level: e.level, Kind: string(step.Kind), Title: step.Title, Text: step.Text,
		Prompt: step.Prompt, Hints: e.hinted(),
	}
	page.Lesson.PuzzleQuery = e.query
	if t := step.Table; step.Kind == lesson.Fill {
		page.Table = &pages.Table{Above: t.Above, Below: t.Below, Given: t.Values[:t.Given], Blanks: len(t.Why)}
	}
	for _, choice := range step.Choices {
		page.Choices = append(page.Choices, choice.Text)
	}
	if page.Frame, err = e.frame(step.Board.Position, step.Kind == lesson.Move || step.Kind == lesson.Play); err != nil {
		return err
	}
	return request.WritePage(w, r, http.StatusOK, pages.StepPage(s.Paths, page))
}

func (s *server) picture(w http.ResponseWriter, r *http.Request) error {
	e, err := s.exerciseOf(r)
	if err != nil {
		return err
	}
	try, err := strconv.ParseUint(r.FormValue("try"), 10, 32)
	if err != nil {
		return refusal.New(refusal.Malformed, messages.Get("bad-try"))
	}
	var start games.Position
	err = e.think(r.Context(), func() (err error) {
		start, err = e.step.Start(try)
		return err
	})
	if err != nil {
		return err
	}
	return request.WritePicture(w, r, e.game, start.View(e.step.Seat()), request.ForAnHour)
}
