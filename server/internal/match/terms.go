package match

import (
	"context"
	"slices"
	"time"

	"tiltyard/server/internal/refusal"
)

// WholeClass holds the seat that a class plays by vote.
const WholeClass = "the class"

// TermsSource says what a class allows in its matches. It returns the same pointer for as long as nothing has changed, and
// must not wait for a match.
type TermsSource interface {
	Terms(ctx context.Context, classID string) (*Terms, error)
}

// Terms is a class as the policy sees it. It never changes.
type Terms struct {
	Code string
	// Students gives the holder of each student's seats by the key of their token, so that a new phone takes over all
	// of them at once.
	Students map[string]string
	SeesAll  map[string]bool // the keys of its teachers and projectors

	Names     map[string]string // each student's name, by the holder of their seats
	Anonymous map[string]bool   // the keys of those who are shown no names

	Round       int // the one that is being played, or 0
	Hints, Undo bool
	Collected   bool // its moves are sent to the class, which plays them all at once or by vote
	ByBots      bool // programs play its matches, hundreds of them, and few will ever be reviewed
	Paused      bool
	Deadline    int64 // 0 without a timer
}

// Under is the match as it would be under other terms.
func (m *Match) Under(terms *Terms) *Match {
	if m.terms == terms {
		return m
	}
	next := *m
	next.terms = terms
	return &next
}

// holds reports whether a viewer has a seat.
func (m *Match) holds(v Viewer, seat int) bool {
	holder := m.record.Seats[seat].Holder
	return v.is(holder) || m.terms != nil && holder != "" && m.terms.Students[v.key] == holder
}

// inRound reports whether the match belongs to a round that its class is still playing.
func (m *Match) inRound() bool { return m.terms != nil && m.terms.Round == m.record.Round }

// mayInClass is the part of the policy that a class adds. It only ever takes away.
func (m *Match) mayInClass(v Viewer, action Action) error {
	t := m.terms
	switch {
	case t == nil || !m.shownInClass(v):
		return errNoSuchMatch
	case action == Watch || action == Sit:
		return nil
	case action == List:
		return refusal.New(refusal.Forbidden, messages.Get("class.never-listed"))
	case !m.inRound() && m.secret():
		return refusal.New(refusal.Stale, messages.Get("class.round-over"))
	case !m.inRound():
		return nil
	case action == Reveal || action == Rematch || action == Branch && m.ended():
		return refusal.New(refusal.Secret, messages.Get("class.deal-secret"))
	}
	if err := t.Halted(); err != nil {
		return err
	}
	switch {
	case action == Help && !t.Hints:
		return refusal.New(refusal.Forbidden, messages.Get("class.no-hints"))
	case action == Branch && !t.Undo:
		return refusal.New(refusal.Forbidden, messages.Get("class.no-undo"))
	case t.Collected && action != Help:
		return refusal.New(refusal.Forbidden, messages.Get("class.collected"))
	}
	return nil
}

// Halted is a [refusal.Error] while the teacher has paused the class, and once its time is up.
func (t *Terms) Halted() error {
	switch {
	case t.Paused:
		return refusal.New(refusal.Stale, messages.Get("class.paused"))
	case t.Deadline > 0 && time.Now().UnixMilli() >= t.Deadline:
		return refusal.New(refusal.Stale, messages.Get("class.time-up"))
	}
	return nil
}

func (m *Match) shownInClass(v Viewer) bool {
	return m.terms.SeesAll[v.key] || len(m.seatsOf(v)) > 0 || m.common() && m.terms.Students[v.key] != ""
}

// common reports whether a class's match is for all its students to see.
func (m *Match) common() bool {
	return m.record.Origin.Kind == FromExhibition || slices.Contains(m.Holders(), WholeClass)
}

// nameFor is what a viewer is told the holder of a seat is called, or "".
func (t *Terms) nameFor(v Viewer, holder string) string {
	if t.Students[v.key] != "" || t.SeesAll[v.key] && !t.Anonymous[v.key] {
		return t.Names[holder]
	}
	return ""
}
