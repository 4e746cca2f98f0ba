package classroom

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/refusal"
)

// Plan is a list of activities as a class follows it. It is a teacher's own, or one that a lesson brings, whose id is
// its game's.
type Plan struct {
	PlanListing
	Revision   int
	Activities []Activity
}

// PlanListing names a plan.
type PlanListing struct {
	ID    string
	Title text.Message
	Own   bool // the teacher who asks has made it
}

// Activity is one entry of a plan: a kind with its settings, and the teacher's notes on it.
type Activity struct {
	Minutes                  int
	Title, KindName          text.Message
	Say, Look, Misconception lesson.Prose
	Lacks                    text.Message // what keeps a class from doing it; zero if nothing does

	id    string
	typed string  // the title, if a teacher wrote it
	start Command // that assigns a copy of it
}

func lessonPlan(l *lesson.Lesson) Plan {
	p := Plan{PlanListing: PlanListing{ID: l.Game.ID, Title: plan.LessonTitle(l)}}
	for _, e := range l.Plan {
		a := e.Activity
		p.Activities = append(p.Activities, Activity{
			Minutes: e.Minutes, Title: e.Title, KindName: plan.KindName(a.Kind),
			Say: e.Say, Look: e.Look, Misconception: e.Misconception, id: e.ID,
			start: Command{Kind: a.Kind, Game: l.Game.ID, Step: a.StepID, Preset: a.Preset, Against: a.Against, Level: games.Int(a.Level)},
		})
	}
	return p
}

func ownPlan(kept plan.Kept) Plan {
	p := Plan{PlanListing{kept.ID, kept.TitleText(), true}, kept.Revision, make([]Activity, len(kept.Activities))}
	for i, a := range kept.Activities {
		p.Activities[i] = Activity{
			Minutes: int(a.Minutes), Title: a.TitleText(), KindName: plan.KindName(a.Kind), Lacks: a.Lacks(),
			Say: lesson.Typed(a.Say), Look: lesson.Typed(a.Look), Misconception: lesson.Typed(a.Misconception),
			id: a.ID, typed: strings.TrimSpace(a.Title),
			start: Command{Kind: a.Kind, Game: a.Game, Step: a.Step, Against: a.Against, Level: a.Level, Seeds: a.Seeds, Swiss: a.Swiss, Own: a.Own},
		}
	}
	return p
}

// Place is where the entry with an id is in the plan, from 1, or 0 if it is not there. Rounds from before entries had
// ids hold the place itself.
func (p Plan) Place(entry string) int {
	if i := slices.IndexFunc(p.Activities, func(a Activity) bool { return a.id == entry }); i >= 0 {
		return i + 1
	}
	if place, _ := strconv.Atoi(entry); place > 0 && place <= len(p.Activities) {
		return place
	}
	return 0
}

// Library has the teachers' own plans.
func (s *School) Library() *plan.Library { return s.library }

// Plans lists the plans that a teacher can use: her own, and then the lessons'.
func (s *School) Plans(ctx context.Context, teacher match.Viewer) (all []PlanListing, _ error) {
	own, err := s.library.List(ctx, teacher)
	for _, p := range own {
		all = append(all, PlanListing{p.ID, p.Title, true})
	}
	for _, p := range s.plans {
		all = append(all, p.PlanListing)
	}
	return all, err
}

// Plan finds one of those. It may be shared, and must not be changed.
func (s *School) Plan(ctx context.Context, teacher match.Viewer, id string) (Plan, error) {
	if p := s.lessonPlan(id); p.ID != "" {
		return p, nil
	}
	kept, err := s.library.Open(ctx, teacher, id)
	if errors.Is(err, plan.ErrNoSuchPlan) {
		err = refusal.New(refusal.Invalid, messages.Get("plan.missing", "typed", plain.Quote(id)))
	}
	return ownPlan(kept), err
}

// lessonPlan is empty for an id that is no lesson's.
func (s *School) lessonPlan(id string) Plan {
	if i := slices.IndexFunc(s.plans, func(p Plan) bool { return p.ID == id }); i >= 0 {
		return s.plans[i]
	}
	return Plan{}
}

// planInUse reads a plan that a teacher of the class has opened in it or started a round from, whoever is asking. It is
// empty once it has been deleted.
func (s *School) planInUse(ctx context.Context, id string) (Plan, error) {
	if p := s.lessonPlan(id); p.ID != "" || id == "" {
		return p, nil
	}
	kept, err := s.library.Peek(ctx, id)
	if errors.Is(err, plan.ErrNoSuchPlan) {
		return Plan{}, nil
	}
	return ownPlan(kept), err
}

// planFor is [School.Plan] in a class, whose teachers can all follow the plan that one of them is using in it.
func (r *Room) planFor(ctx context.Context, teacher match.Viewer, id string) (Plan, error) {
	if c := r.class.Load(); id == c.settings.Plan || c.latest() != nil && id == c.latest().Plan {
		if p, err := r.school.planInUse(ctx, id); err != nil || p.ID != "" {
			return p, err
		}
	}
	return r.school.Plan(ctx, teacher, id)
}

// openPlan puts a plan on the teacher's page, or with "" takes it away.
func (r *Room) openPlan(ctx context.Context, teacher match.Viewer, id string) error {
	if id != "" {
		if _, err := r.planFor(ctx, teacher, id); err != nil {
			return err
		}
	}
	return r.edit(ctx, func(c *class) error {
		c.settings.Plan = id
		return nil
	})
}

// showPlans adds the plans to a teacher's view, with the latest round's place in its own.
func (r *Room) showPlans(ctx context.Context, teacher match.Viewer, at roundState, v *View) (err error) {
	if v.Plans, err = r.school.Plans(ctx, teacher); err != nil {
		return err
	}
	if v.Plan, err = r.school.planInUse(ctx, v.Settings.Plan); err != nil {
		return err
	}
	if v.Plan.ID != "" && !slices.ContainsFunc(v.Plans, func(p PlanListing) bool { return p.ID == v.Plan.ID }) {
		v.Plan.Own = false // a colleague has opened it
		v.Plans = slices.Insert(v.Plans, 0, v.Plan.PlanListing)
	}
	if at.live == nil {
		return nil
	}
	followed := v.Plan
	if at.Plan != followed.ID {
		followed, err = r.school.planInUse(ctx, at.Plan)
	}
	v.Round.Plan, v.Round.Entry = at.Plan, followed.Place(at.Entry)
	at.control(v.Round, followed)
	return err
}

// follow makes a draft a copy of an activity of a plan.
func (d *draft) follow(p Plan, a Activity) {
	d.cmd, d.Plan, d.Entry, d.Heading = a.start, p.ID, a.id, a.typed
}

// titleOf is an activity's title as it was when it was set.
func (s *School) titleOf(r *round) text.Message {
	p := s.lessonPlan(r.Plan)
	if place := p.Place(r.Entry); place > 0 {
		return p.Activities[place-1].Title
	}
	return plan.Activity{Title: r.Heading, Kind: lesson.ActivityKind(r.Kind)}.TitleText()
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
