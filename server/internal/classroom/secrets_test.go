package classroom

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/store"
)

func boardText(t *testing.T, m *match.View) string {
	t.Helper()
	text, err := m.Board.MarshalJSON()
	must(t, err)
	return string(text)
}

// lookIntoVaseOne is a lockstep lottery in which all look into the same vase for 40 nights. Two deals show the same
// tokens once in 2⁴⁰ times.
func (n node) lookIntoVaseOne(room *Room, names ...string) (seen map[string]bool) {
	for ply := n.view(room).Round.Ply; ply < 40; ply++ {
		for _, name := range names {
			n.answer(room, name, ply, "1 0")
		}
	}
	seen = map[string]bool{}
	for _, name := range names {
		seen[boardText(n.t, n.seat(room, name).Match)] = true
	}
	return seen
}

func TestInALockstepLotteryEverySeatHasItsOwnVases(t *testing.T) {
	inClass(t, "ana extra", func(t *testing.T, n node, room *Room) {
		n.do(room, start(lesson.SoloActivity, "lottery", `{"vases":2,"players":42}`))
		n.join(room, "late")
		if seen := n.lookIntoVaseOne(room, "ana", "extra", "late"); len(seen) != 3 {
			t.Errorf("three seats have seen %d different vases", len(seen))
		}
		if r := n.viewAs(room, "teacher", ProjectorRole).Round; !r.OwnDeals || r.Leading != nil || r.Turn != 41 || r.Turns != 42 {
			t.Errorf("the projector has %+v", r)
		}
		before := boardText(t, n.seat(room, "extra").Match)
		n.answer(room, "extra", 40, "2 7")
		n.do(room, Command{Do: "next", Ply: 40})
		n.do(room, Command{Do: "end"})

		// A student's position is put to the class on that student's vases.
		n.do(room, Command{Do: "start", Student: 2, Ply: 40})
		if vote := boardText(t, n.view(room).Round.Board); vote != before {
			t.Errorf("the student saw\n%s\nand the class votes on\n%s", before, vote)
		}
	})
}

func TestStrategiesAreMeasuredOnTheStudentsOwnVases(t *testing.T) {
	inClass(t, "a b c d", func(t *testing.T, n node, room *Room) {
		n.do(room, start(lesson.SoloActivity, "lottery", `{"vases":2,"players":3}`))
		n.do(room, Command{Do: "end"})
		want := map[string]float64{}
		for _, p := range n.view(room).Students {
			m, err := n.host.Peek(t.Context(), p.Match.ID)
			must(t, err)
			comparison, err := n.host.Compare(t.Context(), m, teacher.Viewer, 0)
			must(t, err)
			for _, standing := range comparison.Standings {
				want[standing.Strategy] += 25 * float64(standing.Scores[0])
			}
		}
		got := map[string]float64{}
		for _, b := range n.analysed(room).Benchmarks {
			got[b.Strategy] = b.Grade.Score
		}
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("the strategies have won %v per cent, want %v", got, want)
		}
	})
}

// The first releases stored no own_deals.
func TestARoundFromBeforeOwnDealsGoesOnWithItsOneDeal(t *testing.T) {
	inClass(t, "ana bo", func(t *testing.T, n node, room *Room) {
		const stored = `{"params":{"vases":2,"players":42},"deal":"a deal","seed":"7","seat":0,"lockstep":true}`
		old, err := decodeRound(store.Assignment{Number: 1}, store.Activity{Kind: "solo", Game: "lottery", Setup: stored}, nil)
		must(t, errors.Join(err, room.edit(t.Context(), func(c *class) error { return c.begin(old, 0) })))
		if seen := n.lookIntoVaseOne(room, "ana", "bo"); len(seen) != 1 {
			t.Errorf("two seats have seen %d different vases", len(seen))
		}
		if n.do(room, Command{Do: "end"}); *n.seat(room, "bo").Match.Seed != 7 {
			t.Error("the round has another seed")
		}
	})
}

// scriptedBot makes one move over and over. Without a move for a ply, it holds its line open in silence.
type scriptedBot struct {
	move     string
	silentAt int // a ply; 0 for never
	silent   chan struct{}
	plies    []int
	views    string
}

func (b *scriptedBot) Send(message any) error {
	text, err := json.Marshal(message)
	var told struct {
		Turn *struct {
			Ply  int
			View json.RawMessage
		}
	}
	if err = errors.Join(err, json.Unmarshal(text, &told)); told.Turn != nil {
		b.plies, b.views = append(b.plies, told.Turn.Ply), b.views+string(told.Turn.View)
	}
	return err
}

func (b *scriptedBot) Receive(ctx context.Context) ([]byte, error) {
	ply := b.plies[len(b.plies)-1]
	if b.silentAt > 0 && ply == b.silentAt {
		close(b.silent)
		<-ctx.Done()
		return nil, ctx.Err()
	}
	return json.Marshal(map[string]any{"ply": ply, "move": b.move})
}

func (b *scriptedBot) play(ctx context.Context, room *Room, student string) error {
	return room.PlayBot(ctx, match.Bearer(student), len(room.class.Load().rounds), b, func(remote.Played) error { return nil })
}

// scout plays up to a ply and stays there. The channel gives the end of its run.
func scout(t *testing.T, room *Room, ply int) <-chan error {
	b, ended := &scriptedBot{move: "F", silentAt: ply, silent: make(chan struct{})}, make(chan error, 1)
	go func() { ended <- b.play(t.Context(), room, "ana") }()
	select {
	case <-b.silent:
	case err := <-ended:
		t.Fatalf("the scout's run has ended with %v", err)
	}
	return ended
}

func botsRound(game, params string, seeds games.Int) Command {
	cmd := start(lesson.BotsActivity, game, params)
	cmd.Seeds = seeds
	return cmd
}

func TestWhichBotsShareADeal(t *testing.T) {
	for _, c := range []struct {
		game, params, move string
		deals              int
	}{
		{"candy", `{"size":5}`, "F", 4},
		{"twopiles", `{"size":10}`, "A", 3},
		{"lottery", `{"vases":2,"players":42}`, "1 0", 4},
	} {
		inClass(t, "ana bo", func(t *testing.T, n node, room *Room) {
			n.do(room, botsRound(c.game, c.params, 1))
			n.join(room, "late")
			n.join(room, "later")
			seen := map[string][]string{}
			for _, name := range []string{"late", "ana", "bo", "later"} {
				b := &scriptedBot{move: c.move}
				must(t, b.play(t.Context(), room, name))
				seen[b.views] = append(seen[b.views], name)
			}
			for _, names := range seen {
				if sharers := strings.Join(names, " "); len(seen) != c.deals || len(names) > 1 && sharers != "ana bo" {
					t.Errorf("%s has %d deals, and one is played by %s", c.game, len(seen), sharers)
				}
			}
		})
	}
}

func TestAPausedBotGoesOnWhereItWas(t *testing.T) {
	inClass(t, "ana bo", func(t *testing.T, n node, room *Room) {
		n.do(room, botsRound("candy", `{"size":3}`, 3))
		at, unbroken := room.current(), 0.0
		seeds, err := at.botGames(at.seedFor(at.class.Students[0]))
		must(t, err)
		for _, setup := range seeds {
			position, err := at.live.game.Start(at.live.params, setup.Deal)
			must(t, err)
			position, err = lesson.After(position, strings.Split("FFFFFFFFF", ""))
			must(t, err)
			unbroken += float64(position.Scores()[0])
		}
		b := &scriptedBot{move: "F"}
		err = room.PlayBot(t.Context(), match.Bearer("ana"), 1, b, func(remote.Played) error {
			return room.Command(t.Context(), teacher, Command{Do: "pause", On: true})
		})
		if !errors.Is(err, ErrBotPaused) || !errors.Is(b.play(t.Context(), room, "ana"), ErrBotPaused) || len(b.plies) != 9 {
			t.Fatalf("the run ends with %v after the plies %v", err, b.plies)
		}
		n.do(room, Command{Do: "pause"})
		must(t, b.play(t.Context(), room, "ana"))
		n.do(room, Command{Do: "end"})
		if ana := n.seat(room, "ana").Grade; ana.Score != unbroken/3 || len(b.plies) != 27 {
			t.Errorf("the paused bot has %+v after %d moves, want the score %v", ana, len(b.plies), unbroken/3)
		}
	})
}

// wantTakeOver checks that a new run ends a scout's, and begins at the ply that the scout has reached.
func wantTakeOver(t *testing.T, room *Room, scouting <-chan error, ply int) {
	t.Helper()
	b := &scriptedBot{move: "L"}
	if must(t, b.play(t.Context(), room, "ana")); b.plies[0] != ply {
		t.Errorf("the second run plays the plies %v, although the first has seen ply %d", b.plies, ply)
	}
	if err := <-scouting; !errors.Is(err, ErrBotReplaced) {
		t.Errorf("the first run ends with %v", err)
	}
}

// slowLine takes its time over each move, as a scout would to outlast its room.
type slowLine struct{ *scriptedBot }

func (l slowLine) Receive(ctx context.Context) ([]byte, error) {
	select {
	case <-time.After(remote.Patience - time.Second):
		return l.scriptedBot.Receive(ctx)
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func TestASlowBotIsStillTheOnlyRun(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, n node, room *Room) {
		n.do(room, botsRound("candy", `{"size":3}`, 1))
		ended := make(chan error, 1)
		go func() {
			ended <- room.PlayBot(t.Context(), match.Bearer("ana"), 1, slowLine{&scriptedBot{move: "F"}}, func(remote.Played) error { return nil })
		}()
		time.Sleep(6 * remote.Patience)
		again, err := n.Find(t.Context(), room.Code(), teacher)
		must(t, err)
		wantTakeOver(t, again, ended, 6)
	})
}

func TestARoundsOwnVasesOutliveItsProcess(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "db")
		n := startNode(t, path)
		room := n.newClass("ana")
		n.do(room, start(lesson.SoloActivity, "lottery", `{"vases":2,"players":42}`))
		before := n.lookIntoVaseOne(room, "ana")
		n.stop()

		n = startNode(t, path)
		defer n.stop()
		room, err := n.Find(t.Context(), room.Code(), teacher)
		must(t, err)
		if now := boardText(t, n.seat(room, "ana").Match); !before[now] {
			t.Errorf("the student saw %v, and now sees %s", before, now)
		}
	})
}
