package match

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// Marks that keep a match out of any standings.
const (
	KnownDeal = "known-deal"
	Undone    = "undo"
)

// View is a match at one ply, as one viewer may see it. Every page, answer and push is made from one.
type View struct {
	ID      string
	Game    *games.Game
	Params  games.Params
	Seats   []Seat
	Origin  store.Origin
	NextID  string
	Class   string   // the code of the class in which the viewer is a student, if the match is that class's
	InClass *InClass // nil outside a class
	Listed  bool
	Beside  string // a match on an equal deal that this one was set up to be seen beside
	Marks   []string
	Pace    time.Duration
	Update  time.Time
	Seed    *uint64 // nil while it is secret, and for a deal without one

	Ply      int // the ply shown; the fields below are as they were then
	Turn     int
	Ending   string
	Resigner int    // a seat, or games.Nobody
	Fault    string // why the resigner stopped, if it is a program and that is known
	LastNote string // the note of the turn in which it did
	Scores   []int64
	Board    games.View
	Rival    *Rival

	may       [actions]bool
	people    int
	moves     []store.Move
	positions []games.Position // only asked whose turn it was
}

// InClass is what a class makes of one of its matches.
type InClass struct {
	Common    bool // all its students can see the match, and not only its players
	Collected bool // its moves are made on the class's page
	Paused    bool
}

// Seat is who plays one side.
type Seat struct {
	Strategy   string // "" for a person
	Name       string // a person's, where a class has filled it in
	WholeClass bool   // a class plays it by vote
	StandIn    string // the strategy that is playing for the person
	Mine       bool
	Vacant     bool
	Invitation string // set only for the viewer who may hand it out
}

// Rival is a strategy's game on the same deal.
type Rival struct {
	Strategy string
	Board    *games.View // at the view's own ply; nil where that would give something away, or is not played yet
	Score    int64       // on that board
	ID       string      // the rival's own match, once the deal is open
	Final    *int64      // its last score, once the deal is open
}

// Entry is one move in the log.
type Entry struct {
	Move     string          `json:"move"`
	Seat     games.Int       `json:"seat"`
	By       string          `json:"by"`
	Strategy string          `json:"strategy,omitempty"`
	Help     []string        `json:"help,omitempty"`
	Reasons  json.RawMessage `json:"reasons,omitempty"`
	Note     string          `json:"note,omitempty"` // a program's stderr in this turn
}

// Now is the viewer's view of the latest ply.
func (m *Match) Now(viewer Viewer) View { return m.View(viewer, m.Plies()) }

// View is the one function that decides what a viewer sees. The ply runs from 0 to [Match.Plies].
func (m *Match) View(viewer Viewer, ply int) View {
	r, position := &m.record, m.positions[ply]
	v := View{
		ID: r.ID, Game: m.game, Params: m.params, Origin: r.Origin, NextID: r.NextID, Marks: m.marks(),
		Listed: r.Listed, Beside: r.BesideID,
		Pace: time.Duration(r.PaceMS) * time.Millisecond, Update: time.UnixMilli(r.UpdatedAt),
		Ply: ply, Turn: position.Turn(), Resigner: games.Nobody, Scores: position.Scores(),
		people: m.people(), moves: r.Moves[:ply], positions: m.positions[:ply],
	}
	for action := range actions {
		v.may[action] = m.May(viewer, action) == nil
	}
	for i := range r.Seats {
		v.Seats = append(v.Seats, m.seatView(viewer, i))
	}
	v.Board = position.View(m.viewedSeat(viewer, ply))
	if ply == m.Plies() && m.ended() {
		v.Turn, v.Ending, v.Scores = games.Nobody, r.Ending, m.scores()
		if r.Ending == Resigned {
			v.Resigner, v.Fault = r.Resigner, r.Fault
		}
		if v.May(Study) {
			v.LastNote = r.LastNote
		}
		if v.May(Reveal) {
			v.Board = position.Reveal()
		}
	}
	if v.May(Reveal) && r.Deal.Input == "" {
		v.Seed = new(r.Deal.Seed)
	}
	if t := m.terms; t != nil {
		if t.Students[viewer.key] != "" {
			v.Class = t.Code
		}
		v.InClass = &InClass{Common: m.common(), Collected: m.inRound() && t.Collected, Paused: m.inRound() && t.Paused}
	}
	if r.Rival != "" {
		v.Rival = m.rivalView(ply, v.May(Reveal))
	}
	return v
}

// Onlooker reports whether a viewer is nobody to this match, and so sees what the zero [Viewer] does.
func (m *Match) Onlooker(viewer Viewer) bool {
	if m.record.ClassID != "" || viewer.is(m.record.Owner) || len(m.seatsOf(viewer)) > 0 {
		return false
	}
	for i := range m.record.Seats {
		if m.seatView(viewer, i).Invitation != "" {
			return false
		}
	}
	return true
}

// SeesAsAnybody reports whether a viewer's latest board, and what the log and the deal tell them, are what the zero
// [Viewer] gets. Unlike an onlooker, they may have a seat.
func (m *Match) SeesAsAnybody(viewer Viewer) bool {
	for _, action := range []Action{Watch, Study, Reveal} {
		if (m.May(viewer, action) == nil) != (m.May(Viewer{}, action) == nil) {
			return false
		}
	}
	seat, position := m.viewedSeat(viewer, m.Plies()), m.position()
	return seat == games.Nobody || reflect.DeepEqual(position.View(seat).Value(), position.View(games.Nobody).Value())
}

// viewedSeat is the seat whose view of a ply the viewer gets.
func (m *Match) viewedSeat(viewer Viewer, ply int) int {
	seats := m.seatsOf(viewer)
	if turn := m.positions[ply].Turn(); slices.Contains(seats, turn) {
		return turn
	}
	return append(seats, games.Nobody)[0]
}

func (m *Match) seatView(viewer Viewer, i int) Seat {
	seat := m.record.Seats[i]
	v := Seat{Strategy: seat.Strategy, Mine: m.holds(viewer, i), Vacant: seat.Strategy == "" && seat.Holder == ""}
	if m.terms != nil {
		v.Name, v.WholeClass = m.terms.nameFor(viewer, seat.Holder), seat.Holder == WholeClass
	}
	if m.ended() {
		return v
	}
	if m.Plies() < seat.StandInUntil {
		v.StandIn = seat.StandIn
	}
	// Whoever holds a seat is the only one who can give it away, so the others are spared the hashing.
	if seat.Invitation != "" && (v.Mine || v.Vacant) {
		if invitation := viewer.invitation(m.ID(), i); invitation.is(seat.Invitation) {
			v.Invitation = invitation.token
		}
	}
	return v
}

func (m *Match) rivalView(ply int, open bool) *Rival {
	v := &Rival{Strategy: m.record.Rival}
	if m.rival == nil {
		return v
	}
	if m.game.Abreast {
		position := m.rival.positions[min(ply, m.rival.Plies())]
		v.Board, v.Score = new(position.View(games.Nobody)), position.Scores()[0]
	}
	if open {
		v.ID, v.Final = m.rival.ID(), &m.rival.position().Scores()[0]
	}
	return v
}

func (m *Match) marks() []string {
	marks := []string{}
	if m.record.KnownDeal {
		marks = append(marks, KnownDeal)
	}
	if m.record.Undone {
		marks = append(marks, Undone)
	}
	mark := func(kinds string) {
		for help := range strings.FieldsSeq(kinds) {
			if !slices.Contains(marks, help) {
				marks = append(marks, help)
			}
		}
	}
	for i := range m.record.Moves {
		if help := m.record.Moves[i].Help; help != "" {
			mark(help)
		}
	}
	for _, seat := range m.record.Seats {
		mark(seat.Help)
	}
	return marks
}

// Truth is the all-seeing view of a ply.
func (m *Match) Truth(viewer Viewer, ply int) (games.View, error) {
	if err := m.May(viewer, Reveal); err != nil {
		return games.View{}, err
	}
	if err := m.CheckPly(ply); err != nil {
		return games.View{}, err
	}
	return m.positions[ply].Reveal(), nil
}

// CheckPly refuses a ply that the match has not reached.
func (m *Match) CheckPly(ply int) error { return CheckPly(ply, m.Plies()) }

// CheckPly refuses a ply that a match of this many has not reached.
func CheckPly(ply, plies int) error {
	if ply < 0 || ply > plies {
		return refusal.New(refusal.Invalid, messages.Get("ply.missing", "ply", fmt.Sprint(ply), "last", fmt.Sprint(plies)))
	}
	return nil
}

// May reports what the policy said of this viewer when the view was made.
func (v View) May(action Action) bool { return v.may[action] }

// Over reports whether the match had ended at the ply shown.
func (v View) Over() bool { return v.Ending != "" }

// People counts the seats that are a person's.
func (v View) People() int { return v.people }

// BetweenPeople reports whether more than one seat is a person's.
func (v View) BetweenPeople() bool { return v.people > 1 }

// Entry is the move made at an earlier ply. A strategy's reasons are there only for study, or where the
// match has recorded that the strategy stood in.
func (v View) Entry(ply int) Entry {
	move := v.moves[ply]
	e := Entry{Move: move.Text, Seat: games.Int(v.positions[ply].Turn()), By: move.Actor, Strategy: move.Strategy, Help: strings.Fields(move.Help)}
	if v.May(Study) || slices.Contains(e.Help, AutoPlay) {
		e.Reasons, e.Note = json.RawMessage(move.Reasons), move.Note
	}
	return e
}

// Log lists the moves that led to the ply shown.
func (v View) Log() []Entry {
	log := make([]Entry, v.Ply)
	for ply := range log {
		log[ply] = v.Entry(ply)
	}
	return log
}

// Moves is the text alone of each move in the log.
func (v View) Moves() []string {
	texts := make([]string, len(v.moves))
	for ply := range texts {
		texts[ply] = v.moves[ply].Text
	}
	return texts
}

// Outcome is who won.
func (v View) Outcome() play.Outcome {
	switch v.Ending {
	case Resigned:
		return play.Resigned(len(v.Seats), v.Resigner)
	case Finished:
		return play.OutcomeOf(v.Scores)
	}
	return play.Outcome{}
}

// Winner is the seat that won a game of two, or games.Nobody.
func (v View) Winner() int { return v.Outcome().Winner() }

// LastOwnMove is the ply of the viewer's latest move, or -1.
func (v View) LastOwnMove() int {
	ply := v.Ply - 1
	for ply >= 0 && (!v.Seats[v.Entry(ply).Seat].Mine || v.Entry(ply).By == ByTeacher) {
		ply--
	}
	return ply
}
