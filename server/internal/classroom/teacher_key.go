package classroom

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// A teacher is the browsers that have opened one private link. Each keeps its own cookie, so that it can be shut out
// again. A class names only some of them, and lets any other in when that first asks.

const maxBrowsers = 20

// teacherKeys are the browsers and links of one teacher. A browser that has never had a plan or a link has none.
type teacherKeys []store.TeacherKey

func (s *School) keysOf(ctx context.Context, browser match.Viewer) (teacherKeys, error) {
	return s.config.Store.TeacherKeys(ctx, browser.Key(), false)
}

// holds reports whether one of a class's teachers is this one: a browser of hers, or her id.
func (keys teacherKeys) holds(hash string) bool {
	return slices.ContainsFunc(keys, func(k store.TeacherKey) bool { return k.Hash == hash || k.Teacher == hash })
}

func (keys teacherKeys) browsers() (n int) {
	for _, key := range keys {
		if !key.IsLink {
			n++
		}
	}
	return n
}

// link is the token that a browser of the teacher shows. Only its hash is stored.
func (keys teacherKeys) link(browser match.Viewer) string {
	return fmt.Sprintf("%x", browser.Derive("teacher "+keys[0].Teacher))
}

// onlyIn reports whether the teacher has never been in any browser but one.
func (keys teacherKeys) onlyIn(browser match.Viewer) bool {
	return !slices.ContainsFunc(keys, func(k store.TeacherKey) bool {
		return k.Hash != browser.Key() && k.Hash != match.Bearer(keys.link(browser)).Key()
	})
}

// admitOwner lets a browser in if the class belongs to its teacher.
func (r *Room) admitOwner(ctx context.Context, browser match.Viewer) error {
	owns := func(c *class) (bool, error) {
		keys, err := r.school.keysOf(ctx, browser)
		return slices.ContainsFunc(c.Teachers, keys.holds), err
	}
	if ok, err := owns(r.class.Load()); !ok {
		return err
	}
	return r.edit(ctx, func(c *class) error {
		ok, err := owns(c) // again, since she may be shutting this browser out just now
		if ok {
			c.addTeacher(browser)
		}
		return err
	})
}

// TeacherLink is how a teacher's page opens elsewhere.
type TeacherLink struct {
	Token    string
	Browsers int // that have the page, this one among them
}

// TeacherLink is the private link of a browser's teacher. It works until she replaces it.
func (s *School) TeacherLink(ctx context.Context, browser match.Viewer) (TeacherLink, error) {
	keys, err := s.establish(ctx, browser)
	if err != nil {
		return TeacherLink{}, err
	}
	link := TeacherLink{keys.link(browser), keys.browsers()}
	if key := (store.TeacherKey{Hash: match.Bearer(link.Token).Key(), Teacher: keys[0].Teacher, IsLink: true}); !slices.Contains(keys, key) {
		err = s.config.Store.AddTeacherKey(ctx, key)
	}
	return link, err
}

// establish is keysOf, but makes the browser a teacher if it is none.
func (s *School) establish(ctx context.Context, browser match.Viewer) (teacherKeys, error) {
	for {
		keys, err := s.keysOf(ctx, browser)
		if err != nil || keys != nil {
			return keys, err
		}
		if err := s.config.Store.AddTeacherKey(ctx, store.TeacherKey{Hash: browser.Key(), Teacher: match.NewID()}); err != nil {
			return nil, err
		}
	}
}

// Arrival says what opening a private link would do to a browser.
type Arrival struct {
	Already bool // it has that page
	// Leaves says that it has another page, which is also open elsewhere. It gives that up, and takes nothing along.
	Leaves         bool
	Classes, Plans int // that only it has, and that it would add to the link's page

	teacher string
}

// Arrival checks a private link, and changes nothing.
func (s *School) Arrival(ctx context.Context, browser match.Viewer, link string) (a Arrival, _ error) {
	theirs, err := s.config.Store.TeacherKeys(ctx, match.Bearer(link).Key(), true)
	if err != nil {
		return a, err
	}
	own, err := s.keysOf(ctx, browser)
	switch a.Already = teacherKeys(theirs).holds(browser.Key()); {
	case err != nil || a.Already:
		return a, err
	case theirs == nil:
		return a, refusal.New(refusal.NotFound, messages.Get("link.wrong"))
	case teacherKeys(theirs).browsers() >= maxBrowsers:
		return a, refusal.New(refusal.Forbidden, messages.Get("link.browsers", "count", maxBrowsers))
	}
	if a.teacher, a.Leaves = theirs[0].Teacher, !own.onlyIn(browser); a.Leaves {
		return a, nil
	}
	classes, errClasses := s.config.Store.ClassesOf(ctx, browser.Key())
	plans, errPlans := s.library.List(ctx, browser)
	a.Classes, a.Plans = len(classes), len(plans)
	return a, errors.Join(errClasses, errPlans)
}

// OpenTeacherLink makes a browser one of a teacher's, as [School.Arrival] says.
func (s *School) OpenTeacherLink(ctx context.Context, browser match.Viewer, link string) error {
	arrival, err := s.Arrival(ctx, browser, link)
	switch {
	case err != nil || arrival.Already:
		return err
	case arrival.Leaves:
		err = s.LeaveTeacher(ctx, browser)
	default: // a class that names only her id would be lost with it
		err = s.editClassesOf(ctx, browser, func(c *class, own teacherKeys) { c.keepOnly(browser, own) })
	}
	if err != nil {
		return err
	}
	return s.config.Store.MoveTeacher(ctx, browser.Key(), arrival.teacher)
}

// LeaveTeacher takes a teacher's classes and plans away from a browser. Her links still open them.
func (s *School) LeaveTeacher(ctx context.Context, browser match.Viewer) error {
	if keys, err := s.keysOf(ctx, browser); err != nil || keys == nil { // she has been shown no link to come back by
		return err
	}
	err := s.editClassesOf(ctx, browser, func(c *class, own teacherKeys) {
		id := own[0].Teacher
		c.Teachers = append(slices.DeleteFunc(c.Teachers, func(hash string) bool { return hash == browser.Key() || hash == id }), id)
	})
	if err != nil {
		return err
	}
	return s.config.Store.DeleteTeacherKey(ctx, browser.Key())
}

// ReplaceTeacherLink shuts out a teacher's other browsers and her links, and revokes the links of her classes. A class
// that somebody else teaches too keeps its links, and that teacher.
func (s *School) ReplaceTeacherLink(ctx context.Context, browser Caller) error {
	old, err := s.keysOf(ctx, browser.Viewer)
	if err != nil || old == nil {
		return err
	}
	shutOut := func(c *class, _ teacherKeys) {
		if c.keepOnly(browser.Viewer, old); len(c.Teachers) == 1 {
			c.revoke(browser)
		}
	}
	// The first pass gives this browser every class. The second is for any other that got in before its key went.
	if err := s.editClassesOf(ctx, browser.Viewer, shutOut); err != nil {
		return err
	}
	if err := s.config.Store.MoveTeacher(ctx, browser.Key(), match.NewID()); err != nil {
		return err
	}
	return s.editClassesOf(ctx, browser.Viewer, shutOut)
}

// keepOnly has one browser stand for its teacher in the class.
func (c *class) keepOnly(browser match.Viewer, own teacherKeys) {
	c.Teachers = slices.DeleteFunc(c.Teachers, own.holds)
	c.addTeacher(browser)
}

// editClassesOf changes who teaches a teacher's classes. It opens none of them, and does not count as their use.
func (s *School) editClassesOf(ctx context.Context, browser match.Viewer, change func(*class, teacherKeys)) error {
	own, errKeys := s.keysOf(ctx, browser)
	classes, err := s.config.Store.ClassesOf(ctx, browser.Key())
	if err = errors.Join(errKeys, err); err != nil {
		return err
	}
	for _, taught := range classes {
		err := s.editStored(ctx, taught.ID, func(c *class) {
			if slices.Contains(c.Teachers, browser.Key()) || slices.ContainsFunc(c.Teachers, own.holds) {
				change(c, own)
			}
		})
		if err != nil && !errors.Is(err, errNoSuchClass) {
			return err
		}
	}
	return nil
}

// editStored changes a class in the database, and then tells its room if it has one.
func (s *School) editStored(ctx context.Context, id string, change func(*class)) error {
	before, err := s.load(ctx, id)
	if err != nil {
		return err
	}
	c := before.clone()
	change(c)
	c.Revision++
	if err = c.encode(); err == nil {
		err = s.config.Store.SaveClass(ctx, &before.Class, &c.Class)
	}
	if errors.Is(err, store.ErrConflict) {
		return s.editStored(ctx, id, change)
	}
	s.mu.Lock()
	r := s.rooms[id]
	s.mu.Unlock()
	if err != nil || r == nil {
		return err
	}
	return r.reload(ctx)
}
