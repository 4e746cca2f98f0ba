package classroom

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
)

// Limits on a class.
const (
	MaxStudents = 200
	MaxName     = 40 // characters
)

// Join gives the caller a seat, and returns its student's id. Joining again from the same device changes nothing.
func (r *Room) Join(ctx context.Context, name string, caller Caller) (id int, err error) {
	err = r.edit(ctx, func(c *class) error {
		if s := c.seatOf(caller.Viewer); s != nil {
			id = s.ID
			return nil
		}
		if c.settings.Locked {
			return match.Refuse(match.Forbidden, "the teacher has locked this class")
		}
		c.usedFrom(caller.Address)
		id = c.settings.Joined + 1
		return c.enrol(name, caller.Key())
	})
	if err == nil {
		// The seat is taken whatever becomes of its match, which the room goes on trying to make.
		r.school.report("cannot seat a student", r.settle())
	}
	return id, err
}

func (c *class) enrol(name, key string) error {
	name, err := c.freeName(name, 0)
	if err != nil {
		return err
	}
	if len(c.Students) >= MaxStudents {
		return match.Refuse(match.Forbidden, "the class is full: it holds %d students", MaxStudents)
	}
	c.settings.Joined++
	c.Students = append(c.Students, store.Student{ID: c.settings.Joined, Name: name, Holder: key, JoinedIn: len(c.rounds)})
	return nil
}

// freeName tidies a name, and refuses one that another student than this one has.
func (c *class) freeName(typed string, id int) (string, error) {
	// Marks that set a text's direction come along when a name is copied, and would turn the page's own words round.
	name := strings.Map(func(r rune) rune { return drop(r, unicode.Cc, unicode.Bidi_Control) }, singleSpaced(typed))
	name = singleSpaced(norm.NFC.String(name))
	switch key := nameKey(name); {
	case !utf8.ValidString(typed):
		return "", match.Refuse(match.Invalid, "a name must be UTF-8 text")
	case key == "":
		return "", match.Refuse(match.Invalid, "type your name")
	case utf8.RuneCountInString(name) > MaxName:
		return "", match.Refuse(match.Invalid, "a name may have at most %d characters", MaxName)
	case slices.ContainsFunc(c.Students, func(s store.Student) bool { return s.ID != id && nameKey(s.Name) == key }):
		return "", match.Refuse(match.Taken,
			"the name “%s” is taken in this class: add a letter of your family name or, if it is you on a new phone, ask your teacher for a pass", name)
	}
	return name, nil
}

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

// nameKey is equal for names that a teacher could not tell apart. An invisible mark keeps an accent from joining its
// letter, so letters are taken apart and not put together.
func nameKey(name string) string {
	return norm.NFD.String(strings.Map(func(r rune) rune {
		return drop(r, unicode.White_Space, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
	}, cases.Fold().String(norm.NFKD.String(name))))
}

func drop(r rune, kinds ...*unicode.RangeTable) rune {
	if unicode.In(r, kinds...) {
		return -1
	}
	return r
}

// pass is the code with which a teacher hands a student's seat to another phone. It changes once it has been used.
func (c *class) pass(teacher match.Viewer, s store.Student) string {
	pass := spell(teacher.Derive(fmt.Sprint("pass ", c.ID, " ", s.ID, " ", s.Holder)), passLength)
	return pass[:4] + "-" + pass[4:8] + "-" + pass[8:]
}

func (c *class) passKey(pass string) string { return match.Bearer(c.ID + " " + readCode(pass)).Key() }

// Return gives the caller the seat that a pass is for, also in a locked class. The old phone loses it, and the caller
// leaves any seat that they took meanwhile under another name.
func (r *Room) Return(ctx context.Context, pass string, caller Caller) (id int, err error) {
	err = r.edit(ctx, func(c *class) error {
		key, held := c.passKey(pass), c.seatOf(caller.Viewer)
		i := slices.IndexFunc(c.Students, func(s store.Student) bool { return s.Pass == key })
		switch {
		case i < 0 && held != nil: // the request came again
			id = held.ID
			return nil
		case i < 0:
			return match.Refuse(match.Forbidden, "that pass is wrong, or has been used")
		case held != nil:
			held.Holder = match.Bearer(match.NewToken()).Key()
		}
		s := &c.Students[i]
		id, s.Holder, s.Pass = s.ID, caller.Key(), ""
		c.usedFrom(caller.Address)
		return nil
	})
	return id, err
}
