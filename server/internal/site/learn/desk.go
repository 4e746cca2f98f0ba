package learn

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/go-chi/chi/v5"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/think"
	"tiltyard/templates/boards"
	pages "tiltyard/templates/learn"
	"tiltyard/templates/table"
)

// learnDesk is one step or puzzle, for the length of one request.
type learnDesk struct {
	*server
	request  *http.Request
	game     *games.Game
	chapter  pages.LearnChapter
	step     *lesson.Step
	path     string
	level    int // of a puzzle; 0 in a lesson
	opponent string
	try      uint64
	played   bool // the position is no longer the step's first
	done     bool
}

func (l *server) deskOf(r *http.Request) (*learnDesk, error) {
	taught, chapter, err := l.lessonOf(r)
	if err != nil {
		return nil, err
	}
	d := &learnDesk{server: l, request: r, game: taught.Game, chapter: chapter}
	if id := chi.URLParam(r, "step"); id == "" {
		err = d.dealPuzzle()
	} else if d.step = taught.Step(id); d.step == nil {
		err = refusal.Newf(refusal.NotFound, "this lesson has no step %.40q", id)
	} else {
		d.path = learnStepPath(d.game, d.step)
	}
	if err != nil {
		return nil, err
	}
	d.opponent = cmp.Or(taught.Opponent, frame.StrategyTitle(d.game, d.step.Opponent()).String())
	return d, nil
}

func (d *learnDesk) dealPuzzle() (err error) {
	if d.level, err = learnLevel(d.request, d.game); err != nil {
		return err
	}
	seed, err := strconv.ParseUint(chi.URLParam(d.request, "seed"), 10, 64)
	if err != nil {
		return refusal.Newf(refusal.NotFound, "a puzzle's number is a whole number below 2⁶⁴")
	}
	d.path = fmt.Sprintf("/learn/%s/puzzles/%d/%d", d.game.ID, d.level, seed)
	return d.think(func() (err error) {
		d.step, err = lesson.Puzzle(d.game, d.level, seed)
		return err
	})
}

// hinted says where hints are offered. Elsewhere they would give the rule away before it has been discovered.
func (d *learnDesk) hinted() bool { return d.level > 0 || d.step.Goal.Challenge() }

// think takes one turn on the pool. A learner may have no cookie, and is then told apart by the address.
func (d *learnDesk) think(job func() error) error {
	return d.Pool.Do(d.request.Context(), "learn "+cmp.Or(request.VisitorToken(d.request), request.Address(d.request)), think.Play, job)
}

// frame makes the table for a position.
func (d *learnDesk) frame(position games.Position, active bool) (table.Frame, error) {
	seat, who := d.step.Seat(), slices.Repeat([]text.Message{text.Of(d.opponent)}, len(d.game.Seats))
	if who[seat] = text.You; d.step.Board.Player != "" {
		who[seat] = text.Of(d.step.Board.Player)
	}
	p := frame.Position{Game: d.game, Turn: position.Turn(), Scores: position.Scores(), Scene: boards.Scene{
		View: position.View(seat), ID: "learn", Names: who, Active: active,
		Picture: fmt.Sprintf("%s%s/picture?try=%d", d.Paths.Base, d.path, d.try),
	}}
	switch {
	case position.Over():
		p.View, p.Outcome = position.Reveal(), play.OutcomeOf(p.Scores)
	case p.Turn != seat:
	case active:
		p.Headline = text.Of("Your move")
	case len(who) > 1:
		p.Headline = text.Of("You would move next")
	default:
		p.Headline = text.Of("The game so far")
	}
	f := p.Frame()
	var err error
	switch {
	case !d.step.ShowsMaths(d.done):
	case d.played && d.step.KeepsMaths():
		asked := f.Scene
		asked.View = d.step.Board.Position.View(d.step.Seat())
		asked.Maths, err = d.maths(asked.View, true)
		f = pages.LearnKeepMaths(f, asked)
	default:
		f.Scene.Maths, err = d.maths(f.Scene.View, !d.played)
	}
	return f, err
}

// maths works out the maths of a view. First says that it is the view of the step's own position.
func (d *learnDesk) maths(view games.View, first bool) (maths any, err error) {
	opening := first && d.level == 0 && d.try == 0
	err = d.think(func() (err error) {
		var known bool
		if maths, known = d.openings.Load(d.step); known && opening {
			return nil
		}
		if maths, err = d.game.Maths(view, games.Thinking{}); err == nil && opening {
			d.openings.Store(d.step, maths)
		}
		return err
	})
	return maths, err
}
