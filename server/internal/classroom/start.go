package classroom

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/plan"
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
	class   *class
	absent  func(store.Student) bool
	cmd     Command
	game    *games.Game
	step    *lesson.Step // nil if the command names none
	ownStep bool         // the teacher made it
	// gameEach says that every student will play the game, which counts against the teacher's limit on new matches.
	gameEach bool
	matches  int // that count against it besides
}

// start ends the latest round, and begins the next. A round that cannot be played is refused before anything ends.
func (r *Room) start(ctx context.Context, teacher match.Viewer, cmd Command) error {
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
	} else if err := r.followEntry(ctx, teacher, d); err != nil {
		return err
	}
	if err := design(ctx, d); err != nil {
		return err
	}
	if err := c.clone().begin(d.round, cmd.Seconds); err != nil {
		return err
	}
	if d.gameEach {
		d.matches += len(c.Students)
	}
	if d.matches > 0 {
		if err := match.Admit(ctx, d.matches); err != nil {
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
	c.rounds, c.Pairings = append(c.rounds, r), nil
	c.settings.Show, c.settings.PausedAt, c.settings.SelfPaced = ShowRound, 0, 0
	return c.setTimer(seconds)
}

// followEntry is for a command that names an entry of a plan.
func (r *Room) followEntry(ctx context.Context, teacher match.Viewer, d *draft) error {
	if d.cmd.Entry == 0 && d.cmd.Plan == "" {
		return nil
	}
	p, err := r.planFor(ctx, teacher, cmp.Or(d.cmd.Plan, d.cmd.Game))
	if err != nil {
		return err
	}
	if d.cmd.Entry < 1 || d.cmd.Entry > games.Int(len(p.Activities)) {
		return refusal.New(refusal.Invalid, messages.Get("start.no-entry", "plan", p.Title, "last", len(p.Activities)))
	}
	d.follow(p, p.Activities[d.cmd.Entry-1])
	return nil
}

// design fills in a draft from its command.
func (r *Room) design(ctx context.Context, d *draft) (err error) {
	if d.game, err = r.school.host.Game(d.cmd.Game); err != nil {
		return err
	}
	if err := plan.CheckKind(d.cmd.Kind); err != nil {
		return refusal.Wrap(refusal.Invalid, err)
	}
	d.setKind(d.cmd.Kind)
	if d.Game, d.step = d.game.ID, r.school.library.Step(d.game.ID, d.cmd.Step); d.step == nil && d.cmd.Step != "" {
		return refusal.New(refusal.Invalid, messages.Get("start.no-step", "game", d.game.ID, "typed", plain.Quote(d.cmd.Step)))
	}
	return r.school.config.Pool.Do(ctx, r.id, think.Play, func() error {
		if err := d.takeOwn(); err != nil {
			return err
		}
		return d.kind.design(d)
	})
}

func (d *draft) setKind(name lesson.ActivityKind) { d.Kind, d.kind = string(name), kinds[name] }

func (c *class) rehearsing() bool { return slices.ContainsFunc(c.Students, simulated) }
