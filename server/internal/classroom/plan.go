package classroom

import (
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

// Plans lists the plans.
func (s *School) Plans() (all []Plan) {
	for _, l := range s.course {
		all = append(all, s.Plan(l.Game.ID))
	}
	return all
}

// Plan finds a plan. It is empty if there is none.
func (s *School) Plan(id string) Plan {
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
type QuestionStep struct {
	Game, Step string
	Title      text.Message
}

// Questions lists them all.
func (s *School) Questions() (all []QuestionStep) {
	for _, l := range s.course {
		for _, step := range l.Steps {
			if step.Question() {
				all = append(all, QuestionStep{l.Game.ID, step.ID, step.Title})
			}
		}
	}
	return all
}
