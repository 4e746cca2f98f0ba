package store

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tiltyard/server/internal/store/storetest"
)

func TestPruningKeepsWhatIsRecentAndAllThatItLeansOn(t *testing.T) {
	const old, cut, recent = 1000, 2000, 3000
	s := open(t, storetest.New(t))
	must(t, s.SaveClass(t.Context(), nil, &Class{ID: "class"}))
	for _, run := range []ArenaRun{{ID: "old", CreatedAt: old, Goal: 1}, {ID: "going", CreatedAt: old, PlayedAt: recent}, {ID: "new", CreatedAt: recent}} {
		must(t, s.AddArenaRun(t.Context(), run, func([]ArenaRun) error { return nil }))
	}
	must(t, s.AdvanceArenaRun(t.Context(), ArenaProgress{Run: "old", Seeds: 1, Games: []ArenaGame{{}}, Now: old}))
	add := func(id, deal string, at int64, change func(*Match)) {
		m := sample(id)
		m.Deal.ID, m.UpdatedAt, m.BesideID = deal, at, ""
		change(m)
		must(t, s.Save(t.Context(), Change{After: m}))
	}
	plain := func(*Match) {}
	for i := range 2*pruneBatch + 1 {
		add(fmt.Sprint("old", i), fmt.Sprint("deal", i), old, plain)
	}
	add("recent", "a", recent, func(m *Match) { m.BesideID = "beside" })
	add("rival", "a", old, func(m *Match) { m.Origin.Kind = "exhibition" })
	add("beside", "b", old, plain)
	add("student", "c", old, func(m *Match) { m.ClassID = "class" })
	add("homework", "c", old, plain)
	add("shown", "d", old, func(m *Match) { m.Origin = Origin{Kind: "arena", ID: "going"} })
	add("forgotten", "e", old, func(m *Match) { m.Origin = Origin{Kind: "arena", ID: "old"} })

	must(t, s.Prune(t.Context(), time.UnixMilli(cut)))
	const kept = "beside recent rival shown student"
	for query, want := range map[string]string{
		"id FROM matches": kept, "DISTINCT match_id FROM seats": kept, "match_id FROM moves": kept, "id FROM deals": "a b c d",
		"id FROM arena_runs": "going new", "run_id FROM arena_blocks": "", "run_id FROM arena_games": "",
	} {
		got, err := list(t.Context(), s.readers, itself[string], "SELECT "+query)
		if slices.Sort(got); err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s gives %q, %v; want %q", query, got, err, want)
		}
	}
}

func TestPruningKeepsAPlayerForTwoYears(t *testing.T) {
	where := storetest.New(t)
	s := open(t, where)
	for player, idle := range map[string]time.Duration{"away": playerLife - time.Hour, "gone": playerLife + time.Hour} {
		must(t, s.SaveItems(t.Context(), player, []Item{{Name: "bot.nim", Value: "null", Revision: 1}}))
		_, err := storetest.SQL(t, where).Exec(`UPDATE players SET active_at = $2 WHERE id = $1`, player, time.Now().Add(-idle).UnixMilli())
		must(t, err)
	}
	must(t, s.Prune(t.Context(), time.Now()))
	if got, err := list(t.Context(), s.readers, itself[string], `SELECT player FROM saved`); err != nil || !slices.Equal(got, []string{"away"}) {
		t.Errorf("got %q, %v", got, err)
	}
}
