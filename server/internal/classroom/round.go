package classroom

import (
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
)

// Kind is what a class does in a round.
type Kind string

// The kinds of round. A lesson's plan has the same.
const (
	Solo     Kind = "solo"
	Pairs    Kind = "pairs"
	Vote     Kind = "vote"
	Question Kind = "question"
	Puzzle   Kind = "puzzle"
	Bots     Kind = "bots"
	Talk     Kind = "talk"
)

// Asks reports whether a round of this kind is one question, with right and wrong answers.
func (k Kind) Asks() bool { return k == Question || k == Puzzle }

// round is one stretch of a class. It is stored as JSON.
type round struct {
	Number  int             `json:"number"`
	Kind    Kind            `json:"kind"`
	Title   string          `json:"title"`
	Game    string          `json:"game"`
	Params  json.RawMessage `json:"params,omitempty"`
	DealID  string          `json:"deal"`
	Seed    match.Seed      `json:"seed"`
	Known   bool            `json:"known,omitempty"`   // the deal is a lesson's, or an earlier round's
	Opening []string        `json:"opening,omitempty"` // the moves that lead to its position
	Seat    int             `json:"seat"`              // the one to move there
	Against string          `json:"against,omitempty"` // the strategy in a seat that no student has
	Step    string          `json:"step,omitempty"`
	Entry   int             `json:"entry,omitempty"` // its place in the game's plan, from 1
	Level   int             `json:"level,omitempty"`
	Seeds   int             `json:"seeds,omitempty"` // how many games a bot plays
	Pairs   [][2]int        `json:"pairs,omitempty"` // students, in the order of their seats

	Lockstep  bool `json:"lockstep,omitempty"`
	Practice  bool `json:"practice,omitempty"` // somebody could have seen the deal early
	Rehearsal bool `json:"rehearsal,omitempty"`

	// OwnDeals gives every student a deal of their own, and OwnLateDeals those who join during the round.
	OwnDeals     bool `json:"own_deals,omitempty"`
	OwnLateDeals bool `json:"own_late_deals,omitempty"`

	// A vote on a student's position names the round that it came from, and the student.
	Source        int `json:"source,omitempty"`
	SourceStudent int `json:"source_student,omitempty"`

	Deadline int64 `json:"deadline,omitempty"`
	// Closed is the number of plies for which no more answers are taken. A question has the one ply 0.
	Closed  int           `json:"closed"`
	Chosen  string        `json:"chosen,omitempty"` // by the last vote
	Tally   []Votes       `json:"tally,omitempty"`  // of the last vote, or of a question
	Over    bool          `json:"over"`
	Results map[int]Grade `json:"results"` // by student; nil until the round's end has been dealt with
}

// Votes is how many gave one answer.
type Votes struct {
	Answer string `json:"answer"`
	Count  int    `json:"count"`
	Right  bool   `json:"right,omitempty"` // set once a question's truth is out
	Why    string `json:"why,omitempty"`   // HTML, from the lesson or the coach
}

// open reports whether students can still do anything in it.
func (r *round) open() bool { return !r.Over && (!r.Kind.Asks() || r.Closed == 0) }

// counts reports whether it adds to the class's totals.
func (r *round) counts() bool { return !r.Practice && !r.Rehearsal && r.Kind != Vote && r.Kind != Talk }

// matchID is the same on every node and after every crash, so that no match is made twice. Nobody can guess it, since
// a deal's id is never shown.
func (r *round) matchID(holder string) string {
	sum := sha256.Sum256([]byte(r.DealID + " " + holder))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:26])
}

// late reports whether a student joined during the round.
func (r *round) late(s store.Student) bool { return s.JoinedIn >= r.Number }

// seedFor is the seed that a student plays on. One of their own is a hash away from the round's, and from all others.
func (r *round) seedFor(s store.Student) uint64 {
	if r.OwnDeals || r.OwnLateDeals && r.late(s) {
		return games.Deal{Seed: uint64(r.Seed), Input: holder(s.ID)}.Dice(0).Uint64()
	}
	return uint64(r.Seed)
}

// fixtures lists the matches that the round should have for these students, whose game has this many seats.
func (r *round) fixtures(students []store.Student, seats int) (all []match.ClassMatch) {
	alone := func(holder string, deal store.Deal) {
		fixture := match.ClassMatch{ID: r.matchID(holder), Deal: deal, Seats: slices.Repeat([]store.Seat{{Strategy: r.Against}}, seats)}
		fixture.Seats[r.Seat] = store.Seat{Holder: holder}
		all = append(all, fixture)
	}
	if r.Kind == Vote {
		alone(match.WholeClass, store.Deal{})
	}
	if r.Kind != Solo && r.Kind != Pairs {
		return all
	}
	paired := map[int]bool{}
	for _, pair := range r.Pairs {
		first, second := holder(pair[0]), holder(pair[1])
		all = append(all, match.ClassMatch{ID: r.matchID(first), Seats: []store.Seat{{Holder: first}, {Holder: second}}})
		paired[pair[0]], paired[pair[1]] = true, true
	}
	for _, s := range students {
		switch {
		case paired[s.ID] || r.Over && r.late(s):
		case r.OwnDeals:
			alone(holder(s.ID), store.Deal{ID: r.matchID("the deal of " + holder(s.ID)), Seed: r.seedFor(s)})
		default:
			alone(holder(s.ID), store.Deal{})
		}
	}
	return all
}

// holderFor is who holds the seat that a student's answers are for.
func (r *round) holderFor(student int) string {
	if r.Kind == Vote {
		return match.WholeClass
	}
	return holder(student)
}

// answerOf is a student's answer at a ply of the round.
func (r *round) answerOf(s store.Student, ply int) (string, bool) {
	if s.Answer.Round != r.Number || s.Answer.Ply != ply {
		return "", false
	}
	return s.Answer.Text, true
}

// count tallies the answers at a ply, the commonest first.
func (r *round) count(students []store.Student, ply int) (tally []Votes) {
	for _, s := range students {
		answer, ok := r.answerOf(s, ply)
		if !ok {
			continue
		}
		i := slices.IndexFunc(tally, func(v Votes) bool { return v.Answer == answer })
		if i < 0 {
			i, tally = len(tally), append(tally, Votes{Answer: answer})
		}
		tally[i].Count++
	}
	slices.SortFunc(tally, func(a, b Votes) int { return 2*(b.Count-a.Count) + strings.Compare(a.Answer, b.Answer) })
	return tally
}
