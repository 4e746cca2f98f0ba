package classroom

import (
	"context"
	"crypto/subtle"
	"fmt"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
)

// ProgramPass is a student's name, and a code with which they let a program of theirs into their own seat. Unlike a
// teacher's pass it shuts no device out. It changes once it has been used.
func (r *Room) ProgramPass(ctx context.Context, student match.Viewer) (name, pass string, err error) {
	c, err := r.classFor(ctx, student, StudentRole)
	if err != nil {
		return "", "", err
	}
	s := *c.seatOf(student)
	return s.Name, dashed(c.programPass(s)), nil
}

// programPass comes from the key of the seat's latest device, which no page shows. A new card or a hand-over changes it too.
func (c *class) programPass(s store.Student) string {
	return spell(match.Bearer(s.Holder).Derive(fmt.Sprint("program ", c.ID, " ", s.ID, " ", s.Card, " ", s.Pass)), passLength)
}

func (c *class) isProgramPass(s store.Student, typed string) bool {
	return len(devicesOf(s)) > 0 && subtle.ConstantTimeCompare([]byte(c.programPass(s)), []byte(typed)) == 1
}
