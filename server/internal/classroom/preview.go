package classroom

import (
	"context"

	"tiltyard/games/text"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// Preview is what a student would see of an activity of a teacher's plan, in a class of one that is never stored. With
// an answer to a question, it is what they would see once the truth is out. The seed deals whatever is left to chance.
func (s *School) Preview(ctx context.Context, teacher match.Viewer, planID, activity string, seed match.Seed, answer string) (View, error) {
	p, err := s.Plan(ctx, teacher, planID)
	place := p.Place(activity)
	if err != nil || place == 0 {
		return View{}, plan.ErrNoSuchPlan
	}
	student := store.Student{ID: 1, Name: messages.Say(ctx, "name.preview"), Holder: teacher.Key()}
	c := &class{settings: Settings{Lockstep: true}}
	c.ID, c.Language, c.Students = teacher.Key(), string(text.LanguageOf(ctx)), []store.Student{student}
	room := newRoom(s, c)
	defer room.close()

	d := &draft{class: c, absent: vacant}
	d.Number, d.DealID, d.Seed = 1, match.NewID(), seed
	d.follow(p, p.Activities[place-1])
	if err := room.design(ctx, d); err != nil {
		return View{}, err
	}
	if err := c.begin(d.round, 0); err != nil {
		return View{}, err
	}
	at := roundState{round: c.latest(), class: c, room: room}
	if at.live, err = room.prepare(at.round); err != nil {
		return View{}, err
	}
	if err := at.pretend(student.ID, answer); err != nil {
		return View{}, err
	}
	c.terms = c.makeTerms()
	v := View{Role: StudentRole, Settings: c.settings, Round: at.roundView(StudentRole), Me: new(Student)}
	at.kind.show(at, &v)
	at.showStudent(&v, v.Me, student, teacher)
	return v, nil
}

// pretend does in memory what reconcile would: it makes the round's matches, or ends a question that has its answer.
func (at roundState) pretend(student int, typed string) error {
	if kind, ok := at.kind.(arranger); ok {
		m, err := at.matchSetup(at.live).Draft(at.class.ID, kind.matches(at)[0])
		if err == nil {
			at.live.update(newMatchState(m.Under(at.class.makeTerms())))
		}
		return err
	}
	kind, ok := at.kind.(asker)
	if typed == "" {
		return nil
	} else if !ok {
		return refusal.New(refusal.Invalid, messages.Get("answer.none-taken"))
	}
	answer, err := checkAnswer(at.live.step, typed)
	if err != nil {
		return err
	}
	at.setAnswer(student, 0, answer)
	at.class.end()
	if err := at.kind.(task).advance(at); err != nil {
		return err
	}
	at.setTally(kind.truth(at))
	at.setGrades(at.gradeAll())
	at.Concluded = true
	return nil
}
