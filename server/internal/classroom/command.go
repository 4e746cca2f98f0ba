package classroom

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

const maxTimer = 2 * time.Hour

// Command is something that a teacher does. Each says what state it wants, or which round it is for, so that sending
// one twice does it once.
type Command struct {
	Do      string     `json:"do"`
	Round   *games.Int `json:"round,omitzero"` // the latest, as the teacher knew it; left out, it is not checked
	On      bool       `json:"on,omitzero"`
	Student games.Int  `json:"student,omitzero"`
	Name    string     `json:"name,omitzero"`
	Ply     games.Int  `json:"ply,omitzero"`
	Move    string     `json:"move,omitzero"`
	Seconds games.Int  `json:"seconds,omitzero"`
	Show    string     `json:"show,omitzero"`

	// The fields below describe a round to start.
	Kind    Kind            `json:"kind,omitzero"`
	Game    string          `json:"game,omitzero"`
	Entry   games.Int       `json:"entry,omitzero"`
	Step    string          `json:"step,omitzero"`
	Preset  string          `json:"preset,omitzero"`
	Params  json.RawMessage `json:"params,omitzero"`
	Against string          `json:"against,omitzero"`
	Level   games.Int       `json:"level,omitzero"`
	Seeds   games.Int       `json:"seeds,omitzero"`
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
		err = r.start(ctx, cmd)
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
	return r.settle()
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
	case "revoke":
		c.revoke(teacher)
		return nil
	case "plan":
		if cmd.Game != "" && r.school.Lesson(cmd.Game).Game == nil {
			return refusal.Newf(refusal.Invalid, "there is no plan for %.40q", cmd.Game)
		}
		s.Plan = cmd.Game
		return nil
	case "show":
		return c.show(cmd.Show, int(cmd.Student))
	case "rename", "remove", "hand-over":
		return c.applyToStudent(teacher.Viewer, cmd)
	case "remove-unused":
		c.remove(func(s store.Student) bool { return r.unused(c, s) })
		return nil
	case "remove-from":
		// Once that student has gone, the same command must not take those who have joined since.
		if c.student(int(cmd.Student)) != nil {
			c.remove(func(s store.Student) bool { return s.ID >= int(cmd.Student) && !simulated(s) })
		} else if cmd.Student < 1 || int(cmd.Student) > s.Joined {
			return errNoSuchStudent
		}
		return nil
	case "end", "reveal", "next", "timer":
		return r.applyToRound(c, cmd)
	}
	return refusal.Newf(refusal.Invalid, "there is no command %.40q", cmd.Do)
}

// pause stops the timer too.
func (c *class) pause(on bool) {
	switch r := c.round(); {
	case on == c.paused():
	case on:
		c.settings.PausedAt = now()
	default:
		if r != nil && r.Deadline > c.settings.PausedAt {
			r.Deadline += now() - c.settings.PausedAt
		}
		c.settings.PausedAt = 0
	}
}

var errNoSuchStudent = refusal.Newf(refusal.NotFound, "there is no such student in this class")

func (c *class) show(what string, student int) error {
	switch {
	case !slices.Contains([]string{ShowRound, ShowJoining, ShowStandings, ShowStudent}, what):
		return refusal.Newf(refusal.Invalid, "the projector shows %s, %s, %s or %s", ShowRound, ShowJoining, ShowStandings, ShowStudent)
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
		return refusal.Newf(refusal.Invalid, "a simulated student has no phone")
	default:
		s.Pass = c.passKey(c.pass(teacher, *s))
	}
	return err
}

func (r *Room) applyToRound(c *class, cmd Command) error {
	round := c.round()
	_, st := r.current()
	if round == nil || st == nil || st.number != round.Number || cmd.Round != nil && int(*cmd.Round) != round.Number {
		return errOtherRound
	}
	switch cmd.Do {
	case "end":
		c.end()
	case "reveal":
		if !round.Kind.Asks() {
			return refusal.Newf(refusal.Invalid, "only a question has votes to reveal")
		}
		c.closeQuestion()
	case "next":
		return r.closeTurn(c, st, int(cmd.Ply), cmd.Move)
	default:
		return c.setTimer(cmd.Seconds)
	}
	return nil
}

// end ends the latest round, if there is one.
func (c *class) end() {
	if r := c.round(); r != nil {
		c.closeQuestion()
		r.Over = true
	}
}

func (c *class) closeQuestion() {
	if r := c.round(); r.Kind.Asks() && r.open() {
		r.Closed, r.Tally = 1, r.count(c.Students, 0)
	}
}

// setTimer gives the latest round this long from now, or from the end of a pause. No time at all takes the timer away.
func (c *class) setTimer(seconds games.Int) error {
	r := c.round()
	switch {
	case seconds < 0 || seconds > games.Int(maxTimer.Seconds()):
		return refusal.Newf(refusal.Invalid, "a timer takes from 1 to %.0f seconds, or 0 for none", maxTimer.Seconds())
	case !r.open():
		return errRoundOver
	case seconds == 0:
		r.Deadline = 0
	case c.paused():
		r.Deadline = c.settings.PausedAt + 1000*int64(seconds)
	default:
		r.Deadline = now() + 1000*int64(seconds)
	}
	return nil
}

// standIn hands the rest of a student's game against another student to the round's strategy.
func (r *Room) standIn(ctx context.Context, student int) error {
	if c, st := r.current(); st != nil {
		if b, seat := r.boardOf(st, holder(student)); b != nil && b.view().BetweenPeople() {
			return r.school.host.StandIn(ctx, b.ID(), seat, c.round().Against, games.MaxPlies)
		}
	}
	return refusal.Newf(refusal.Invalid, "that student is not playing against another")
}
