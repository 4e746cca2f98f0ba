package daily

import (
	"log/slog"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/nim"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/store/storetest"
	"tiltyard/server/internal/think"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// calendar is a Daily whose clock is so many days ahead of the matches' own.
type calendar struct {
	*Daily
	t     *testing.T
	began time.Time
	days  int
}

func newCalendar(t *testing.T) *calendar {
	db, err := store.Open(t.Context(), storetest.New(t))
	must(t, err)
	all := []*games.Game{nim.Game, candy.Game}
	host, err := match.NewHost(t.Context(), match.Config{Store: db, Pool: think.NewPool(1), Games: all, Log: slog.New(slog.DiscardHandler)})
	must(t, err)
	t.Cleanup(func() {
		host.Close()
		must(t, db.Close())
	})
	c := &calendar{t: t, began: time.Now()}
	c.Daily = &Daily{Store: db, Host: host, Games: all, Log: slog.Default(), Now: func() time.Time { return c.began.Add(time.Duration(c.days) * oneDay) }}
	return c
}

// play plays the day's deal to its end.
func (c *calendar) play(you match.Viewer) match.View {
	m, err := c.Start(c.t.Context(), you)
	for must(c.t, err); !m.Now(you).Over(); must(c.t, err) {
		m, err = c.Host.Move(c.t.Context(), m.ID(), you, m.Plies(), "F")
	}
	return m.Now(you)
}

func (c *calendar) standing(you match.Viewer) Standing {
	s, err := c.StandingOf(c.t.Context(), you, c.Today())
	must(c.t, err)
	return s
}

func TestAStreakGrowsByTheDayAndEndsWithOneMissed(t *testing.T) {
	t.Parallel()
	c, you, seeds := newCalendar(t), match.Bearer("ann"), map[uint64]bool{}
	for _, day := range []struct{ days, before, after int }{{0, 0, 1}, {1, 1, 2}, {2, 2, 3}, {4, 0, 1}, {5, 1, 2}} {
		c.days = day.days
		before := c.standing(you)
		seeds[*c.play(you).Seed] = true
		if after := c.standing(you); before.Streak != day.before || before.Players != 0 || after.Streak != day.after || after.Place != 1 {
			t.Errorf("on day %d: %+v, and then %+v", day.days, before, after)
		}
	}
	if len(seeds) != 5 {
		t.Errorf("five days had %d deals", len(seeds))
	}
}

func TestAnOldTryScoresNothingAndAnybodyMayWatchIt(t *testing.T) {
	t.Parallel()
	c, you := newCalendar(t), match.Bearer("ann")
	c.days = -2
	id := c.play(you).ID
	if s := c.standing(you); s.Try.State != store.TryLate || s.Scored() || s.Streak != 1 || s.Players != 0 {
		t.Errorf("got %+v with %+v", s, s.Try)
	}
	_, err := c.Host.Get(t.Context(), id, match.Viewer{})
	must(t, err)
}

func TestATryCountsThoughItsPlayerNeverAsksAndOutlivesItsMatch(t *testing.T) {
	t.Parallel()
	c, you := newCalendar(t), match.Bearer("ann")
	c.play(you)
	if s := c.standing(match.Viewer{}); s.Players != 1 || s.Try != nil {
		t.Errorf("a stranger sees %+v", s)
	}
	must(t, c.Store.Prune(t.Context(), time.Now().Add(time.Hour)))
	if _, err := c.Start(t.Context(), you); !match.Missing(err) || c.standing(you).Streak != 1 {
		t.Errorf("after pruning, starting gives %v and the standing is %+v", err, c.standing(you))
	}
}

func TestATryThatWasStoredWithoutItsMatchGetsIt(t *testing.T) {
	t.Parallel()
	c, you := newCalendar(t), match.Bearer("ann")
	try, err := c.claim(t.Context(), you)
	must(t, err)
	if id := c.play(you).ID; id != try.MatchID {
		t.Errorf("the try names %s, and the match is %s", try.MatchID, id)
	}
}

func TestLinkingNeverShortensAStreak(t *testing.T) {
	t.Parallel()
	for name, keys := range map[string][2]string{"the phone joins": {"phone", "laptop"}, "the laptop joins": {"laptop", "phone"}} {
		c, laptop, phone := newCalendar(t), match.Bearer("laptop"), match.Bearer("phone")
		giveUp := func() {
			m, err := c.Start(t.Context(), phone)
			must(t, err)
			_, err = c.Host.Resign(t.Context(), m.ID(), phone)
			must(t, err)
		}
		for c.days = range 3 {
			if c.days == 1 {
				giveUp()
				c.began = c.began.Add(time.Millisecond) // the try without a score is the first
			}
			c.play(laptop)
		}
		c.days = 3
		giveUp() // today, which the laptop has yet to play
		before, both := max(c.standing(laptop).Streak, c.standing(phone).Streak), match.Bearer(keys[1])
		_, err := c.Store.MovePlayer(t.Context(), match.Bearer(keys[0]).Player(), both.Player(), nil)
		must(t, err)
		if after := c.standing(both); before != 3 || after.Streak != 4 {
			t.Errorf("when %s, a streak of %d becomes %d", name, before, after.Streak)
		}
	}
}
