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
	Removed      Departure = "removed"
	HandedOver   Departure = "handed over" // to another phone, by a pass
	CardReplaced Departure = "card replaced"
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
	return slices.Contains([]Departure{Removed, HandedOver, CardReplaced}, Departure(key.Role))
}

// noteDeparture remembers as many departures as a class has seats.
func (c *class) noteDeparture(s store.Student, why Departure) {
	for _, device := range devicesOf(s) {
		if c.countKeys(departed) >= MaxStudents {
			i := slices.IndexFunc(c.Keys, departed)
			c.Keys = slices.Delete(c.Keys, i, i+1)
		}
		c.addKey(store.Key{Hash: device, Role: string(why)})
	}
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

// vacantHolder begins the holder of a seat that no phone is in. No token's key has a space.
const vacantHolder = "vacant "

func vacant(s store.Student) bool { return strings.HasPrefix(s.Holder, vacantHolder) }

// vacate takes a phone out of a seat. A seat without a card stays only if it has ranked work, which may be that of a
// student who has lent their phone.
func (r *Room) vacate(c *class, s *store.Student, phone match.Viewer) {
	setDevices(s, slices.DeleteFunc(devicesOf(*s), func(key string) bool { return key == phone.Key() }))
	playing := s.JoinedIn < len(c.rounds) && !c.latest().Concluded && r.hasPlayed(c, s.ID)
	if id := s.ID; !playing && !s.Ranked && !hasCard(*s) {
		c.remove(func(s store.Student) bool { return s.ID == id })
	}
}

// unused reports whether a name was only ever joined: no page has been heard from in its seat, which has played nothing.
func (r *Room) unused(c *class, s store.Student) bool {
	return !simulated(s) && !hasCard(s) && !s.Answered && !s.Ranked && !r.everHeard(s.ID) && !r.hasPlayed(c, s.ID)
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
