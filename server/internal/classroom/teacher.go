package classroom

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"tiltyard/games/text"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

const (
	maxDevices   = 40 // a teacher's and a projector's, between two revocations
	maxClassName = 60 // characters
)

// Create makes a class whose teacher is the caller. It takes the context's language. Without a name, its code is its name.
func (s *School) Create(ctx context.Context, teacher Caller, name string) (*Room, error) {
	for {
		c := &class{settings: Settings{Lockstep: true, Show: ShowRound}}
		c.ID, c.Code, c.Revision, c.ActiveAt = match.NewID(), newCode(codeLength), 1, now()
		c.Language = string(text.LanguageOf(ctx))
		c.admit(teacher, TeacherRole)
		err := cmp.Or(c.setName(name), c.encode())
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

// setName takes a blank name for the class's code.
func (c *class) setName(typed string) error {
	if !utf8.ValidString(typed) {
		return refusal.New(refusal.Invalid, messages.Get("name.not-text"))
	}
	if len(typed) > maxTyped || utf8.RuneCountInString(tidyName(typed)) > maxClassName {
		return refusal.New(refusal.Invalid, messages.Get("name.long", "count", maxClassName))
	}
	if c.Name = tidyName(typed); nameKey(c.Name) == "" {
		c.Name = c.Code
	}
	return nil
}

// Name is the class's name, which is its code until it is given another.
func (r *Room) Name() string { return r.class.Load().Name }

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
	c.addTeacher(caller.Viewer)
}

func (c *class) addTeacher(browser match.Viewer) {
	if !slices.Contains(c.Teachers, browser.Key()) {
		c.Teachers = append(c.Teachers, browser.Key())
	}
	c.addKey(c.linkKey(c.link(browser, TeacherRole), TeacherRole))
	c.addKey(c.linkKey(c.link(browser, ProjectorRole), ProjectorRole))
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
