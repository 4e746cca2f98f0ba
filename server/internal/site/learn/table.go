package learn

import (
	"fmt"
	"slices"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/games/text"
	"tiltyard/server/internal/site/frame"
	"tiltyard/templates/boards"
	pages "tiltyard/templates/learn"
	"tiltyard/templates/table"
)

// names says what to call the player in each seat.
func (e *exercise) names() []text.Message {
	learner, opponent := e.step.Board.Player, e.lesson.Opponent
	if learner.IsZero() {
		learner = text.You
	}
	if opponent.IsZero() {
		opponent = frame.StrategyTitle(e.game, e.step.Opponent())
	}
	names := slices.Repeat([]text.Message{opponent}, len(e.game.Seats))
	names[e.step.Seat()] = learner
	return names
}

// frame makes the table for a position.
func (e *exercise) frame(position games.Position, active bool) (table.Frame, error) {
	seat := e.step.Seat()
	p := frame.Position{Game: e.game, Turn: position.Turn(), Scores: position.Scores(), Scene: boards.Scene{
		View: position.View(seat), ID: "learn", Names: e.names(), Active: active,
		Picture: fmt.Sprintf("%s%s/picture?try=%d", e.Paths.Base, e.path, e.try),
	}}
	switch {
	case position.Over():
		p.View, p.Outcome = position.Reveal(), play.OutcomeOf(p.Scores)
	case p.Turn != seat: // the usual headline names the opponent
	case active:
		p.Headline = messages.Get("headline.your-move")
	case len(p.Names) > 1:
		p.Headline = messages.Get("headline.would-move")
	default:
		p.Headline = messages.Get("headline.so-far")
	}
	f := p.Frame()
	var err error
	switch {
	case !e.step.ShowsMaths(e.done):
	case e.played && e.step.KeepsMaths():
		asked := f.Scene
		asked.View = e.step.Board.Position.View(seat)
		asked.Maths, err = e.maths(asked.View, true)
		f = pages.KeepMaths(f, asked)
	default:
		f.Scene.Maths, err = e.maths(f.Scene.View, !e.played)
	}
	return f, err
}

// maths works out the maths of a view. First says that it is the view of the step's own position.
func (e *exercise) maths(view games.View, first bool) (maths any, err error) {
	opening := first && e.level == 0 && e.try == 0
	err = e.think(e.ctx, func() (err error) {
		var known bool
		if maths, known = e.openings.Load(e.step); known && opening {
			return nil
		}
		if maths, err = e.game.Maths(view, games.Thinking{}); err == nil && opening {
			e.openings.Store(e.step, maths)
		}
		return err
	})
	return maths, err
}
