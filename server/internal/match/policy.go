package match

import (
	"slices"

	"tiltyard/server/internal/refusal"
)

// Action is something that a viewer may want to do with a match.
type Action int

// The actions.
const (
	Watch   Action = iota
	Sit            // be a player at all, whoever's turn it is
	Move           // make the next move
	Resign         // give up
	Help           // ask the machine for help: hints, the maths, auto-play
	Study          // be shown the chart and the strategies' reasons
	Reveal         // see the deal: its seed, the replay, the all-seeing view, the strategies' results on it
	Branch         // play on from an earlier ply in a new match
	Rematch        // play the same deal again
	List           // show the match to everybody, or stop doing so
	actions
)

// May is the one policy: it returns nil if the viewer may do this now, and otherwise a [refusal.Error] that says why not.
func (m *Match) May(v Viewer, action Action) error {
	if m.record.Origin.Kind == FromExhibition && m.secret() {
		return errNoSuchMatch
	}
	if m.record.ClassID != "" {
		if err := m.mayInClass(v, action); err != nil {
			return err
		}
	}
	if m.record.Origin.Kind == FromDaily {
		if err := m.mayInDaily(v, action); err != nil {
			return err
		}
	}
	switch action {
	case Watch:
		return nil
	case Sit:
		return m.maySit(v)
	case Move, Resign:
		return m.mayPlay(v, action)
	case Help:
		return m.mayHelp(v)
	case Study:
		return m.mayStudy()
	case Reveal, Rematch:
		return m.mayReveal()
	case Branch:
		return m.mayBranch(v)
	case List:
		return m.mayList(v)
	}
	return refusal.New(refusal.Forbidden, messages.Get("action.unknown"))
}

var errNoSuchMatch = refusal.New(refusal.NotFound, messages.Get("match.missing"))

// Every view of a match that goes on meets these, so they are made once.
var (
	errNoToken         = refusal.New(refusal.Unauthorized, messages.Get("seat.no-token"))
	errNoSeat          = refusal.New(refusal.Forbidden, messages.Get("seat.none"))
	errNotYourTurn     = refusal.New(refusal.Forbidden, messages.Get("move.not-your-turn"))
	errDealSecret      = refusal.New(refusal.Secret, messages.Get("deal.secret"))
	errBranchTwoPeople = refusal.New(refusal.Forbidden, messages.Get("branch.two-people"))
	errHelpTwoPeople   = refusal.New(refusal.Forbidden, messages.Get("help.two-people"))
	errHelpOnlyPlayer  = refusal.New(refusal.Forbidden, messages.Get("help.only-player"))
)

func (m *Match) maySit(v Viewer) error {
	switch {
	case v.Player() == "":
		return errNoToken
	case len(m.seatsOf(v)) == 0:
		return errNoSeat
	}
	return nil
}

func (m *Match) mayPlay(v Viewer, action Action) error {
	switch err := m.maySit(v); {
	case err != nil:
		return err
	case m.ended():
		return refusal.New(refusal.Stale, messages.Get("match.over"))
	case action == Move && !slices.Contains(m.seatsOf(v), m.position().Turn()):
		return errNotYourTurn
	}
	return nil
}

func (m *Match) mayReveal() error {
	switch {
	case !m.ended():
		return errDealSecret
	case m.secret():
		return refusal.New(refusal.Secret, messages.Get("deal.secret-in-branch"))
	}
	return nil
}

func (m *Match) mayBranch(v Viewer) error {
	if m.ended() {
		return m.mayReveal()
	}
	if m.people() == 0 && m.record.KnownDeal { // nobody's game is spoilt, and no secret told
		return nil
	}
	if m.people() > 1 && m.maySit(v) == nil {
		return errBranchTwoPeople
	}
	return m.maySit(v)
}

func (m *Match) mayList(v Viewer) error {
	switch kind := m.record.Origin.Kind; {
	case kind == FromImport:
		return refusal.New(refusal.Forbidden, messages.Get("list.imported"))
	case kind == FromExhibition || m.record.Ending == Abandoned:
		return refusal.New(refusal.Forbidden, messages.Get("list.forbidden"))
	case v.is(m.record.Owner):
		return nil
	}
	return m.maySit(v)
}

func (m *Match) seatsOf(v Viewer) (seats []int) {
	for i := range m.record.Seats {
		if m.holds(v, i) {
			seats = append(seats, i)
		}
	}
	return seats
}

func (m *Match) people() (n int) {
	for _, seat := range m.record.Seats {
		if seat.Strategy == "" {
			n++
		}
	}
	return n
}
