package match

// mayHelp is the policy for [Help].
func (m *Match) mayHelp(Viewer) error {
	if m.people() > 1 && !m.ended() {
		return Refuse(Forbidden, "there is no help in a game between two people until it is over")
	}
	return nil
}

// mayStudy is the policy for Study. The chart and the reasons come unasked, so no match could record who saw them.
func (m *Match) mayStudy() error {
	if m.people() > 0 && m.secret() {
		return Refuse(Forbidden, "while a game goes on, only its player can ask the coach about it")
	}
	return nil
}
