package failure_test

import (
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/nim"
	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/failure"
)

func TestARefusedMoveIsStoredAsACodeAndReadsTheSameInEveryLanguage(t *testing.T) {
	pseudo := text.WithLanguage(t.Context(), text.Pseudo)
	for _, game := range catalog.Games() {
		params, err := game.Params(nil)
		if err != nil {
			t.Fatal(err)
		}
		position, err := game.Start(params, games.Deal{})
		if err != nil {
			t.Fatal(err)
		}
		for _, move := range []string{"", "?", "0", "0 0", "1 0", "1 999999999", "9999 1", "1 ((", "999999999"} {
			_, _, refused := position.Play(move)
			if refused == nil {
				continue
			}
			cause := failure.Of(game, text.Of(refused))
			if !strings.HasPrefix(string(cause), `{"code":`) || cause.English(game) != refused.Error() ||
				cause.Text(game).In(pseudo) != text.Of(refused).In(pseudo) {
				t.Errorf("%s, %q: %q is stored as %s, and reads %q", game.ID, move, refused, cause, cause.Text(game).In(pseudo))
			}
		}
	}
}

func TestWhatHasNoKnownCodeIsShownAsItIs(t *testing.T) {
	for cause, want := range map[failure.Cause]string{
		failure.Of(nim.Game, text.Message{}):            "",
		failure.Of(nim.Game, text.Of("Its own words.")): "Its own words.",
		`{"code":`:                     `{"code":`,
		failure.New("rules.withdrawn"): "rules.withdrawn",
		failure.New("ended", "status", `{"code":"closed"}`): `the program ended ({"code":"closed"}) before it answered`,
	} {
		if got := cause.English(nim.Game); got != want {
			t.Errorf("%s reads %q", cause, got)
		}
	}
}
