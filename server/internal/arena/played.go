package arena

import (
	"fmt"
	"slices"

	"tiltyard/games/play"
	"tiltyard/server/internal/failure"
)

// The verdicts on a game. Those that blame a player are each a [play.Fault].
const (
	Accepted   = "accepted" // it was played to its end, whoever won
	Unfinished = "unfinished"
	NotStarted = "not-started" // the game ended before this program's first turn, and it made no move on that seed
)

// maxDetail is the most characters that are kept of a fault's cause.
const maxDetail = 400

// Played is how one game went.
type Played struct {
	Scores []int64 // by seat
	// MS is each seat's time in milliseconds, or nil if the game was not timed. A program's is that on its own clock, and
	// a strategy's is all the rest of the game.
	MS []int64
	Ruling
	// Moves is for a game that cannot be played again. Without them, a game with an outside player has no replay.
	Moves []string
	// MoveNotes has what a program wrote to stderr for each of the moves, and in the turn of a fault, or is nil.
	MoveNotes []string
	// Stderr is the end of what the program at fault wrote there. It is for the command to print, and is not stored.
	Stderr string
}

func (o Played) ms(seat int) int64 {
	if o.MS == nil {
		return untimed
	}
	return o.MS[seat]
}

// maxRunNotes is the most bytes of stderr that a run stores in full, since one game may have a quarter of a megabyte.
const maxRunNotes = 64 << 20

// fitNotes takes the game's notes from the room that a run has left. Once that is gone, only a fault's note is kept.
func (o *Played) fitNotes(room *int) {
	for _, note := range o.MoveNotes {
		*room -= len(note)
	}
	if *room < 0 {
		clear(o.MoveNotes[:min(len(o.MoveNotes), len(o.Moves))])
	}
}

// Ruling is what few games have beside their scores.
type Ruling struct {
	// Verdict is "" for an accepted game, Unfinished for one stopped at games.MaxPlies, or else what Seat did wrong.
	// That seat scores 0, and so loses a duel.
	Verdict string        `json:"verdict,omitempty"`
	Seat    int           `json:"seat,omitempty"`
	Detail  failure.Cause `json:"detail,omitempty"` // of the fault
	// Unearned says that the second seat's verdict is NotStarted.
	Unearned bool `json:"unearned,omitempty"`
	// Kept and Print are the arena's own. Kept says that the moves are stored. Print, on a run's first seed, is a
	// checksum of the moves that playing again gives, by which a later release knows whether it still plays alike.
	Kept  bool   `json:"kept,omitempty"`
	Print uint32 `json:"print,omitempty"`
}

// verdict is the verdict on one seat.
func (r Ruling) verdict(seat int) string {
	if r.Unearned && seat == 1 {
		return NotStarted
	}
	if r.Verdict == Unfinished || r.faulted(seat) {
		return r.Verdict
	}
	return Accepted
}

func (r Ruling) faulted(seat int) bool {
	return r.Verdict != "" && r.Verdict != Unfinished && r.Seat == seat
}

// worth is what a game adds to a seat's mean. A duel that nobody has won counts as half a win for each.
func (p Plan) worth(o Played, seat int) float64 {
	if o.Verdict == Unfinished && p.Duel() && !p.Game.Points {
		return 0.5
	}
	return float64(o.Scores[seat])
}

// denyUnearned takes the score from a program whose duel ended before its first turn, if it failed to make a move from
// the other seat too. The games must have their outside players' moves.
func (p Plan) denyUnearned(played seedGames) {
	if !p.Duel() {
		return
	}
	for i := range played {
		o, swapped := &played[i], played[i^1]
		if swapped.faulted(0) && len(swapped.Moves) == 0 && len(o.Moves) <= 1 && !o.faulted(1) {
			o.Scores[1], o.Unearned = 0, true
		}
	}
}

// scored checks a game that came from outside, and applies its forfeit.
func (p Plan) scored(o Played) (Played, error) {
	seats := len(p.Game.Seats)
	if o.Verdict == Accepted {
		o.Verdict = ""
	}
	if o.Verdict != Unfinished && o.Verdict != string(play.Fault(o.Verdict).Known()) {
		return o, fmt.Errorf("%.40q is not a verdict", o.Verdict)
	}
	if len(o.Scores) != seats || o.Seat < 0 || o.Seat >= seats {
		return o, fmt.Errorf("a game of %s has %d seats, and this one has %d scores and names seat %d", p.Game.ID, seats, len(o.Scores), o.Seat)
	}
	o.Scores = slices.Clone(o.Scores)
	if o.faulted(o.Seat) {
		if o.Scores[o.Seat] = 0; p.Duel() {
			o.Scores[1-o.Seat] = max(o.Scores[1-o.Seat], 1)
		}
	}
	if words := []rune(o.Detail.English(p.Game)); len(words) > maxDetail {
		o.Detail = failure.Cause(words[:maxDetail])
	}
	o.Ruling = Ruling{Verdict: o.Verdict, Seat: o.Seat, Detail: o.Detail, Kept: o.Moves != nil}
	return o, nil
}
