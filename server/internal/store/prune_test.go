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
	for player, idle := range map[string]time.Duration{"away": longGone - time.Hour, "gone": longGone + time.Hour} {
		must(t, s.SaveItems(t.Context(), player, []Item{{Name: "bot.nim", Value: "null", Revision: 1}}))
		_, err := storetest.SQL(t, where).Exec(`UPDATE players SET active_at = $2 WHERE id = $1`, player, time.Now().Add(-idle).UnixMilli())
		must(t, err)
	}
	must(t, s.Prune(t.Context(), time.Now()))
	if got, err := list(t.Context(), s.readers, itself[string], `SELECT player FROM saved`); err != nil || !slices.Equal(got, []string{"away"}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestPruningTakesOnlyWhatATeacherLeftEmptyLongAgo(t *testing.T) {
	where := storetest.New(t)
	s, longAgo := open(t, where), time.Now().Add(-longGone-time.Hour).UnixMilli()
	for id, plan := range map[string]Plan{
		"blank": {ChangedAt: longAgo}, "new": {ChangedAt: time.Now().UnixMilli()}, "titled": {ChangedAt: longAgo, Title: "Week 1"},
		"filled": {ChangedAt: longAgo, Activities: 1}, "shared": {ChangedAt: longAgo},
	} {
		plan.ID = id
		must(t, s.AddPlan(t.Context(), id+"-browser", id, plan))
	}
	must(t, s.SharePlan(t.Context(), "shared", "token"))
	for _, id := range []string{"blank", "back", "class", "linking", "left"} {
		must(t, s.AddTeacherKey(t.Context(), TeacherKey{id + "-browser", id, false}))
		must(t, s.AddTeacherKey(t.Context(), TeacherKey{id + "-link", id, true}))
	}
	must(t, s.SaveClass(t.Context(), nil, &Class{ID: "class", Teachers: []string{"class-browser", "left"}}))
	prune := func(query, want string) {
		t.Helper()
		must(t, s.Prune(t.Context(), time.Now()))
		got, err := list(t.Context(), s.readers, itself[string], query)
		if slices.Sort(got); err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s gives %q, %v; want %q", query, got, err, want)
		}
	}
	const teachers = `SELECT DISTINCT teacher FROM teacher_keys`
	prune(`SELECT id FROM plans`, "filled new shared titled")
	prune(teachers, "back blank class filled left linking new shared titled")

	must(t, s.AddPlan(t.Context(), "back-browser", "", Plan{ID: "brief", Title: "Week 1"}))
	must(t, s.Prune(t.Context(), time.Now()))
	_, err := storetest.SQL(t, where).Exec(`UPDATE teacher_keys SET empty_since = $1 WHERE empty_since > 0`, longAgo)
	must(t, err)
	must(t, s.DeletePlan(t.Context(), "brief"))
	must(t, s.AddTeacherKey(t.Context(), TeacherKey{"linking-phone", "linking", false}))
	prune(teachers, "back class filled left linking new shared titled")
	prune(`SELECT hash FROM teacher_keys WHERE is_link`, "back-link class-link left-link linking-link")
}
