package lesson

import "tiltyard/games"

// Puzzle deals "find the winning move" as a step of the kind [Move]. It lists no answers: [Step.Judge] knows them all.
// Dealing one may think.
func Puzzle(game *games.Game, level int, seed uint64) (*Step, error) {
	params, err := game.Puzzle(level, seed)
	if err != nil {
		return nil, err
	}
	step := &Step{
		Kind: Move, Title: messages.Get("puzzle.win.title"), Prompt: messages.Get("puzzle.win.prompt"), Maths: Answered,
		Text: Prose{message: messages.Get("puzzle.text")}, Board: Board{Params: params}, game: game,
	}
	if game.Points {
		step.Title, step.Prompt = messages.Get("puzzle.points.title"), messages.Get("puzzle.points.prompt")
	}
	// A switch changes the rules, and the lesson may not have met it.
	for _, field := range game.Fields {
		if field.Kind == games.Switch && params.Text(field.Name) == "true" {
			step.Text.message = messages.Get("puzzle.text-with-rule", "text", step.Text.message, "rule", field.LabelText())
		}
	}
	return step, step.Board.deal(game)
}
