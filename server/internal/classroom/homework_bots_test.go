package classroom

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/remote"
)

const fewSeeds = 5

var errHungUp = errors.New("the bot has hung up")

// thinkingBot answers each turn with what choose makes of its view, and hangs up at a turn if it is told to.
type thinkingBot struct {
	scriptedBot
	choose   func(view []byte) string
	hangUpAt int // how many turns it sees; 0 for all
	seen     []string
}

func (b *thinkingBot) Send(message any) error {
	b.views = ""
	err := b.scriptedBot.Send(message)
	if b.views != "" {
		b.seen = append(b.seen, b.views)
	}
	return err
}

func (b *thinkingBot) Receive(ctx context.Context) ([]byte, error) {
	if len(b.seen) == b.hangUpAt {
		return nil, errHungUp
	}
	b.move = b.choose([]byte(b.seen[len(b.seen)-1]))
	return b.scriptedBot.Receive(ctx)
}

func always(move string) *thinkingBot {
	return &thinkingBot{choose: func([]byte) string { return move }}
}

// perfectNim leaves a nim-sum of 0 where it can.
func perfectNim() *thinkingBot {
	return &thinkingBot{choose: func(view []byte) string {
		var v struct{ Piles []int }
		_ = json.Unmarshal(view, &v) // without piles its move is refused
		sum := 0
		for _, stones := range v.Piles {
			sum ^= stones
		}
		for i, stones := range v.Piles {
			if stones^sum < stones {
				return fmt.Sprint(i+1, " ", stones-(stones^sum))
			}
		}
		return fmt.Sprint(slices.IndexFunc(v.Piles, func(stones int) bool { return stones > 0 })+1, " 1")
	}}
}

func (n node) setBots(room *Room, m Material) {
	n.t.Helper()
	m.Bots, m.Seeds = true, fewSeeds
	_, _, err := room.SetHomework(n.t.Context(), teacher.Viewer, m, time.Now().Add(time.Minute), nil)
	must(n.t, err)
}

// lastHomework opens a student's copy of what was set last.
func (n node) lastHomework(room *Room, student string) *Copy {
	n.t.Helper()
	own, err := room.OpenHomework(n.t.Context(), match.Bearer(student), len(room.class.Load().Assignments))
	must(n.t, err)
	return own
}

func (n node) enter(room *Room, student string, entry int, line remote.Line) error {
	return n.lastHomework(room, student).PlayBot(n.t.Context(), 0, entry, line, func(game EntryGame) error {
		if game.Deal != (games.Deal{}) {
			n.t.Error("a game's seed is reported")
		}
		return nil
	})
}

func (n node) botRows(room *Room, student string) (rows []string) {
	n.t.Helper()
	table, err := n.lastHomework(room, student).Table(n.t.Context(), 0)
	must(n.t, err)
	for _, row := range table.Rows {
		rows = append(rows, fmt.Sprintf("%s:%g/%d", row.Name, row.Score, row.Played))
	}
	return rows
}

var smallCandy = Material{Game: "candy", Params: []byte(`{"size":3}`)}

// Whoever moves first wins a dealt game of Nim, so perfect play wins exactly half against itself, on any seeds.
func TestOnlyTheLatestOfAFewEntriesCounts(t *testing.T) {
	inClass(t, "ana bo cy", func(t *testing.T, n node, room *Room) {
		n.setBots(room, Material{Game: "nim", Against: "best", Entries: 2})
		must(t, n.enter(room, "bo", 1, perfectNim()))
		time.Sleep(time.Second)
		must(t, n.enter(room, "ana", 1, perfectNim()))
		wantText(t, n.botRows(room, "cy"), "[bo:50/10 ana:50/10]")

		again := always("illegal")
		if must(t, n.enter(room, "bo", 1, again)); again.seen != nil {
			t.Error("a finished entry is played again")
		}
		wantRefusal(t, n.enter(room, "bo", 3, again), refusal.Invalid, "number 2")
		wantRefusal(t, n.enter(room, "bo", 0, again), refusal.Invalid, "number 2")
		must(t, n.enter(room, "bo", 2, again))
		wantRefusal(t, n.enter(room, "bo", 3, perfectNim()), refusal.Forbidden, "all your entries")
		wantText(t, n.botRows(room, "cy"), "[ana:50/10 bo:0/10]")
		wantRefusal(t, n.lastHomework(room, "cy").Answer(t.Context(), 0, nil, "1 1"), refusal.Invalid, "takes no answers")

		n.do(room, Command{Do: "hide-names", On: true})
		wantText(t, n.botRows(room, "bo"), "[:50/10 bo:0/10]")
		tables, err := room.BotTables(t.Context(), teacher.Viewer, 1)
		must(t, err)
		wantText(t, tables[0].Rows[0].Name, "ana")
		n.do(room, Command{Do: "remove", Student: 1})
		wantText(t, n.botRows(room, "bo"), "[bo:0/10]")
	})
}

func TestEveryEntryMeetsItsOwnSeeds(t *testing.T) {
	inClass(t, "ana bo", func(t *testing.T, n node, room *Room) {
		gamesSeen := map[string]bool{}
		for range 2 {
			n.setBots(room, Material{Game: "candy", Params: []byte(`{"size":4}`), Against: "random"})
			for i, student := range []string{"ana", "bo", "ana"} {
				b := always("F")
				must(t, n.enter(room, student, 1+i/2, b))
				for views := range slices.Chunk(b.seen, len(b.seen)/fewSeeds) {
					gamesSeen[fmt.Sprint(views)] = true
				}
			}
		}
		wantText(t, len(gamesSeen), fmt.Sprint(6*fewSeeds))
	})
}

func TestLeavingAnEntryGainsNothingAndARestartLosesNothing(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "db")
		n := startNode(t, path)
		room := n.newClass("ana", "bo")
		n.setBots(room, smallCandy)
		must(t, n.enter(room, "bo", 1, always("F")))
		bo := n.botRows(room, "bo")[0]
		must(t, n.enter(room, "ana", 1, always("F")))

		// A glance at the first position is enough to lose the earlier score, and no other entry can be begun.
		scout := always("F")
		if scout.hangUpAt = 1; !errors.Is(n.enter(room, "ana", 2, scout), errHungUp) {
			t.Fatal("the scout has not hung up")
		}
		wantText(t, n.botRows(room, "ana"), "["+bo+" ana:0/0]")
		wantRefusal(t, n.enter(room, "ana", 3, always("F")), refusal.Invalid, "number 2")
		scout.seen, scout.hangUpAt = nil, 9+4
		if err := n.enter(room, "ana", 2, scout); !errors.Is(err, errHungUp) {
			t.Fatal(err)
		}
		before := n.botRows(room, "ana")
		n.stop()

		n = startNode(t, path)
		defer n.stop()
		room, err := n.Find(t.Context(), room.Code(), teacher)
		must(t, err)
		wantText(t, n.botRows(room, "ana"), fmt.Sprint(before))
		b := always("L")
		if must(t, n.enter(room, "ana", 2, b)); b.seen[0] != scout.seen[12] || len(b.seen) != 9*fewSeeds-12 {
			t.Errorf("it goes on for %d moves from %s, and not from %s", len(b.seen), b.seen[0], scout.seen[12])
		}
		e, err := n.lastHomework(room, "ana").Task(t.Context(), 0)
		if must(t, err); e.Bots.Next != 3 || e.Bots.Left != UsualEntries-2 || e.Grade.Score != e.Bots.Entries[1].Score {
			t.Errorf("the student has %+v and %+v", e.Bots, e.Grade)
		}
	})
}

func TestTheTableIsFinalAtItsDate(t *testing.T) {
	inClass(t, "ana bo", func(t *testing.T, n node, room *Room) {
		n.setBots(room, Material{Game: "nim", Against: "best"})
		time.Sleep(time.Minute - time.Second)
		err := n.lastHomework(room, "ana").PlayBot(t.Context(), 0, 1, perfectNim(), func(game EntryGame) error {
			if game.Number == 4 {
				time.Sleep(2 * time.Second)
			}
			return nil
		})
		wantRefusal(t, err, refusal.Stale, "due date has passed")
		wantRefusal(t, n.enter(room, "bo", 1, perfectNim()), refusal.Stale, "due date has passed")
		wantText(t, n.botRows(room, "bo"), "[ana:20/4]")
		planner, err := room.Planner(t.Context(), match.Bearer("bo"), StudentRole)
		must(t, err)
		wantText(t, planner.Homework[0].Missed, "1")

		must(t, room.MoveDue(t.Context(), teacher.Viewer, 1, time.Now().AddDate(0, 0, 2)))
		must(t, n.enter(room, "ana", 1, perfectNim()))
		n.do(room, Command{Do: "close", Assignment: 1, On: true})
		wantRefusal(t, n.enter(room, "ana", 2, perfectNim()), refusal.Stale, "closed")
		wantText(t, n.botRows(room, "bo"), "[ana:50/10]")
	})
}

func TestASecondPageTakesAnEntryOverWhereTheFirstWas(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, n node, room *Room) {
		n.setBots(room, smallCandy)
		first, ended := &scriptedBot{move: "F", silentAt: 5, silent: make(chan struct{})}, make(chan error, 1)
		go func() { ended <- n.enter(room, "ana", 1, first) }()
		<-first.silent
		second := always("L")
		must(t, n.enter(room, "ana", 1, second))
		if err := <-ended; !errors.Is(err, ErrBotReplaced) || second.plies[0] != 5 {
			t.Errorf("the first ends with %v, and the second begins at ply %d", err, second.plies[0])
		}
	})
}

// A bot that scores what the strategy does on the same deal is level with it, however lucky the deal is.
func TestAGameForOneIsMarkedAgainstTheStrategyOnItsDeal(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, n node, _ *Room) {
		game, err := n.host.Game("candy")
		must(t, err)
		params, err := game.Params([]byte(`{"size":5}`))
		must(t, err)
		rule, err := game.Player("rule")
		must(t, err)
		for seed := range uint64(10) {
			setup := remote.Setup{Deal: games.Deal{Seed: seed}, Opponent: rule}
			its, err := game.Run(params, setup.Deal, []games.Player{rule}, botBudget)
			must(t, err)
			for times, want := range map[int64]float64{0: 0, 1: 50, 3: 75} {
				got, err := pointsFor(game, params, remote.Played{Setup: setup, Scores: []int64{times * its.Scores[0]}})
				if must(t, err); math.Abs(got-want) > 1e-9 {
					t.Errorf("seed %d: %d times the strategy's score gives %g, want %g", seed, times, got, want)
				}
			}
		}
	})
}

func TestBotsThatCannotBeSet(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, _ node, room *Room) {
		for says, m := range map[string]Material{
			"by heart":     {Game: "nim", Preset: "classic"},
			"from 1 to 20": {Game: "nim", Entries: MaxEntries + 1},
			"1 to 100":     {Game: "nim", Seeds: -1},
			"by itself":    {Game: "nim", Puzzles: 1},
			"nobody":       {Game: "candy", Against: "nobody"},
		} {
			m.Bots = true
			_, _, err := room.SetHomework(t.Context(), teacher.Viewer, m, time.Now().Add(time.Hour), nil)
			wantRefusal(t, err, refusal.Invalid, says)
		}
	})
}
