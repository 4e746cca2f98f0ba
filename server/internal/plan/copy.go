package plan

import (
	"context"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
)

// LessonTitle is the title of the plan that a lesson brings.
func LessonTitle(l *lesson.Lesson) text.Message {
	return messages.Get("lesson", "game", l.Game.TitleText(), "idea", l.Idea)
}

// CopyLesson makes a plan of the one that a lesson brings, in the context's language. Its questions and talks still
// name the lesson's steps, which keep their layout and their words for each wrong move.
func CopyLesson(ctx context.Context, l *lesson.Lesson) Plan {
	p := Plan{Title: messages.Say(ctx, "copy", "title", LessonTitle(l))}
	for _, entry := range l.Plan {
		from := entry.Activity
		a := Activity{
			Title: entry.Title.In(ctx), Minutes: games.Int(entry.Minutes), Kind: from.Kind, Game: l.Game.ID, Against: from.Against, Level: games.Int(from.Level),
			Say: entry.Say.Plain(ctx), Look: entry.Look.Plain(ctx), Misconception: entry.Misconception.Plain(ctx),
		}
		switch {
		case Shown(from.Kind):
			a.Step = from.StepID
		case from.Step != nil && !from.Step.WholeGame():
			a.Position = positionOf(from.Step)
		case from.Kind != lesson.PuzzleActivity:
			a.Position = Settings(from.Params)
		}
		p.Insert(len(p.Activities), a)
	}
	return p
}

// Copy is the plan under a title that tells it from the original, if there is room for that.
func (p Plan) Copy(ctx context.Context) Plan {
	if title := messages.Say(ctx, "copy", "title", p.TitleText()); checkText("title", title, maxLine) == nil {
		p.Title = title
	}
	return p
}

// CopyStep makes a lesson's step the teacher's own, so that she can change it.
func CopyStep(ctx context.Context, step *lesson.Step) Own {
	own := Own{
		Position: positionOf(step), Maths: step.Maths == lesson.Always,
		Text: step.Text.Plain(ctx), Prompt: step.Prompt.In(ctx), Explain: step.Explain.Plain(ctx),
	}
	for _, choice := range step.Choices {
		own.Choices = append(own.Choices, Choice{choice.Text.In(ctx), choice.Right, choice.Why.Plain(ctx)})
	}
	return own
}

func positionOf(step *lesson.Step) *Position {
	p := Settings(step.Board.Params)
	p.Seed, p.Moves = new(match.Seed(step.Board.Seed)), step.Board.Moves
	return p
}

// Settings is the position that is only a game's settings.
func Settings(params games.Params) *Position {
	encoded, _ := params.MarshalJSON() // they were read from JSON
	return &Position{Params: encoded}
}
