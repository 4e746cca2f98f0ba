package remote_test

import (
	"errors"
	"testing"

	"tiltyard/games/nim"
	"tiltyard/games/play"
	"tiltyard/server/internal/remote"
)

// FuzzWhatAPageSays has a game that one move wins. Nothing else that a page can say may score.
func FuzzWhatAPageSays(f *testing.F) {
	f.Add(`{"ply":0,"move":"1 1"}`)
	f.Add(`{"ply":0,"move":"1 1","fault":"time-limit"}`)
	f.Add(`{"ply":1,"move":null}`)
	f.Fuzz(func(t *testing.T, message string) {
		line, setup := &bot{answer: func(int) string { return message + " " }}, remote.Setup{Opponent: player(t, nim.Game, "random")}
		err := seriesOf(t, nim.Game, `{"piles":[1]}`).Play(t.Context(), line, []remote.Setup{setup}, func(r remote.Played) error {
			won := len(r.Moves) == 1 && r.Moves[0].Move == "1 1"
			if won != (r.Fault == "") || won != (r.Scores[0] > r.Scores[1]) || (r.Fault == play.IllegalMove) != !r.Reason.IsZero() {
				t.Fatalf("%+v", r)
			}
			return nil
		})
		if err != nil && !errors.Is(err, remote.ErrGarbled) {
			t.Fatal(err)
		}
	})
}
