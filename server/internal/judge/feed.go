package judge

import "tiltyard/games"

// Feed passes on the moves of a trial's first game while it is played, and is closed when the trial ends.
type Feed chan Move

// NewFeed makes one with room for the longest game. So the judge never waits for its reader, and however slow that
// is, it takes nothing from the program's time.
func NewFeed() Feed { return make(Feed, games.MaxPlies) }

// Move is a legal move in its stored form.
type Move struct {
	Text string
	turn *turn
}

// Note is what the program wrote to stderr in that turn.
func (m Move) Note() string { return m.turn.note() }

// feed passes on the first game's new moves. It is for when no more stderr can be put down to them.
func (s *session) feed() {
	if s.Feed == nil || len(s.played) == 0 {
		return
	}
	for first := s.played[0]; s.fed < len(first.Moves); s.fed++ {
		s.Feed <- Move{first.Moves[s.fed].Move, first.turns[s.fed]}
	}
}
