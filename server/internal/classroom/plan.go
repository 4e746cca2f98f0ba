package classroom

import (
	"slices"
	"strconv"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
)

// Plan is a list of activities, of any games, for a teacher to follow. Each lesson brings one, whose id is its game's.
type Plan struct {
	ID         string
	Title      text.Message
	Activities []Activity
}

// Activity is one entry of a plan: a kind with its settings, and the teacher's notes on it.
type Activity struct {
	Minutes                  int
	Title, KindName          text.Message
	Say, Look, Misconception lesson.Prose

	id    string
	start Command // that assigns a copy of it
}

func planOf(l *lesson.Lesson) Plan {
	plan := Plan{ID: l.Game.ID, Title: messages.Get("plan.title", "game", l.Game.TitleText(), "idea", l.Idea)}
	for _, e := range l.Plan {
		a := e.Activity
		plan.Activities = append(plan.Activities, Activity{
			Minutes: e.Minutes, Title: e.Title, KindName: messages.Get("kind." + string(a.Kind)),
			Say: e.Say, Look: e.Look, Misconception: e.Misconception, id: e.ID,
			start: Command{Kind: a.Kind, Game: l.Game.ID, Step: a.StepID, Preset: a.Preset, Against: a.Against, Level: games.Int(a.Level)},
		})
	}
	return plan
}

// place is where an entry is in the plan, from 1, or 0 if it is not there. Rounds from before entries had ids hold the
// place itself.
func (p Plan) place(entry string) int {
	if i := slices.IndexFunc(p.Activities, func(a Activity) bool { return a.id == entry }); i >= 0 {
		return i + 1
	}
	if place, _ := strconv.Atoi(entry); place > 0 && place <= len(p.Activities) {
		return place
	}
	return 0
}

// Plans lists the plans. They are shared, and must not be changed.
func (s *School) Plans() []Plan { return s.plans }

// Plan finds a plan. It is empty if there is none.
func (s *School) Plan(id string) Plan {
	if i := slices.IndexFunc(s.plans, func(p Plan) bool { return p.ID == id }); i >= 0 {
		return s.plans[i]
	}
	return Plan{}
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

// step finds a step of a game's lesson, or returns nil.
func (s *School) step(game, id string) *lesson.Step {
	for _, l := range s.course {
		if l.Game.ID == game {
			return l.Step(id)
		}
	}
	return nil
}
