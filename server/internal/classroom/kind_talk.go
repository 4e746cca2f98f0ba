package classroom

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
