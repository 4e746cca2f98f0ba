package classroom

import (
	"context"
	"fmt"
	"slices"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// MaxStudents is the most students in a class.
const MaxStudents = 200

var errFull = refusal.New(refusal.Forbidden, messages.Get("join.full", "count", MaxStudents))

// Join gives the caller a seat, and returns its student's id. Joining again from the same device changes nothing.
func (r *Room) Join(ctx context.Context, name string, caller Caller) (id int, err error) {
	err = r.edit(ctx, func(c *class) error {
		if s := c.seatOf(caller.Viewer); s != nil {
			id = s.ID
			return nil
		}
		if c.cardsOnly() {
			return refusal.New(refusal.Forbidden, messages.Get("join.cards-only"))
		}
		if c.settings.Locked {
			return refusal.New(refusal.Forbidden, messages.Get("join.locked"))
		}
		c.usedFrom(caller.Address)
		c.forgetDeparture(caller.Viewer)
		id = c.settings.Joined + 1
		return c.enrol(name, caller.Key())
	})
	if err == nil {
		// The seat is taken whatever becomes of its match, which the room goes on trying to make.
		r.school.report("cannot seat a student", r.reconcile())
	}
	return id, err
}

func (c *class) enrol(name, key string) error {
	name, err := c.freeName(name, 0)
	if err != nil {
		return err
	}
	if len(c.Students) >= MaxStudents {
		return errFull
	}
	c.settings.Joined++
	c.Students = append(c.Students, store.Student{ID: c.settings.Joined, Name: name, Holder: key, JoinedIn: len(c.rounds)})
	return nil
}

// pass is the code with which a teacher hands a student's seat to another phone. It changes once it has been used.
func (c *class) pass(teacher match.Viewer, s store.Student) string {
	return dashed(spell(teacher.Derive(fmt.Sprint("pass ", c.ID, " ", s.ID, " ", s.Holder)), passLength))
}

// dashed sets a pass or a card's code out for reading.
func dashed(code string) string { return code[:4] + "-" + code[4:8] + "-" + code[8:] }

func (c *class) passKey(pass string) string { return match.Bearer(c.ID + " " + readCode(pass)).Key() }

// usedPass comes before the key of a pass that has been used, so that the same request is known if it comes again.
const usedPass = "used "

// Return gives the caller the seat that a pass or a card is for, also in a locked class. The caller leaves any seat that
// they took meanwhile under another name. A pass takes the seat from the old phone, and a card does not.
func (r *Room) Return(ctx context.Context, pass string, caller Caller) (id int, err error) {
	r.school.report("cannot run a class", r.reconcile()) // so that a game in the seat that is left is seen
	err = r.edit(ctx, func(c *class) error {
		code, key, held := readCode(pass), c.passKey(pass), c.seatOf(caller.Viewer)
		i := slices.IndexFunc(c.Students, func(s store.Student) bool { return s.Pass == key || isCard(s, code) || c.isProgramPass(s, code) })
		switch {
		case i < 0 && held != nil && held.Pass == usedPass+key:
			id = held.ID
			return nil
		case i < 0:
			return refusal.New(refusal.Forbidden, messages.Get("pass.wrong"))
		}
		if id = c.Students[i].ID; held != nil && held.ID != id {
			r.vacate(c, held, caller.Viewer)
		}
		s := c.student(id)
		if s.Pass == key {
			c.shutOut(s, HandedOver)
			s.Pass = usedPass + key
		}
		c.forgetDeparture(caller.Viewer)
		addDevice(s, caller.Key())
		c.usedFrom(caller.Address)
		return nil
	})
	return id, err
}
