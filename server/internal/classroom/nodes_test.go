//go:build unix

package classroom

import (
	"errors"
	"testing"
	"time"

	"tiltyard/server/internal/store"
	"tiltyard/server/internal/store/storetest"
)

func TestABotHasOneRunAtATimeAcrossNodes(t *testing.T) {
	db := storetest.StartPostgres(t).URL
	first, second := startNode(t, db), startNode(t, db)
	defer first.stop()
	defer second.stop()
	here := first.newClass("ana")
	first.do(here, botsRound("candy", `{"size":3}`, 1))
	there, err := second.Find(t.Context(), here.Code(), teacher)
	must(t, err)
	early := scout(t, here, 3)
	late := scout(t, there, 6)
	if err := <-early; !errors.Is(err, ErrBotReplaced) {
		t.Errorf("the first run ends with %v", err)
	}
	wantTakeOver(t, here, late, 6)

	// A node that dies leaves its run in the student's record.
	first.do(here, botsRound("candy", `{"size":3}`, 1))
	must(t, here.editRuns(t.Context(), 1, func(s *store.Student) { s.BotRun, s.NextBotRun = "dead", "dead" }))
	must(t, there.catchUp(t.Context())) // as every request does
	second.runWait = 10 * time.Millisecond
	b := &scriptedBot{move: "F"}
	must(t, b.play(t.Context(), there, "ana"))
	if s := there.class.Load().student(1); len(b.plies) != 9 || s.BotRun != "" || s.NextBotRun != "" {
		t.Errorf("the bot has played the plies %v, and the student is %+v", b.plies, s)
	}
}

func TestBotsOnTwoNodesPlayOneTournament(t *testing.T) {
	db := storetest.StartPostgres(t).URL
	first, second := startNode(t, db), startNode(t, db)
	defer first.stop()
	defer second.stop()
	here := first.newClass("ana", "bo")
	first.do(here, nimTournament)
	there, err := second.Find(t.Context(), here.Code(), teacher)
	must(t, err)
	ana, bo := enter(t, here, "ana", timidNim), enter(t, there, "bo", bestNim)
	first.do(here, startGames)
	cup, _ := second.playedOut(there)
	must(t, errors.Join(<-ana.ended, <-bo.ended))
	if cup.Played != 22 || cup.Result.Champion != 2 || len(ana.results) != 10 || len(bo.results) != 10 {
		t.Errorf("the bots have heard of %d and %d games, and the tournament is %+v", len(ana.results), len(bo.results), cup)
	}
}
