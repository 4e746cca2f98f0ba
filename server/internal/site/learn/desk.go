package learn

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/go-chi/chi/v5"

	"tiltyard/games"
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
	d.opponent = cmp.Or(taught.Opponent, frame.StrategyTitle(d.game, d.step.Opponent()))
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
	who := slices.Repeat([]string{d.opponent}, len(d.game.Seats))
	who[d.step.Seat()] = cmp.Or(d.step.Board.Player, frame.You)
	f := table.Frame{Board: d.chapter.Board, Scene: boards.Scene{
		View: position.View(d.step.Seat()), ID: "learn", Names: who, Active: active,
		Picture: fmt.Sprintf("%s%s/picture?try=%d", d.Paths.Base, d.path, d.try),
	}}
	scores, winner := position.Scores(), games.Nobody
	switch {
	case position.Over():
		f.Scene.View = position.Reveal()
		f.Headline, winner = learnOutcome(d.game, scores, who)
	case position.Turn() != d.step.Seat():
		f.Headline = d.opponent + " to move"
	case active:
		f.Headline = "Your move"
	case len(who) > 1:
		f.Headline = "You would move next"
	default:
		f.Headline = "The game so far"
	}
	for seat, name := range who {
		if duel := len(who) > 1; duel || scores[0] > 0 && !position.Over() {
			f.Plates = append(f.Plates, table.Plate{
				Name: name, Score: frame.Points(d.game, scores[seat]), ToMove: duel && seat == position.Turn(), Won: seat == winner,
			})
		}
	}
	words := f.Board.Tell(f.Scene)
	if f.Said = words.Said; active {
		f.Headline += ". " + words.Ask
	}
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

func learnOutcome(game *games.Game, scores []int64, who []string) (headline string, winner int) {
	winner = slices.Index(scores, slices.Max(scores))
	switch {
	case len(scores) == 1 && game.Points:
		return who[0] + " scored " + boards.Number(scores[0]), games.Nobody
	case len(scores) == 1 && scores[0] == 0:
		return frame.Does(who[0], "lose"), games.Nobody
	case len(scores) > 1 && slices.Min(scores) == scores[winner]:
		return "A draw", games.Nobody
	}
	return frame.Does(who[winner], "win"), winner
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
