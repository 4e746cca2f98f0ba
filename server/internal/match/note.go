package match

import (
	"strings"

	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// A note is what a program wrote to stderr in one turn. These limits are in bytes. The judge keeps within them.
const (
	maxNote     = 16 << 10
	maxAllNotes = 1 << 20
)

// checkNotes refuses a replay whose notes are too long.
func (r Replay) checkNotes() error {
	longest, all := len(r.LastNote), len(r.LastNote)
	for _, e := range r.Moves {
		longest, all = max(longest, len(e.Note)), all+len(e.Note)
	}
	if longest > maxNote || all > maxAllNotes {
		return refusal.New(refusal.Invalid, messages.Get("replay.notes-size", "each", maxNote>>10, "all", maxAllNotes>>20))
	}
	return nil
}

// NoteLines is the number of lines in the longest of a match's notes that the viewer may see, or 0 if there is none.
func (m *Match) NoteLines(viewer Viewer) (most int) {
	if m.May(viewer, Study) != nil {
		return 0
	}
	measure := func(note string) {
		if note != "" {
			most = max(most, 1+strings.Count(note, "\n"))
		}
	}
	measure(m.record.LastNote)
	for _, move := range m.record.Moves {
		measure(move.Note)
	}
	return most
}

// fitNote is the note for a match's next move: the one given, unless a replay file could then not hold them all.
func fitNote(moves []store.Move, note string) string {
	room := maxAllNotes - 2*maxNote // for the last note, and the marks
	for _, move := range moves {
		room -= len(move.Note)
	}
	if note != "" && len(note) > room {
		return "…"
	}
	return note
}
