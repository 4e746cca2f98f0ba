// Package catalog is the one list of the games that the program has.
package catalog

import (
	"context"
	"io"
	"sync"
	"time"

	"github.com/a-h/templ"
	"github.com/yuin/goldmark"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/templates/boards"
	"tiltyard/templates/boards/candy"
	"tiltyard/templates/boards/heaps"
	"tiltyard/templates/boards/lottery"
	"tiltyard/templates/boards/nim"
	"tiltyard/templates/boards/schnitzel"
	"tiltyard/templates/boards/signboard"
	"tiltyard/templates/boards/trees"
	"tiltyard/templates/boards/twopiles"
)

// Boards is the one list of games, in the order of the home page.
var Boards = []*boards.Board{
	candy.Board,
	lottery.Board,
	nim.Board,
	schnitzel.Board,
	twopiles.Board,
	heaps.Board,
	trees.Board,
	signboard.Board,
}

// Games lists the games that the program has.
func Games() []*games.Game {
	all := make([]*games.Game, len(Boards))
	for i, board := range Boards {
		all[i] = board.Game
	}
	return all
}

// Board returns nil if there is no such game.
func Board(id string) *boards.Board {
	for _, board := range Boards {
		if board.Game.ID == id {
			return board
		}
	}
	return nil
}

// Pace is how long a strategy's move should stay in sight in a game.
func Pace(game *games.Game) time.Duration { return Board(game.ID).Pace }

// Rules draws a game's rules.
func Rules(game *games.Game) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		return goldmark.Convert([]byte(game.RulesIn(text.LanguageOf(ctx))), w)
	})
}

// RulesWith draws the rules that some parameters set, and then the game's own.
func RulesWith(game *games.Game, params games.Params) templ.Component {
	return templ.Join(boards.VariantRules(game.Variant(params)), Rules(game))
}

// Course is the games' lessons, in the order in which they are taught. They are the program's own files, so a fault in
// one is a panic.
var Course = sync.OnceValue(func() []*lesson.Lesson {
	course, err := lesson.Course(Games())
	if err != nil {
		panic(err)
	}
	return course
})
