package classroom

import (
	"context"

	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
)

// Plan is a list of activities for a teacher to follow. Each lesson brings one, whose id is that of its game.
type Plan struct {
	ID         string
	Title      text.Message
	Activities []Activity
}

// Activity is one entry of a plan, with the teacher's notes on it.
type Activity struct {
	Minutes                  int
	Title, KindName          text.Message
	Say, Look, Misconception lesson.Prose
}

// Plans lists the plans, in the context's language.
func (s *School) Plans(ctx context.Context) (all []Plan) {
	for _, l := range s.course {
		all = append(all, s.Plan(ctx, l.Game.ID))
	}
	return all
}

// Plan finds a plan, in the context's language. It is empty if there is none.
func (s *School) Plan(_ context.Context, id string) Plan {
	l := s.Lesson(id)
	if l.Game == nil {
		return Plan{}
	}
	plan := Plan{ID: id, Title: messages.Get("plan.title", "game", l.Game.Title, "idea", l.Idea)}
	for _, e := range l.Plan {
		plan.Activities = append(plan.Activities, Activity{
			e.Minutes, e.Title, messages.Get("kind." + string(e.Activity.Kind)), e.Say, e.Look, e.Misconception,
		})
	}
	return plan
}

// QuestionStep is a step of a lesson that a teacher can put to the class.
type QuestionStep struct{ Game, Step, Title string }

// Questions lists them all, in the context's language.
func (s *School) Questions(context.Context) (all []QuestionStep) {
	for _, l := range s.course {
		for _, step := range l.Steps {
			if step.Question() {
				all = append(all, QuestionStep{l.Game.ID, step.ID, step.Title.String()})
			}
		}
	}
	return all
}
