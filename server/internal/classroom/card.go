package classroom

import (
	"context"
	"crypto/subtle"
	"slices"
	"strings"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// A student is on the class's roster once they have a card. Its code lets them in on any device, for as long as the class lasts.

// cardDevices is how many devices stay in a seat. One more takes the place of the one that came in longest ago.
const cardDevices = 5

// Roster is a class's students, for its teacher.
type Roster struct {
	Code, Name string
	Invite     string
	Locked     bool
	Members    []Member // by name
}

// Member is one student of a [Roster].
type Member struct {
	ID      int
	Name    string
	Card    string // "" for one who has joined by name, and has been given none yet
	Devices int
}

// Roster lists the students with their cards. It leaves out simulated ones.
func (r *Room) Roster(ctx context.Context, teacher match.Viewer) (Roster, error) {
	c, err := r.classFor(ctx, teacher, TeacherRole)
	if err != nil {
		return Roster{}, err
	}
	roster := Roster{Code: c.Code, Name: c.Name, Invite: c.invite(), Locked: c.settings.Locked}
	for _, s := range c.byName(ctx) {
		member := Member{ID: s.ID, Name: s.Name, Devices: len(devicesOf(s))}
		if hasCard(s) {
			member.Card = dashed(s.Card)
		}
		roster.Members = append(roster.Members, member)
	}
	return roster, nil
}

// classFor is the class as it stands, for a viewer who has a role in it.
func (r *Room) classFor(ctx context.Context, v match.Viewer, role Role) (*class, error) {
	if err := r.May(ctx, v, role); err != nil {
		return nil, err
	}
	c := r.class.Load()
	return c, c.may(v, role)
}

// enrolAll puts names on the roster, with all who have joined so far, and locks the room. A name that the class has
// already is that student's, so the same list can be sent again.
func (c *class) enrolAll(names []string) error {
	if len(names) > MaxStudents {
		return errFull
	}
	for i, name := range names {
		err := c.enrol(name, vacantHolder+match.NewID())
		if refused, ok := refusal.As(err); ok && refused.Code == refusal.Invalid {
			return refusal.New(refusal.Invalid, messages.Get("roster.bad-name", "line", i+1, "why", refused.Message))
		} else if err != nil && !refusal.Is(err, refusal.Taken) {
			return err
		}
	}
	for i, s := range c.Students {
		if !hasCard(s) && !simulated(s) {
			c.Students[i].Card = newCode(passLength)
		}
	}
	if !slices.ContainsFunc(c.Students, hasCard) {
		return refusal.New(refusal.Invalid, messages.Get("roster.empty"))
	}
	c.settings.Locked = true
	return nil
}

// replaceCard makes a student's card useless, and shuts out every device that it may have let in.
func (c *class) replaceCard(s *store.Student) {
	if hasCard(*s) {
		c.shutOut(s, CardReplaced)
	}
	s.Card = newCode(passLength)
}

func (c *class) shutOut(s *store.Student, why Departure) {
	c.noteDeparture(*s, why)
	setDevices(s, nil)
}

// CardsOnly reports whether the class has a roster, and lets nobody else in.
func (r *Room) CardsOnly() bool { return r.class.Load().cardsOnly() }

func (c *class) cardsOnly() bool {
	return c.settings.Locked && slices.ContainsFunc(c.Students, hasCard)
}

// Leave takes a device out of its seat, so that whoever uses it next sees nothing of that student's. It takes a card,
// which is the only way back.
func (r *Room) Leave(ctx context.Context, student match.Viewer) error {
	return r.edit(ctx, func(c *class) error {
		if err := c.may(student, StudentRole); err != nil {
			return err
		}
		s := c.seatOf(student)
		if !hasCard(*s) {
			return refusal.New(refusal.Forbidden, messages.Get("card.none"))
		}
		r.vacate(c, s, student)
		return nil
	})
}

func hasCard(s store.Student) bool { return s.Card != "" }

func isCard(s store.Student, typed string) bool {
	return hasCard(s) && subtle.ConstantTimeCompare([]byte(s.Card), []byte(typed)) == 1
}

// devicesOf lists the keys of the tokens that are in a seat, the latest first.
func devicesOf(s store.Student) []string {
	if simulated(s) || vacant(s) {
		return nil
	}
	return append([]string{s.Holder}, strings.Fields(s.Devices)...)
}

// usesDevice is quicker than a search of devicesOf. All keys have the same length, so none is a part of another.
func usesDevice(s store.Student, key string) bool {
	return key != "" && (s.Holder == key || strings.Contains(s.Devices, key))
}

func addDevice(s *store.Student, key string) {
	if !usesDevice(*s, key) {
		keys := append([]string{key}, devicesOf(*s)...)
		setDevices(s, keys[:min(len(keys), cardDevices)])
	}
}

func setDevices(s *store.Student, keys []string) {
	if len(keys) == 0 {
		keys = []string{vacantHolder + match.NewID()}
	}
	s.Holder, s.Devices = keys[0], strings.Join(keys[1:], " ")
}
