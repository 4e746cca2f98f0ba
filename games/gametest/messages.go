package gametest

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/text"
)

var (
	pseudo = text.WithLanguage(context.Background(), text.Pseudo)
	// A single letter is notation, such as a stack's name.
	plainWord = regexp.MustCompile(`[A-Za-z]{2,}`)
)

// CheckMessages fails unless all the words of each message come from catalogues, and no argument is missing. The suite
// checks what it happens to meet; a game's own tests can call this where they reach more positions.
func CheckMessages(t *testing.T, all ...text.Message) {
	t.Helper()
	for _, m := range all {
		if err := untranslatable(m, ""); err != nil {
			t.Fatal(err)
		}
	}
}

// untranslatable finds what keeps a message from being translated. It may repeat the words of what was typed.
func untranslatable(m text.Message, typed string) error {
	written := m.In(pseudo)
	for _, word := range plainWord.FindAllString(written, -1) {
		if !strings.Contains(typed, word) {
			return fmt.Errorf("%q has words that are in no catalogue, or an id that is not in its own", written)
		}
	}
	if lacksArgument(m) {
		return fmt.Errorf("%q lacks an argument", m)
	}
	return nil
}

func lacksArgument(m text.Message) bool {
	if m.ID() == "" {
		return false
	}
	empty := 0
	for _, value := range m.Parts(pseudo) {
		if argument := text.Of(value); argument.IsZero() {
			empty++
		} else if lacksArgument(argument) {
			return true
		}
	}
	return empty > 1 // nothing follows the last words
}

// checkMessages lets a game without a catalogue say what it likes.
func (s Suite) checkMessages(t *testing.T, all ...text.Message) {
	t.Helper()
	if s.Game.Messages != nil {
		CheckMessages(t, all...)
	}
}

// checkError checks the answer to what was typed, if that is an error.
func (s Suite) checkError(t *testing.T, answer error, typed string) {
	t.Helper()
	if err := untranslatable(text.Of(answer), typed); err != nil && s.Game.Messages != nil {
		t.Errorf("%.40q: %v", typed, err)
	}
}

func (s Suite) checkDescriptions(t *testing.T) {
	g := s.Game
	CheckMessages(t, g.TitleText(), g.TaglineText(), g.OriginText(), g.GaugeTitle())
	for seat := range g.Seats {
		CheckMessages(t, g.SeatText(seat))
	}
	named := func(id string, name, about text.Message) {
		t.Helper()
		if CheckMessages(t, name, about); name.IsZero() {
			t.Errorf("the catalogue has no name for %s", id)
		}
	}
	for _, preset := range g.Presets {
		named(preset.ID, preset.TitleText(), preset.AboutText())
	}
	for _, field := range g.Fields {
		named(field.Name, field.LabelText(), field.AboutText())
	}
	for _, strategy := range g.Strategies() {
		named(strategy.ID, strategy.TitleText(), strategy.AboutText())
		for _, option := range strategy.Options {
			named(option.Name, option.LabelText(), option.AboutText())
		}
	}
}

// checkComplaints gives nonsense to everything that a page lets people type or paste into.
func (s Suite) checkComplaints(t *testing.T) {
	g := s.Game
	names := g.ID // complaints call the game and its fields what the API calls them
	for _, field := range g.Fields {
		names += " " + field.Name
	}
	defaults, err := g.Params(nil)
	must(t, err)
	for _, typed := range []string{"", "?", "0", "1", "-1", "1,500", "()", "2 1", "2\n2 1", "3 2 1", strings.Repeat("1 ", 5000)} {
		for _, field := range g.Fields {
			params, err := g.FormParams(map[string]string{field.Name: typed})
			if err == nil {
				_, err = g.Start(params, games.Deal{})
			}
			s.checkError(t, err, names)
		}
		_, err = g.Paste(typed)
		s.checkError(t, err, names)
		_, err = g.Start(defaults, games.Deal{Input: typed})
		s.checkError(t, err, names)
		if g.CanScore() {
			_, err = g.ReadMoves(strings.NewReader(typed))
			s.checkError(t, err, names)
		}
	}
}
