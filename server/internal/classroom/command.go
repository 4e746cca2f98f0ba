package classroom

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// Command is something that a teacher does. Each says what state it wants, or which round it is for, so that sending
// one twice does it once.
type Command struct {
	Do      string     `json:"do"`
	Round   *games.Int `json:"round,omitzero"` // the latest, as the teacher knew it; left out, it is not checked
	On      bool       `json:"on,omitzero"`
	Student games.Int  `json:"student,omitzero"`
	Name    string     `json:"name,omitzero"`
	Names   []string   `json:"names,omitzero"`
	Ply     games.Int  `json:"ply,omitzero"`
	Move    string     `json:"move,omitzero"`
	Seconds games.Int  `json:"seconds,omitzero"`
	Show    string     `json:"show,omitzero"`

	Assignment games.Int `json:"assignment,omitzero"` // the homework that it is about
	Language   string    `json:"language,omitzero"`

	// The fields below describe a round to start.
	Kind    lesson.ActivityKind `json:"kind,omitzero"`
	Game    string              `json:"game,omitzero"`
	Plan    string              `json:"plan,omitzero"` // that Entry is in; left out, it is the one that the game's lesson brings
	Entry   games.Int           `json:"entry,omitzero"`
	Step    string              `json:"step,omitzero"`
	Preset  string              `json:"preset,omitzero"`
	Params  json.RawMessage     `json:"params,omitzero"`
	Against string              `json:"against,omitzero"`
	Level   games.Int           `json:"level,omitzero"`
	Seeds   games.Int           `json:"seeds,omitzero"`
	Swiss   games.Int           `json:"swiss,omitzero"`
	plan.Own
}

// Command carries out a teacher's command, and returns once all that follows from it is done.
func (r *Room) Command(ctx context.Context, teacher Caller, cmd Command) error {
	if err := r.May(ctx, teacher.Viewer, TeacherRole); err != nil {
		return err
	}
	if err := r.refresh(ctx); err != nil {
		return err
	}
	var err error
	switch cmd.Do {
	case "start":
		err = r.start(ctx, teacher.Viewer, cmd)
	case "plan":
		err = r.openPlan(ctx, teacher.Viewer, cmp.Or(cmd.Plan, cmd.Game))
	case "stand-in":
		err = r.standIn(ctx, int(cmd.Student))
	case "rehearse":
		err = r.setRehearsal(ctx, cmd.On)
	default:
		err = r.edit(ctx, func(c *class) error { return r.apply(c, teacher, cmd) })
	}
	if err != nil {
		return err
	}
	return r.reconcile()
}

func (r *Room) apply(c *class, teacher Caller, cmd Command) error {
	s := &c.settings
	switches := map[string]*bool{"lock": &s.Locked, "hints": &s.Hints, "undo": &s.Undo, "lockstep": &s.Lockstep, "hide-names": &s.HideNames}
	if setting, ok := switches[cmd.Do]; ok {
		*setting = cmd.On
		return nil
	}
	switch cmd.Do {
	case "pause":
		c.pause(cmd.On)
		return nil
	case "name":
		return c.setName(cmd.Name)
	case "language":
		return c.setLanguage(cmd.Language)
	case "revoke":
		c.revoke(teacher)
		return nil
	case "show":
		return c.show(cmd.Show, int(cmd.Student))
	case "rename", "remove", "hand-over", "new-card":
		return c.applyToStudent(teacher.Viewer, cmd)
	case "close":
		return c.closeHomework(int(cmd.Assignment), cmd.On)
	case "self-paced":
		return c.setSelfPaced(int(cmd.Assignment))
	case "new-cards":
		for i := range c.Students {
			if hasCard(c.Students[i]) {
				c.replaceCard(&c.Students[i])
			}
		}
		return nil
	case "enrol":
		return c.enrolAll(cmd.Names)
	case "remove-unused":
		c.remove(func(s store.Student) bool { return r.unused(c, s) })
		return nil
	case "remove-from":
		// Once that student has gone, the same command must not take those who have joined since.
		if c.student(int(cmd.Student)) != nil {
			c.remove(func(s store.Student) bool {
				return s.ID >= int(cmd.Student) && !simulated(s) && (s.ID == int(cmd.Student) || !hasCard(s))
			})
		} else if cmd.Student < 1 || int(cmd.Student) > s.Joined {
			return errNoSuchStudent
		}
		return nil
	case "end", "reveal", "next", "timer":
		return r.applyToRound(c, cmd)
	}
	return refusal.New(refusal.Invalid, messages.Get("command.unknown", "typed", plain.Quote(cmd.Do)))
}

var errNoSuchStudent = refusal.New(refusal.NotFound, messages.Get("student.missing"))

func (c *class) show(what string, student int) error {
	switch {
	case !slices.Contains([]string{ShowRound, ShowJoining, ShowStandings, ShowStudent}, what):
		return refusal.New(refusal.Invalid, messages.Get("command.show", "shows", text.Commas([]string{ShowRound, ShowJoining, ShowStandings}), "last", ShowStudent))
	case what == ShowStudent && c.student(student) == nil:
		return errNoSuchStudent
	}
	c.settings.Show, c.settings.Spotlight = what, student
	return nil
}

func (c *class) applyToStudent(teacher match.Viewer, cmd Command) (err error) {
	s := c.student(int(cmd.Student))
	switch {
	case s == nil && cmd.Do == "remove":
	case s == nil:
		return errNoSuchStudent
	case cmd.Do == "rename":
		s.Name, err = c.freeName(cmd.Name, s.ID)
	case cmd.Do == "remove":
		c.remove(func(s store.Student) bool { return s.ID == int(cmd.Student) })
	case simulated(*s):
		return refusal.New(refusal.Invalid, messages.Get("pass.simulated"))
	case cmd.Do == "new-card":
		c.replaceCard(s)
	default:
		s.Pass = c.passKey(c.pass(teacher, *s))
	}
	return err
}

func (r *Room) applyToRound(c *class, cmd Command) error {
	at := roundState{c.latest(), r.live.Load(), c, r}
	if at.round == nil || at.live == nil || at.live.number != at.Number || cmd.Round != nil && int(*cmd.Round) != at.Number {
		return errOtherRound
	}
	switch cmd.Do {
	case "end":
		c.end()
	case "reveal":
		if !is[asker](at.round) {
			return refusal.New(refusal.Invalid, messages.Get("command.nothing-to-reveal"))
		}
		c.revealAnswers()
	case "next":
		return at.closeTurn(int(cmd.Ply), cmd.Move)
	default:
		return c.setTimer(cmd.Seconds)
	}
	return nil
}

func (at roundState) closeTurn(ply int, move string) error {
	switch {
	case ply < at.Closed:
		return nil // the command came again
	case at.Ended:
		return errRoundOver
	case !at.collects():
		return errNotChoosing(ply)
	}
	return at.kind.(collector).closeTurn(at, ply, move)
}

func errNotChoosing(ply int) error {
	return refusal.New(refusal.Stale, messages.Get("command.not-choosing", "ply", games.Digits(ply)))
}
