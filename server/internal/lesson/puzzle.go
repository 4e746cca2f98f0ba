package lesson

import (
	"tiltyard/games"
	"tiltyard/games/text"
)

// Puzzle deals "find the winning move" as a step of the kind [Move]. It lists no answers: [Step.Judge] knows them all.
// It keeps the rules of like, unless that is zero. Dealing one may think.
func Puzzle(game *games.Game, level int, seed uint64, like games.Params) (*Step, error) {
	params, err := game.Puzzle(level, seed, like)
	if err != nil {
		return nil, err
	}
	return PuzzleAt(game, params)
}

// PuzzleAt is [Puzzle] for a position that has been dealt already.
func PuzzleAt(game *games.Game, params games.Params) (*Step, error) {
	step := &Step{
		Kind: Move, Title: messages.Get("puzzle.win.title"), Prompt: messages.Get("puzzle.win.prompt"), Maths: Answered,
		Text: Prose{message: messages.Get("puzzle.text")}, Board: Board{Params: params}, game: game,
	}
	if game.Points {
		step.Title, step.Prompt = messages.Get("puzzle.points.title"), messages.Get("puzzle.points.prompt")
	}
	if rules := game.Variant(params).Reminders(); len(rules) > 0 {
		step.Text.message = messages.Get("puzzle.text-with-rule", "text", step.Text.message, "rule", text.Join(rules...))
	}
	return step, step.Board.deal(game)
}
