package classroom

import (
	"context"

	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
)

// talk gives students nothing to do. It may show them a step, a lesson's or the teacher's own, with its maths.
type talk struct{ noAnswers }

func (talk) design(d *draft) error {
	d.Step = d.cmd.Step
	return nil
}

func (talk) load(_ *round, live *liveRound) error { return live.loadStep() }

func (talk) show(at roundState, v *View) {
	if step := at.live.step; step != nil {
		v.Round.Step, v.Round.Seat = &Step{Title: step.Title, Text: step.Text, Maths: at.live.maths}, step.Seat()
	}
}

func (talk) pose(*exercise) error { return nil }

func (talk) take(_ context.Context, e *exercise, _ string) error {
	e.attempt.Finish = string(Read)
	return nil
}

// present asks nothing, even of a step that could.
func (talk) present(e *exercise, v *Exercise) error {
	if v.Asks = lesson.Read; e.step.Kind != lesson.Read {
		v.Prompt = text.Message{}
	}
	if e.step.Maths == "" {
		return nil
	}
	return v.showMaths()
}
