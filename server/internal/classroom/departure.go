package classroom

import (
	"slices"
	"strings"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
)

// Departure is why somebody no longer has a seat. It is stored as the role of their key.
type Departure string

// The departures.
const (
	Removed    Departure = "removed"
	HandedOver Departure = "handed over" // to another phone, by a pass
)

// Departure says why a viewer has lost their seat. It is "" if they have one, or never had.
func (r *Room) Departure(v match.Viewer) Departure { return r.class.Load().departure(v) }

func (c *class) departure(v match.Viewer) Departure {
	for _, key := range c.Keys {
		if key.Hash == v.Key() && departed(key) {
			return Departure(key.Role)
		}
	}
	return ""
}

func departed(key store.Key) bool {
	return Departure(key.Role) == Removed || Departure(key.Role) == HandedOver
}

// noteDeparture remembers as many departures as a class has seats.
func (c *class) noteDeparture(s store.Student, why Departure) {
	if simulated(s) || vacant(s) {
		return
	}
	if c.countKeys(departed) >= MaxStudents {
		i := slices.IndexFunc(c.Keys, departed)
		c.Keys = slices.Delete(c.Keys, i, i+1)
	}
	c.addKey(store.Key{Hash: s.Holder, Role: string(why)})
}

func (c *class) forgetDeparture(v match.Viewer) {
	c.Keys = slices.DeleteFunc(c.Keys, func(key store.Key) bool { return key.Hash == v.Key() && departed(key) })
}

func (c *class) remove(which func(store.Student) bool) {
	c.Students = slices.DeleteFunc(c.Students, func(s store.Student) bool {
		goes := which(s)
		if goes {
			c.noteDeparture(s, Removed)
		}
		return goes
	})
	if c.settings.Show == ShowStudent && c.student(c.settings.Spotlight) == nil {
		c.settings.Show = ShowRound
	}
}

// vacantHolder begins the holder of a seat that its phone has left. No token's key has a space.
const vacantHolder = "vacant "

func vacant(s store.Student) bool { return strings.HasPrefix(s.Holder, vacantHolder) }

// vacate takes a phone out of a seat. The seat stays only if it has ranked work, which may be that of a student who
// has lent their phone.
func (r *Room) vacate(c *class, s *store.Student) {
	s.Holder = vacantHolder + match.NewID()
	playing := s.JoinedIn < len(c.rounds) && !c.latest().Concluded && r.hasPlayed(c, s.ID)
	if id := s.ID; !playing && !c.hasGrades(id) {
		c.remove(func(s store.Student) bool { return s.ID == id })
	}
}

// unused reports whether a name was only ever joined: no page has been heard from in its seat, which has played nothing.
func (r *Room) unused(c *class, s store.Student) bool {
	return !simulated(s) && !r.everHeard(s.ID) && !c.hasAttempt(s.ID, func(_ *round, a store.Attempt) bool { return a.Answer != "" }) &&
		!c.hasGrades(s.ID) && !r.hasPlayed(c, s.ID)
}

func (c *class) hasAttempt(student int, which func(*round, store.Attempt) bool) bool {
	for i := range c.rounds {
		if r := &c.rounds[i]; which(r, r.attemptOf(student)) {
			return true
		}
	}
	return false
}

// hasGrades reports whether a student has finished anything that they were ranked in.
func (c *class) hasGrades(student int) bool {
	return c.hasAttempt(student, func(r *round, a store.Attempt) bool {
		return !r.Rehearsal && a.Unranked == "" && !slices.Contains([]Finish{"", NoAnswer, Unfinished}, Finish(a.Finish))
	})
}

// hasPlayed reports whether a student has answered or moved in the latest round.
func (r *Room) hasPlayed(c *class, student int) bool {
	live := r.current().live
	if live == nil || c.latest() == nil {
		return false
	}
	if c.latest().attemptOf(student).Answer != "" {
		return true
	}
	m, seat := live.matchOf(holder(student))
	return m != nil && slices.ContainsFunc(m.view().Log(), func(e match.Entry) bool { return int(e.Seat) == seat && e.By == match.ByPerson })
}
