package arena

import (
	"fmt"
	"slices"
)

// The verdicts on a game. Those that blame a player are the judge's.
const (
	Accepted    = "accepted" // it was played to its end, whoever won
	Unfinished  = "unfinished"
	WrongAnswer = "wrong-answer"
	IllegalMove = "illegal-move"
	TimeLimit   = "time-limit"
	Crashed     = "crashed"
)

// Outcome is how one game went.
type Outcome struct {
	Scores []int64 // by seat
	Note
	// Moves is for a game that cannot be played again. Without them, a game with an outside player has no replay.
	Moves []string
}

// Note is what few games have beside their scores.
type Note struct {
	// Verdict is "" for an accepted game, Unfinished for one stopped at games.MaxPlies, or else what Seat did wrong.
	// That seat scores 0, and so loses a duel.
	Verdict string `json:"verdict,omitempty"`
	Seat    int    `json:"seat,omitempty"`
	Detail  string `json:"detail,omitempty"` // a sentence on the fault
	// Kept and Print are the arena's own. Kept says that the moves are stored. Print, on a run's first seed, is a
	// checksum of the moves that playing again gives, by which a later release knows whether it still plays alike.
	Kept  bool   `json:"kept,omitempty"`
	Print uint32 `json:"print,omitempty"`
}

// verdict is the verdict on one seat.
func (n Note) verdict(seat int) string {
	if n.Verdict == Unfinished || n.faulted(seat) {
		return n.Verdict
	}
	return Accepted
}

func (n Note) faulted(seat int) bool {
	return n.Verdict != "" && n.Verdict != Unfinished && n.Seat == seat
}

// scored checks an outcome that came from outside, and applies its forfeit.
func (p Plan) scored(o Outcome) (Outcome, error) {
	seats := len(p.Game.Seats)
	if o.Verdict == Accepted {
		o.Verdict = ""
	}
	switch o.Verdict {
	case "", Unfinished, WrongAnswer, IllegalMove, TimeLimit, Crashed:
	default:
		return o, fmt.Errorf("%.40q is not a verdict", o.Verdict)
	}
	if len(o.Scores) != seats || o.Seat < 0 || o.Seat >= seats {
		return o, fmt.Errorf("a game of %s has %d seats, and this outcome has %d scores and names seat %d", p.Game.ID, seats, len(o.Scores), o.Seat)
	}
	o.Scores = slices.Clone(o.Scores)
	if o.faulted(o.Seat) {
		if o.Scores[o.Seat] = 0; p.Duel() {
			o.Scores[1-o.Seat] = max(o.Scores[1-o.Seat], 1)
		}
	}
	o.Note = Note{Verdict: o.Verdict, Seat: o.Seat, Detail: fmt.Sprintf("%.400s", o.Detail), Kept: o.Moves != nil}
	return o, nil
}
