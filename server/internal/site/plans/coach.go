package plans

import (
	"net/http"
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/think"
	pages "tiltyard/templates/plans"
)

// A game does not list its moves, so the coach judges its own and those that the random strategy comes up with.
const (
	drawnMoves  = 400
	judgedMoves = 60
	judgingTime = 1500 * time.Millisecond
	shownRight  = 12
	shownWrong  = 3
)

// coach says what the coach makes of an activity's position, so that its teacher knows before her class does.
func (s *server) coach(w http.ResponseWriter, r *http.Request, a plan.Activity) error {
	var game *games.Game
	var position games.Position
	var c pages.Coach
	var moves []string
	err := s.think(r, think.Study, func() (err error) {
		if game, position, err = s.positionOf(a); err != nil {
			return err
		}
		if position.Over() {
			return refusal.New(refusal.Invalid, plan.GameOver())
		}
		c, moves, err = survey(game, position, a.Kind)
		return err
	})
	began := time.Now()
	for i := 0; i < len(moves) && err == nil && time.Since(began) < judgingTime; i++ {
		err = s.think(r, think.Study, func() error {
			weighed, err := game.Weigh(position.View(position.Turn()), moves[i], games.Thinking{})
			if !weighed.Mistake && len(c.Right) < shownRight {
				c.Right = append(c.Right, moveName(game, moves[i]))
			} else if weighed.Mistake && len(c.Wrong) < shownWrong {
				c.Wrong = append(c.Wrong, pages.Mistake{Move: moveName(game, moves[i]), Why: weighed.Why})
			}
			return err
		})
	}
	if err != nil {
		return err
	}
	return request.WritePage(w, r, http.StatusOK, pages.CoachSays(c))
}

// survey judges a position. For a question it also lists some moves, the coach's own first. It thinks.
func survey(game *games.Game, position games.Position, kind lesson.ActivityKind) (c pages.Coach, moves []string, _ error) {
	view := position.View(position.Turn())
	hint, err := game.Hint(view, games.Thinking{})
	if err != nil {
		return c, nil, err
	}
	best, err := game.Weigh(view, hint.Move, games.Thinking{})
	if err != nil {
		return c, nil, err
	}
	c.Asks, c.Best = kind == lesson.QuestionActivity, hint.Answer
	if len(game.Seats) == 2 && !game.Points && best.Worth.Exact {
		c.Wins, c.Loses = best.Worth.Value > 0, best.Worth.Value == 0
	}
	if !c.Asks {
		c.Problem = text.Of(game.CheckLength(position))
		return c, nil, nil
	}
	random, err := game.Player(game.Strategies()[0].ID)
	moves = append([]string{hint.Move}, hint.Also...)
	for ply := 0; ply < drawnMoves && len(moves) < judgedMoves && err == nil; ply++ {
		var move string
		if move, err = lesson.Choose(random, position, ply); !slices.Contains(moves, move) {
			moves = append(moves, move)
		}
	}
	return c, moves, err
}

func moveName(game *games.Game, move string) text.Message {
	if name := catalog.Board(game.ID).Name; name != nil {
		return name(move)
	}
	return text.Of(move)
}
