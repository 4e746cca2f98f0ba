package site

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"tiltyard/server/internal/catalog"
)

func TestAPersonCanWinLargePilesAgainstEveryStrategy(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for _, strategy := range catalog.Board("nim").Game.Strategies() {
		m := c.create(`{"game":"nim","params":{"piles":[3000,5000]},"seats":["human","` + strategy.ID + `"]}`)
		for {
			var now struct {
				Ply, Turn int
				Over      bool
				Winner    *int
				View      struct{ Piles [2]int }
			}
			must(t, json.Unmarshal([]byte(c.want("GET "+m.api, "", "", http.StatusOK, "").body), &now))
			if now.Over {
				if now.Winner == nil || *now.Winner != 0 {
					t.Errorf("against %s the match ends with %+v", strategy.ID, now)
				}
				break
			}
			pile, excess := 1, now.View.Piles[0]-now.View.Piles[1]
			if excess < 0 {
				pile, excess = 2, -excess
			}
			if now.Turn == 0 { // it evens the piles
				c.move(m, 0, now.Ply, fmt.Sprint(pile, excess))
			}
		}
	}
}

func TestAPlateThatCannotBeWonInTimeIsRefusedButItsReplayOpens(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.want("POST /play/schnitzel", "", "preset=own&param.k=10000&param.n=1&param.m=6", http.StatusUnprocessableEntity, "more than 2000 moves")
	class := c.newClass("Ana")
	c.want("POST "+class.api+"/commands", class.Token, `{"do":"start","kind":"solo","game":"schnitzel","params":{"k":10000,"n":1,"m":6}}`,
		http.StatusUnprocessableEntity, "more than 2000 moves")
	c.want("POST /api/v1/replays", "", `{"format":"tiltyard-replay","version":1,"game":"schnitzel","rules":1,
		"params":{"k":10000,"n":1,"m":6},"seed":"0","seats":["human","optimal"],"marks":[],"moves":[],
		"ending":"resigned","resigner":0,"scores":[0,1]}`, http.StatusCreated, "")
}
