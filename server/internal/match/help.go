package match

import "tiltyard/server/internal/refusal"

// mayHelp is the policy for [Help]. While somebody's game goes on, the coach answers only its player, because only
// their questions can be recorded. Anybody else might be the player in a second window, and a mark for their look would
// let a stranger spoil the match.
func (m *Match) mayHelp(v Viewer) error {
	switch {
	case m.people() > 1 && !m.ended():
		return errHelpTwoPeople
	case !m.ended() && len(m.seatsOf(v)) > 0:
		return nil
	}
	return m.mayStudy()
}

// mayStudy is the policy for [Study]. The chart and the reasons come unasked, so no match could record who saw them.
// A match that has ended while its deal is still secret has the positions of a game that goes on.
func (m *Match) mayStudy() error {
	switch {
	case m.people() == 0 || !m.secret():
		return nil
	case m.ended():
		return refusal.New(refusal.Secret, messages.Get("help.deal-in-play"))
	}
	return errHelpOnlyPlayer
}
