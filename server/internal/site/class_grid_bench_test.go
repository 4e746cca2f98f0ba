package site

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/store/storetest"
)

// fullYear stores a class of 200 in which everybody has answered all of 400 puzzles: 200 rounds, and 20 sets of homework.
func fullYear(tb testing.TB, path string) *store.Class {
	tb.Helper()
	c := &store.Class{ID: match.NewID(), Code: "CDFHJK", Name: "7B", Language: "en", Revision: 1, Settings: `{"joined":200}`, ActiveAt: 1 << 42}
	c.Teachers = []string{match.Bearer("teacher").Key()}
	for id := 1; id <= 200; id++ {
		c.Students = append(c.Students, store.Student{ID: id, Name: fmt.Sprint("Student ", id), Holder: match.Bearer(fmt.Sprint(id)).Key()})
	}
	random := rand.New(rand.NewPCG(1, 2))
	puzzle := func() *store.Activity {
		return &store.Activity{Kind: "puzzle", Game: "nim", Setup: fmt.Sprintf(`{"deal":"d","seed":"1","level":%d}`, 1+random.IntN(3))}
	}
	for round := 1; round <= 200; round++ {
		if c.Assign(&store.Assignment{Number: round, Ended: true, Concluded: true}, puzzle()); round%10 == 0 {
			var tasks []*store.Activity
			for range 10 {
				tasks = append(tasks, puzzle())
			}
			c.Assign(&store.Assignment{Deadline: 1000, Zone: "Europe/Bratislava"}, tasks...)
		}
	}
	for i := range c.Attempts {
		for _, s := range c.Students {
			c.Attempts[i] = append(c.Attempts[i], store.Attempt{
				Student: s.ID, Answer: "1 1", Finish: []string{"right", "right", "wrong"}[random.IntN(3)], Hinted: random.IntN(9) == 0,
			})
		}
	}
	db, err := store.Open(tb.Context(), path)
	must(tb, err)
	must(tb, db.SaveClass(tb.Context(), nil, c))
	must(tb, db.Close())
	return c
}

// BenchmarkGrid opens the grid of a full class at the end of a year, over HTTP and with gzip. Each is the first request
// to a server that has just started, so it includes loading the class.
func BenchmarkGrid(b *testing.B) {
	path := storetest.New(b)
	code := fullYear(b, path).Code
	open := func(b *testing.B, c client) {
		page := c.send("GET /class/"+code+"/progress", "", "", "Cookie", "tiltyard=teacher")
		if cells := strings.Count(page.body, "<td><a "); page.StatusCode != http.StatusOK || cells < 12_000 || !strings.Contains(page.body, "/400<") {
			b.Fatalf("got %d with %d cells", page.StatusCode, cells)
		}
	}
	for b.Loop() {
		b.StopTimer()
		run := &cleanups{TB: b}
		c := clientOn(run, path)
		b.StartTimer()
		open(b, c)
		b.StopTimer()
		run.now()
		b.StartTimer()
	}
}

// cleanups lets a benchmark stop each of its servers before it starts the next.
type cleanups struct {
	testing.TB
	waiting []func()
}

func (c *cleanups) Cleanup(f func()) { c.waiting = append(c.waiting, f) }

func (c *cleanups) now() {
	for _, f := range slices.Backward(c.waiting) {
		f()
	}
}
