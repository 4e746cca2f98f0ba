package classroom

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/referee"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/tournament"
)

// botTurn is what a bot is asked.
type botTurn struct {
	Ply  int
	View json.RawMessage
}

// enteredBot is a line to a function, which answers "" to stay silent.
type enteredBot struct {
	think   func(botTurn) string
	turn    botTurn
	heard   chan struct{}
	once    sync.Once
	hangUp  context.CancelFunc
	ended   chan error
	results []remote.Played
}

func (b *enteredBot) Send(message any) error {
	b.once.Do(func() { close(b.heard) })
	text, err := json.Marshal(message)
	return errors.Join(err, json.Unmarshal(text, &struct{ Turn *botTurn }{&b.turn}))
}

func (b *enteredBot) Receive(ctx context.Context) ([]byte, error) {
	if move := b.think(b.turn); move != "" {
		return json.Marshal(map[string]any{"ply": b.turn.Ply, "move": move})
	}
	<-ctx.Done()
	return nil, ctx.Err()
}

// enter connects a student's bot to the latest round, and returns once the server has said something to it, or refused.
func enter(t *testing.T, room *Room, student string, think func(botTurn) string) *enteredBot {
	ctx, hangUp := context.WithCancel(t.Context())
	b := &enteredBot{think: think, heard: make(chan struct{}), hangUp: hangUp, ended: make(chan error, 1)}
	go func() {
		b.ended <- room.PlayBot(ctx, match.Bearer(student), len(room.class.Load().rounds), b, func(game remote.Played) error {
			b.results = append(b.results, game)
			return nil
		})
		b.once.Do(func() { close(b.heard) })
	}()
	<-b.heard
	return b
}

func bestNim(turn botTurn) string { return perfectNim().choose(turn.View) }

func timidNim(turn botTurn) string {
	var view struct{ Piles []int }
	_ = json.Unmarshal(turn.View, &view) // without piles its move is illegal
	return fmt.Sprint(slices.IndexFunc(view.Piles, func(pile int) bool { return pile > 0 })+1, 1)
}

func repeat(move string) func(botTurn) string { return func(botTurn) string { return move } }

func slowly(think func(botTurn) string) func(botTurn) string {
	return func(turn botTurn) string {
		time.Sleep(time.Second)
		return think(turn)
	}
}

var (
	nimTournament = start(lesson.TournamentActivity, "nim", `{"piles":[3,4,5]}`)
	startGames    = Command{Do: "next"}
)

// playedOut waits for a tournament to end by itself, and says how long that took.
func (n node) playedOut(room *Room) (*Tournament, time.Duration) {
	n.t.Helper()
	for began := time.Now(); time.Since(began) < 10*time.Minute; time.Sleep(100 * time.Millisecond) {
		if r := n.view(room).Round; r.Over {
			return r.Tournament, time.Since(began)
		}
	}
	n.t.Fatalf("the tournament is stuck at %+v", n.view(room).Round.Tournament)
	return nil, 0
}

func (t *Tournament) row(id int) tournament.Standing {
	return t.Table[slices.IndexFunc(t.Table, func(s tournament.Standing) bool { return s.ID == id })]
}

func TestATournamentFromItsEntriesToItsFinal(t *testing.T) {
	inClass(t, "ana bo cy", func(t *testing.T, n node, room *Room) {
		n.do(room, nimTournament)
		wantRefusal(t, room.Command(t.Context(), teacher, startGames), refusal.Invalid, "has entered")
		n.wantActions(room, "End the round")
		n.join(room, "late")
		ana := enter(t, room, "ana", timidNim)
		enter(t, room, "late", bestNim)
		enter(t, room, "bo", timidNim)
		n.wantActions(room, "Start the games", "End the round")
		n.do(room, Command{Do: "pause", On: true}) // or the games would be over before cy could try
		n.do(room, startGames)
		n.do(room, startGames)
		if err := <-ana.ended; !errors.Is(err, ErrBotPaused) {
			t.Fatalf("the pause ends a run with %v", err)
		}
		pass(time.Minute, room, "teacher")
		n.do(room, Command{Do: "pause"})
		wantRefusal(t, <-enter(t, room, "cy", bestNim).ended, refusal.Stale, "have begun")
		ana, late := enter(t, room, "ana", timidNim), enter(t, room, "late", bestNim)
		enter(t, room, "bo", timidNim)

		cup, _ := n.playedOut(room)
		must(t, errors.Join(<-ana.ended, <-late.ended))
		// The first seat wins these piles, so the perfect bot loses only as second to a perfect opponent.
		if best := cup.row(4); best.Place != 1 || best.Mean < 0.8 || best.Mean > 0.9 || cup.Result.Champion != 4 || cup.Result.Worth != [2]float64{2, 0} || cup.Played != 32 {
			t.Errorf("the tournament is %+v, with the final %+v", cup, cup.Result)
		}
		if len(late.results) != 12 || late.results[0].Deal != (games.Deal{}) || late.results[0].Against.IsZero() {
			t.Errorf("the champion has heard of %+v", late.results)
		}
		if me := n.seat(room, "late"); me.Total != fullMarks || n.seat(room, "cy").Grade.Finish != NoAnswer {
			t.Errorf("the champion is %+v", me)
		}
		for _, game := range n.seat(room, "ana").Entrant.Games {
			m, err := n.host.Get(t.Context(), game.Match, match.Bearer("ana"))
			if must(t, err); m.May(match.Bearer("ana"), match.Reveal) != nil || m.May(match.Bearer("cy"), match.Watch) == nil {
				t.Errorf("game %+v cannot be reviewed by its player alone", game)
			}
		}

		var plies []int
		var mistake *match.Mistake
		for range 40 {
			pass(time.Second, room, "teacher")
			if f := n.viewAs(room, "teacher", ProjectorRole).Round.Tournament.Featured; f.Final == 2 && len(f.Heights) == f.Ply+1 {
				if plies = append(plies, f.Ply); f.Mistake != nil {
					mistake = f.Mistake
				}
			}
		}
		if !slices.Contains(plies, 1) || !slices.Contains(plies, 2) || mistake == nil || mistake.Ply != 0 {
			t.Errorf("the final's second game is shown at the plies %v, with the mistake %+v", plies, mistake)
		}
	})
}

func TestBotsThatFailForfeitAndHoldNobodyUp(t *testing.T) {
	inClass(t, "ana bo gone broken silent removed", func(t *testing.T, n node, room *Room) {
		n.do(room, nimTournament)
		enter(t, room, "ana", bestNim)
		enter(t, room, "bo", timidNim)
		enter(t, room, "gone", bestNim).hangUp()
		broken := enter(t, room, "broken", repeat("9 9"))
		enter(t, room, "silent", repeat(""))
		enter(t, room, "removed", bestNim)
		n.do(room, Command{Do: "remove", Student: 6})
		n.do(room, startGames)
		cup, took := n.playedOut(room)
		// At worst the silent bot first waits for the one that has gone, and each wait ends at the room's next tick.
		if most := (tournament.MaxForfeits + 2) * referee.MoveTime; took > most || cup.Result.Finalists != [2]int{1, 2} || len(cup.Table) != 8 {
			t.Errorf("after %v, the tournament is %+v", took, cup)
		}
		for id, fault := range map[int]play.Fault{1: "", 2: "", 3: play.Offline, 4: play.IllegalMove, 5: play.TimeLimit} {
			if row := cup.row(id); row.Fault != fault || row.Played != 16 {
				t.Errorf("bot %d has the row %+v, want the fault %q", id, row, fault)
			}
		}
		explained := func(game remote.Played) bool { return game.Fault == play.IllegalMove && !game.Reason.IsZero() }
		if err := <-broken.ended; !errors.Is(err, ErrBotWithdrawn) || !slices.ContainsFunc(broken.results, explained) {
			t.Errorf("the broken bot's run ends with %v, after %+v", err, broken.results)
		}
		forfeited := false // in its first games, a failing opponent may have forfeited before it could
		for _, own := range n.seat(room, "gone").Entrant.Games {
			m, err := n.config.Store.Load(t.Context(), own.Match)
			forfeited = forfeited || err == nil && m.Fault == string(play.Offline) && m.Resigner == own.Seat
		}
		if !forfeited {
			t.Error("no stored match says that the bot which has gone was offline")
		}
	})
}

func TestABotThatIsAlwaysJustInTimeRunsOutOfIt(t *testing.T) {
	inClass(t, "ana slow", func(t *testing.T, n node, room *Room) {
		cmd := start(lesson.TournamentActivity, "candy", `{"size":3}`)
		cmd.Seeds = 8
		n.do(room, cmd)
		enter(t, room, "ana", slowly(repeat("F")))
		enter(t, room, "slow", func(botTurn) string {
			time.Sleep(referee.MoveTime - time.Second)
			return "F"
		})
		n.do(room, startGames)
		// The slow bot's clock lasts for one seed of 9 moves, and Ana is not charged for the time that she waits for it.
		cup, took := n.playedOut(room)
		if slow := cup.row(2); took > 2*referee.ClockTime || !slow.Withdrawn || slow.Fault != play.TimeLimit || slow.Forfeits != 7 || cup.row(1).Forfeits > 0 {
			t.Errorf("after %v, the tournament is %+v", took, cup)
		}
	})
}

func TestAFailureOfTheWifiCostsNoGame(t *testing.T) {
	inClass(t, "ana bo cy", func(t *testing.T, n node, room *Room) {
		n.do(room, nimTournament)
		students := []string{"ana", "bo", "cy"}
		var bots []*enteredBot
		for _, student := range students {
			bots = append(bots, enter(t, room, student, slowly(bestNim)))
		}
		n.do(room, startGames)
		pass(5*time.Second, room, "teacher")
		for _, b := range bots {
			b.hangUp()
		}
		pass(3*time.Minute, room, "teacher")
		for _, student := range students { // the first to come back gains nothing by it
			enter(t, room, student, bestNim)
			pass(12*time.Second, room, "teacher")
		}
		cup, _ := n.playedOut(room)
		if cup.Result == nil || slices.ContainsFunc(cup.Table, func(s tournament.Standing) bool { return s.Forfeits > 0 }) {
			t.Errorf("the tournament is %+v", cup)
		}
	})
}

func TestARestartLosesNoGameOfATournament(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "db")
		n := startNode(t, path)
		room := n.newClass("ana", "bo")
		n.do(room, nimTournament)
		bots := []*enteredBot{enter(t, room, "ana", slowly(bestNim)), enter(t, room, "bo", slowly(timidNim))}
		n.do(room, startGames)
		pass(12*time.Second, room, "teacher")
		before := slices.DeleteFunc(slices.Clone(room.class.Load().Pairings), func(p store.Pairing) bool { return !p.Finished })
		for _, b := range bots {
			b.hangUp()
			<-b.ended
		}
		n.stop()
		time.Sleep(time.Minute)

		n = startNode(t, path)
		defer n.stop()
		room, err := n.Find(t.Context(), room.Code(), teacher)
		must(t, err)
		pass(20*time.Second, room, "teacher")
		bots = append(bots, enter(t, room, "ana", bestNim), enter(t, room, "bo", timidNim))
		cup, _ := n.playedOut(room)
		must(t, errors.Join(<-bots[2].ended, <-bots[3].ended))
		for _, p := range before {
			if now := room.class.Load().Pairings[p.Number]; now != p {
				t.Errorf("the game %+v has become %+v", p, now)
			}
		}
		heard := len(bots[0].results) + len(bots[2].results)
		if len(bots[0].results) == 0 || heard != 10 || cup.row(1).Forfeits+cup.row(2).Forfeits > 0 || cup.Result.Champion != 1 {
			t.Errorf("ana's bot has heard of %d games, and the tournament is %+v", heard, cup)
		}
	})
}

func TestNoBotCanScoutATournamentsSeeds(t *testing.T) {
	inClass(t, "ana scout gone", func(t *testing.T, n node, room *Room) {
		cmd := start(lesson.TournamentActivity, "candy", `{"size":3}`)
		cmd.Seeds, cmd.Seconds = 2, 5
		n.do(room, cmd)
		var mu sync.Mutex
		seen := map[string][]string{}
		note := func(who string) func(botTurn) string {
			return func(turn botTurn) string {
				mu.Lock()
				defer mu.Unlock()
				if seen[who] = append(seen[who], string(turn.View)); len(seen["scout"]) > len(seen["ana"])+1 {
					t.Errorf("the scout is at its turn %d, when ana has answered %d", len(seen["scout"]), len(seen["ana"]))
				}
				return "F"
			}
		}
		enter(t, room, "ana", slowly(note("ana")))
		enter(t, room, "scout", note("scout"))
		enter(t, room, "gone", repeat("F")).hangUp()
		cup, _ := n.playedOut(room) // the timer starts the games
		if mu.Lock(); len(seen["ana"]) != 27 || !slices.Equal(seen["ana"], seen["scout"]) || seen["ana"][8] == seen["ana"][17] {
			t.Errorf("the bots have seen %s", strings.Join(append(seen["ana"], seen["scout"]...), "\n"))
		}
		if mu.Unlock(); cup.row(1).Forfeits+cup.row(2).Forfeits > 0 || cup.row(2).Place != 1 || cup.row(3).Forfeits != 2 || cup.Result.Champion != 0 {
			t.Errorf("the tournament is %+v", cup)
		}
	})
}

func TestATournamentThatIsEndedEarlyKeepsItsTable(t *testing.T) {
	inClass(t, "ana bo", func(t *testing.T, n node, room *Room) {
		n.do(room, nimTournament)
		ana := enter(t, room, "ana", slowly(bestNim))
		enter(t, room, "bo", slowly(timidNim))
		n.do(room, startGames)
		pass(15*time.Second, room, "teacher")
		n.do(room, Command{Do: "end"})
		must(t, <-ana.ended)
		if cup := n.view(room).Round.Tournament; cup.Result != nil || n.seat(room, "ana").Grade.Score != 100*cup.row(1).Mean || cup.row(1).Played == 0 {
			t.Errorf("the tournament is %+v", cup)
		}
		n.do(room, nimTournament)
		synctest.Wait()
		if cup := n.view(n.reopen(room)).Round.Tournament; cup.Played != 0 || cup.Entered != 0 {
			t.Errorf("the next one begins as %+v", cup)
		}
		time.Sleep(2 * time.Second)
	})
}

func TestATournamentCanBeRehearsed(t *testing.T) {
	inClass(t, "", func(t *testing.T, n node, room *Room) {
		n.do(room, Command{Do: "rehearse", On: true})
		for _, cmd := range []Command{start(lesson.TournamentActivity, "twopiles", `{"size":3}`), start(lesson.TournamentActivity, "lottery", `{"vases":2,"players":4}`)} {
			cmd.Swiss, cmd.Seeds = 2, 2
			n.do(room, cmd)
			pass(30*time.Second, room, "teacher")
			n.do(room, startGames)
			if cup, _ := n.playedOut(room); cup.Played != 30 || cup.Result == nil {
				t.Errorf("the tournament of %s is %+v", cmd.Game, cup)
			}
		}
	})
}
