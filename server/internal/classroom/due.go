package classroom

import (
	"slices"
	"time"
	_ "time/tzdata" // Windows and a bare container have no time zones of their own

	"tiltyard/games/plain"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// offsetLayout writes a zone that has no name, as one from RFC 3339 has not.
const offsetLayout = "-07:00"

func setDue(homework *store.Assignment, due time.Time) error {
	if due.IsZero() {
		return refusal.New(refusal.Invalid, messages.Get("homework.no-date"))
	}
	homework.Deadline, homework.Zone = due.UnixMilli(), due.Location().String()
	if homework.Zone == "" || due.Location() == time.Local {
		homework.Zone = due.Format(offsetLayout)
	}
	return nil
}

// InZone is the moment at which a zone's clocks show the same day and time as clock does.
func InZone(clock time.Time, zone *time.Location) time.Time {
	return time.Date(clock.Year(), clock.Month(), clock.Day(), clock.Hour(), clock.Minute(), clock.Second(), 0, zone)
}

// zoneOf is the time zone in which homework was set.
func zoneOf(homework store.Assignment) *time.Location {
	if t, err := time.Parse(offsetLayout, homework.Zone); err == nil {
		_, offset := t.Zone()
		return time.FixedZone("", offset)
	}
	if zone, err := time.LoadLocation(homework.Zone); err == nil {
		return zone
	}
	return time.UTC // a later release of the zones has dropped the name
}

// zone is the class's time zone as far as it is known: that of its latest homework, or else the server's.
func (c *class) zone() *time.Location {
	for _, a := range slices.Backward(c.Assignments) {
		if a.Zone != "" {
			return zoneOf(a)
		}
	}
	return time.Local
}

// Zone finds a time zone by the name that a browser gives it. Without a name it is the class's.
func (r *Room) Zone(name string) (*time.Location, error) {
	if name == "" {
		return r.class.Load().zone(), nil
	}
	zone, err := time.LoadLocation(name)
	if err != nil {
		return nil, refusal.New(refusal.Invalid, messages.Get("homework.no-zone", "typed", plain.Quote(name)))
	}
	return zone, nil
}

// isLate reports whether an attempt at homework was finished after its date.
func isLate(homework store.Assignment, a store.Attempt) bool {
	return homework.Number == 0 && pastDue(homework.Deadline, a.FinishedAt)
}

// pastDue compares two times in milliseconds. A date is given to the second, and all of that second is in time.
func pastDue(due, at int64) bool { return at/1000 > due/1000 }
