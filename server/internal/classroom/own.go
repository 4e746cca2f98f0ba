package classroom

import (
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/refusal"
)

// takeOwn gives a draft the position or the question that its teacher has made, as a step. A kind then designs the
// round as it would on a lesson's step. It may think.
func (d *draft) takeOwn() (err error) {
	own, kind := d.cmd.Own, d.cmd.Kind
	if d.step != nil || own.Empty() {
		return nil
	}
	if lacks := own.Lacks(kind); !lacks.IsZero() {
		return refusal.New(refusal.Invalid, lacks)
	}
	if err := own.Check(d.game); err != nil {
		return refusal.Wrap(refusal.Invalid, err)
	}
	switch _, played := d.kind.(arranger); {
	case plan.Shown(kind):
		d.Own = &own
	case own.Position == nil:
		return nil
	case !played || own.Position.Fresh():
		d.cmd.Params = own.Position.Params
		return nil
	}
	if d.step, err = own.AsStep(d.game, kind); err != nil {
		return refusal.Wrap(refusal.Invalid, err)
	}
	d.ownStep = true
	d.Params, err = d.step.Board.Params.MarshalJSON()
	return err
}

// stepOf is what a round asks or shows: a step of a lesson, the teacher's own, or nil. It may think.
func (s *School) stepOf(r *round) (*lesson.Step, error) {
	if r.Own == nil {
		return s.library.Step(r.Game, r.Step), nil
	}
	game, err := s.library.Game(r.Game)
	if err != nil {
		return nil, err
	}
	step, err := r.Own.AsStep(game, lesson.ActivityKind(r.Kind))
	if err != nil {
		return nil, err
	}
	step.Title = plan.Activity{Title: r.Heading, Kind: lesson.ActivityKind(r.Kind)}.TitleText()
	return step, step.LetCoachExplain()
}
