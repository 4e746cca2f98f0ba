package classroom

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"tiltyard/games/text"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

const maxDevices = 40 // a teacher's and a projector's, between two revocations

// Create makes a class whose teacher is the caller. It takes the context's language, and its code for a name.
func (s *School) Create(ctx context.Context, teacher Caller) (*Room, error) {
	for {
		c := &class{settings: Settings{Lockstep: true, Show: ShowRound}}
		c.ID, c.Code, c.Revision, c.ActiveAt = match.NewID(), newCode(codeLength), 1, now()
		c.Name, c.Language = c.Code, string(text.LanguageOf(ctx))
		c.admit(teacher, TeacherRole)
		err := c.encode()
		if err == nil {
			err = s.config.Store.SaveClass(ctx, nil, &c.Class)
		}
		if err == nil {
			return s.room(ctx, c.ID)
		}
		if !errors.Is(err, store.ErrConflict) { // otherwise the code is taken
			return nil, err
		}
	}
}

// link is the token by which a teacher gives another device a role.
func (c *class) link(teacher match.Viewer, role Role) string {
	return fmt.Sprintf("%x", teacher.Derive(fmt.Sprint(c.ID, " ", role, " ", c.settings.Links)))
}

func (c *class) linkKey(link string, role Role) store.Key {
	return store.Key{Hash: match.Bearer(link).Key(), Role: linkTo + string(role)}
}

func (c *class) admit(caller Caller, role Role) {
	if c.usedFrom(caller.Address); role == ProjectorRole {
		c.addKey(store.Key{Hash: caller.Key(), Role: string(role)})
		return
	}
	if !slices.Contains(c.Teachers, caller.Key()) {
		c.Teachers = append(c.Teachers, caller.Key())
	}
	c.addKey(c.linkKey(c.link(caller.Viewer, TeacherRole), TeacherRole))
	c.addKey(c.linkKey(c.link(caller.Viewer, ProjectorRole), ProjectorRole))
}

// Admit gives the caller the role that a private link is for.
func (r *Room) Admit(ctx context.Context, link string, caller Caller) (role Role, err error) {
	err = r.edit(ctx, func(c *class) error {
		for _, role = range []Role{TeacherRole, ProjectorRole} {
			if !slices.Contains(c.Keys, c.linkKey(link, role)) {
				continue
			}
			if len(c.terms.SeesAll) >= maxDevices && !c.terms.SeesAll[caller.Key()] {
				return refusal.New(refusal.Forbidden, messages.Get("link.devices", "count", maxDevices))
			}
			c.admit(caller, role)
			return nil
		}
		return refusal.New(refusal.Forbidden, messages.Get("link.wrong"))
	})
	return role, err
}

// revoke shuts out every link and every other device, and makes new links.
func (c *class) revoke(teacher Caller) {
	c.Keys = slices.DeleteFunc(c.Keys, func(key store.Key) bool { return key.Role != fromAddress && !departed(key) })
	for i := range c.Students {
		c.Students[i].Pass = ""
	}
	c.Teachers = nil
	c.settings.Links++
	c.admit(teacher, TeacherRole)
}

// Delete deletes the class with all its data.
func (r *Room) Delete(ctx context.Context, teacher match.Viewer) error {
	if err := r.May(ctx, teacher, TeacherRole); err != nil {
		return err
	}
	return r.school.delete(ctx, r.id)
}
