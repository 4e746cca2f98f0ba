package arena

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Previous stands for the run before, where a run's name is asked for.
const Previous = "previous"

// The most characters in a run's name and in its note.
const (
	maxName = 60
	maxNote = 500
)

// shortID is how much of its id stands for a run that has no name.
const shortID = 6

// Label tells the runs of one program's versions apart.
type Label struct {
	Name   string `json:"name,omitempty"`
	Note   string `json:"note,omitempty"`
	Commit string `json:"commit,omitempty"` // git's, with "-dirty" after it if tracked files had changed
}

// NewLabel puts a name and a note on one line each, and checks them.
func NewLabel(name, note string) (Label, error) {
	l := Label{Name: OneLine(name), Note: OneLine(note)}
	switch {
	case l.Name == "" && name != "":
		return l, errors.New("a run's name cannot be blank")
	case l.Name == Previous:
		return l, fmt.Errorf("a run cannot be called %q, which stands for the run before", Previous)
	case utf8.RuneCountInString(l.Name) > maxName:
		return l, fmt.Errorf("a run's name may have at most %d characters; the rest can go in its note", maxName)
	case utf8.RuneCountInString(l.Note) > maxNote:
		return l, fmt.Errorf("a run's note may have at most %d characters", maxNote)
	}
	return l, nil
}

// OneLine makes text fit for a table's cell and for the database.
func OneLine(text string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), func(r rune) bool { return unicode.IsControl(r) || r == ' ' })
	return strings.TrimSpace(strings.Join(words, " "))
}

// ShortCommit is the commit as git abbreviates it.
func (l Label) ShortCommit() string {
	hash, dirty := strings.CutSuffix(l.Commit, "-dirty")
	if dirty {
		return fmt.Sprintf("%.7s-dirty", hash)
	}
	return fmt.Sprintf("%.7s", hash)
}

// Title is the run's name, or else the start of its id. [Find] takes either, and neither opens the run's page.
func (r Run) Title() string { return cmp.Or(r.Name, r.ID[:min(len(r.ID), shortID)]) }

// HasProgram reports whether any entrant is played from outside.
func (p Plan) HasProgram() bool {
	return slices.ContainsFunc(p.Entrants, func(e Entrant) bool { return e.Strategy == "" })
}

// IsVersion reports whether a run has a place in a [History]. Its first entrant is the one that is followed there.
func (p Plan) IsVersion() bool { return p.Name != "" || p.HasProgram() }
