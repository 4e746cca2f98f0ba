package lesson

import (
	"html"

	"tiltyard/games"
)

// Puzzle deals "find the winning move" as a step of the kind [Move]. It lists no answers: [Step.Judge] knows them all.
// Dealing one may think.
func Puzzle(game *games.Game, level int, seed uint64) (*Step, error) {
	params, err := game.Puzzle(level, seed)
	if err != nil {
		return nil, err
	}
	step := &Step{
		Kind: Move, Title: "Find the winning move", Prompt: "Make a move that keeps the win.", Maths: Answered,
		Text:  Paragraph("You can win from here, even against perfect play. But not with every move."),
		Board: Board{Params: params}, game: game,
	}
	if game.Points {
		step.Title, step.Prompt = "Find the best move", "Make the move that gets you the most in the end."
	}
	// A switch changes the rules, and the lesson may not have met it.
	for _, field := range game.Fields {
		if field.Kind == games.Switch && params.Text(field.Name) == "true" {
			step.Text += "<p><strong>" + HTML(html.EscapeString(field.Label)) + ".</strong></p>"
		}
	}
	return step, step.Board.deal(game)
}
