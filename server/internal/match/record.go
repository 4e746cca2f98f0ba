package match

import (
	"context"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// Played is a game that took place somewhere other than at one of the host's tables.
type Played struct {
	Game     *games.Game
	Params   games.Params
	Deal     games.Deal
	Origin   store.Origin // FromArena with the run's id, FromEditor or FromImport
	Owner    Viewer
	Seats    []string // for each seat a strategy's name, or a program's, which [ProgramName] makes
	Moves    []Entry  // only their text, their reasons and their notes are read
	Fault    string   // why the moves stop short of the end, if that is known: see [play.Fault]
	LastNote string   // the note of the turn in which that fault fell
}

// SetMoves takes moves and their notes as the judge gives them: with no notes, one for each, or one more.
func (p *Played) SetMoves(moves, notes []string) {
	p.Moves = make([]Entry, len(moves))
	for ply, move := range moves {
		if p.Moves[ply].Move = move; ply < len(notes) {
			p.Moves[ply].Note = notes[ply]
		}
	}
	if len(notes) > len(moves) {
		p.LastNote = notes[len(moves)]
	}
}

// program starts the name of a player that is neither a person nor one of the strategies.
const program = "program:"

// ContestProgram is the name of the program whose output for a contest was opened as a match.
const ContestProgram = program + "The_program"

// EditorBot is the title under which a bot from the editor is stored, and so what the API calls it.
const EditorBot = "Your bot"

// ProgramName is the name under which an outside program sits in a match. It is one that a replay file can hold.
func ProgramName(title string) string {
	return fmt.Sprintf("%.*s", maxLabel, program+strings.Trim(unfitForLabel.ReplaceAllString(title, "_"), "_"))
}

// ProgramTitle is the title that [ProgramName] was given, if this is such a name.
func ProgramTitle(name string) (string, bool) {
	title, ok := strings.CutPrefix(name, program)
	return strings.ReplaceAll(title, "_", " "), ok
}

func isProgram(seat store.Seat) bool { return strings.HasPrefix(seat.Strategy, program) }

// Record stores a game as a match that is over and that nobody has a seat in.
func (h *Host) Record(ctx context.Context, p Played) (*Match, error) {
	m, err := p.match()
	if err != nil {
		return nil, err
	}
	return m, h.add(ctx, m)
}

// Replay writes a game out without storing it.
func (p Played) Replay() (Replay, error) {
	m, err := p.match()
	if err != nil {
		return Replay{}, err
	}
	return m.Replay(Viewer{})
}

// match checks the game move by move.
func (p Played) match() (*Match, error) {
	m, err := p.start()
	if err != nil {
		return nil, err
	}
	for _, e := range p.Moves {
		if m, err = m.afterPlayed(e); err != nil {
			return nil, err
		}
	}
	return m.cutShort(p.Fault, p.LastNote), nil
}

// start is the match before its first move.
func (p Played) start() (_ *Match, err error) {
	// The games read an input in UTF-16 too, which neither a replay file nor a text column could hold.
	if p.Deal.Input, _, err = transform.String(unicode.BOMOverride(transform.Nop), p.Deal.Input); err != nil {
		return nil, err
	}
	m, err := Setup{Game: p.Game, Params: p.Params, Deal: &p.Deal, Seats: make([]Seating, len(p.Seats)), Owner: p.Owner}.match()
	if err != nil {
		return nil, err
	}
	m.record.Origin = p.Origin
	for i, name := range p.Seats {
		if err := checkLabel(name); err != nil {
			return nil, fmt.Errorf("seat %d: %w", i, err)
		}
		m.record.Seats[i].Strategy = name
	}
	return m, nil
}

// afterPlayed returns the match with one more move by whoever has the seat to move.
func (m *Match) afterPlayed(e Entry) (*Match, error) {
	number := fmt.Sprint(m.Plies() + 1)
	if m.ended() {
		return nil, refusal.New(refusal.Invalid, messages.Get("record.after-end", "move", number))
	}
	name := m.record.Seats[m.position().Turn()].Strategy
	next, err := m.after(store.Move{Text: e.Move, Actor: ByStrategy, Strategy: name, Reasons: string(e.Reasons), Note: e.Note})
	if err != nil {
		return nil, refusal.New(refusal.Invalid, messages.Get("record.illegal", "move", number, "problem", err))
	}
	return next, nil
}

// cutShort has the seat to move give up, unless the match has ended.
func (m *Match) cutShort(fault, lastNote string) *Match {
	if m.ended() {
		return m
	}
	return m.edit(func(next *Match) {
		r := &next.record
		r.Ending, r.Resigner, r.Fault, r.LastNote = Resigned, m.position().Turn(), string(play.Fault(fault).Known()), lastNote
	})
}
