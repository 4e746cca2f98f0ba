package catalog

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/text"
)

func TestStartersAgreeWithTheirCatalogues(t *testing.T) {
	unfilled := regexp.MustCompile(`(?m)\{[\w-]+\}$`)
	for _, board := range Boards {
		game, both := board.Game, ""
		if len(game.BotLanguages()) != 2 {
			t.Errorf("%s lacks a starter", game.ID)
		}
		for _, language := range game.BotLanguages() {
			both += (&games.Info{Files: game.Files}).StarterIn(t.Context(), language) // with no comment filled in
			if found := unfilled.FindString(game.StarterIn(t.Context(), language)); found != "" {
				t.Errorf("%s in %s: there is no message for %s", game.ID, language.Title, found)
			}
		}
		file, err := text.ReadFile(os.DirFS("../../../games/"+game.ID), text.English)
		if err != nil {
			t.Fatal(err)
		}
		for id := range file {
			if comment, ok := strings.CutPrefix(id, "starter."); ok && !strings.Contains(both, "{"+comment+"}\n") {
				t.Errorf("%s: no starter says %s", game.ID, id)
			}
		}
	}
}
