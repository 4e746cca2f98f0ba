package classroom

import (
	"context"
	"encoding/json"
	"slices"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// maxActivities is the most that a class can be given, in rounds and homework. It is ten on each day of a school year.
const maxActivities = 2000

var errTooManyActivities = refusal.New(refusal.Forbidden, messages.Get("start.too-many", "count", maxActivities))

// draft is a round that is being designed.
type draft struct {
	round
	class  *class
	absent func(store.Student) bool
	cmd    Command
	game   *games.Game
	step   *lesson.Step // nil if the command names none
	// gameEach says that every student will play the game, which counts against the teacher's limit on new matches.
	gameEach bool
}

// start ends the latest round, and begins the next. A round that cannot be played is refused before anything ends.
func (r *Room) start(ctx context.Context, cmd Command) error {
	c := r.class.Load()
	last := len(c.rounds)
	switch {
	case cmd.Round != nil && int(*cmd.Round) == last-1:
		return nil // the command came again, or from two devices
	case cmd.Round != nil && int(*cmd.Round) != last:
		return errOtherRound
	case len(c.Activities) >= maxActivities:
		return errTooManyActivities
	}
	d := &draft{class: c, absent: r.absent, cmd: cmd}
	d.Number, d.DealID, d.Seed = last+1, match.NewID(), match.Seed(match.SecretSeed())
	design := r.design
	if cmd.Student != 0 {
		design = r.designRetry
	}
	if err := design(ctx, d); err != nil {
		return err
	}
	if err := c.clone().begin(d.round, cmd.Seconds); err != nil {
		return err
	}
	if d.gameEach {
		if err := match.Admit(ctx, len(c.Students)); err != nil {
			return err
		}
	}
	if _, err := r.prepare(&d.round); err != nil {
		return err
	}
	if err := r.endRound(ctx, last); err != nil {
		return err
	}
	return r.edit(ctx, func(c *class) error {
		if len(c.rounds) != last {
			return nil
		}
		return c.begin(d.round, cmd.Seconds)
	})
}

// endRound returns once a round has been concluded.
func (r *Room) endRound(ctx context.Context, number int) error {
	err := r.edit(ctx, func(c *class) error {
		if len(c.rounds) == number {
			c.end()
		}
		return nil
	})
	if err != nil {
		return err
	}
	return r.reconcile()
}

func (c *class) begin(r round, seconds games.Int) error {
	encoded, err := json.Marshal(r.setup)
	if err != nil {
		return err
	}
	r.Setup, r.Rehearsal, r.SetAt = string(encoded), c.rehearsing(), now()
	c.Assign(&r.Assignment, &r.Activity)
	c.rounds = append(c.rounds, r)
	c.settings.Show, c.settings.PausedAt = ShowRound, 0
	return c.setTimer(seconds)
}

// design fills in a draft from its command, or from the entry of a plan that the command names.
func (r *Room) design(ctx context.Context, d *draft) (err error) {
	if d.game, err = r.school.host.Game(d.cmd.Game); err != nil {
		return err
	}
	if entry := d.cmd.Entry; entry != 0 {
		plan := r.school.Plan(d.game.ID)
		if entry < 1 || entry > games.Int(len(plan.Activities)) {
			return refusal.New(refusal.Invalid, messages.Get("start.no-entry", "plan", d.game.ID, "last", len(plan.Activities)))
		}
		planned := plan.Activities[entry-1]
		d.Plan, d.Entry, d.cmd = plan.ID, planned.id, planned.start
		return r.design(ctx, d)
	}
	if d.setKind(d.cmd.Kind); d.kind == nil {
		all := lesson.ActivityKinds()
		return refusal.New(refusal.Invalid, messages.Get("start.no-kind",
			"kinds", text.Commas(all[:len(all)-1]), "last", all[len(all)-1], "typed", plain.Quote(string(d.cmd.Kind))))
	}
	if d.Game, d.step = d.game.ID, r.school.step(d.game.ID, d.cmd.Step); d.step == nil && d.cmd.Step != "" {
		return refusal.New(refusal.Invalid, messages.Get("start.no-step", "game", d.game.ID, "typed", plain.Quote(d.cmd.Step)))
	}
	return r.school.config.Pool.Do(ctx, r.id, think.Play, func() error { return d.kind.design(d) })
}

func (d *draft) setKind(name lesson.ActivityKind) { d.Kind, d.kind = string(name), kinds[name] }

func (c *class) rehearsing() bool { return slices.ContainsFunc(c.Students, simulated) }
