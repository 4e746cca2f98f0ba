package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"tiltyard/server/internal/arena"
)

// arenaProgress draws a bar on a terminal. Anywhere else it writes a line now and then, which a log can hold.
func arenaProgress(w io.Writer, seeds int) (show func(done int), end func()) {
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		bar := progressbar.NewOptions(seeds, progressbar.OptionSetWriter(w), progressbar.OptionShowCount(),
			progressbar.OptionSetDescription("seeds"), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())
		return func(done int) { _ = bar.Set(done) }, func() { _ = bar.Clear() } // a run goes on without its bar
	}
	var last time.Time
	return func(done int) {
		if done == seeds || done > 0 && time.Since(last) > 5*time.Second {
			last = time.Now()
			_, _ = fmt.Fprintf(w, "%d of %d seeds\n", done, seeds)
		}
	}, func() {}
}

// arenaText collects a report, whose paragraphs are tables with tabs between their columns.
type arenaText struct {
	arena.Summary
	lines bytes.Buffer
}

func (t *arenaText) row(cells ...string) { t.lines.WriteString(strings.Join(cells, "\t") + "\n") }

func printArena(w io.Writer, plan arena.Plan, s arena.Summary, db fmt.Stringer) error {
	params, err := s.Params.MarshalJSON()
	if err != nil {
		return err
	}
	t := &arenaText{Summary: s}
	budget := fmt.Sprintf("%d playouts", s.Playouts)
	if s.Playouts == 0 {
		budget = plan.Budget.Time.String()
	}
	t.row(fmt.Sprintf("%s %s, seeds %s: %d of %d played, with %s a game for each strategy", s.Game, params, s.Seeds, s.Done, s.Planned, budget))
	if s.Done > 0 {
		t.entrants()
		t.pairs()
		t.worst(plan)
	}
	if s.ID != "" {
		t.row()
		t.row(fmt.Sprintf("Stored in %s. With a server on that database, the charts and replays are at\n%s", db, s.URL))
	}
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	if _, err := t.lines.WriteTo(table); err != nil {
		return err
	}
	return table.Flush()
}

func (t *arenaText) entrants() {
	t.row()
	t.row("entrant", map[string]string{arena.MeanScore: "mean score", arena.WinRate: "win rate"}[t.Measure], "95% interval", "verdicts")
	for _, i := range t.Ranking() {
		e := t.Entrants[i]
		t.row(e.Name, t.Value(e.Mean).String(), arena.Between(e.Interval, t.Value).String(), e.Tally().String())
	}
}

// allPairsUpTo is the most entrants whose every pair is printed. More are only held against the leader.
const allPairsUpTo = 5

func (t *arenaText) pairs() {
	order := t.Ranking()
	if len(order) < 2 {
		return
	}
	t.row()
	t.row("pair", "paired difference", "95% interval", "seeds ahead/level/behind", "significant")
	for rank, i := range order {
		for _, j := range order[rank+1:] {
			p, answer := t.Pair(i, j), "no"
			if p.Significant {
				answer = "yes"
			}
			difference := t.Change(p.Difference).String()
			if t.Measure == arena.WinRate {
				difference += " points"
			}
			t.row(p.Names[0]+" − "+p.Names[1], difference, arena.Between(p.Interval, t.Change).String(),
				fmt.Sprintf("%d/%d/%d", p.Ahead, p.Level, p.Behind), answer+", "+p.Chance().String())
		}
		if len(order) > allPairsUpTo {
			break
		}
	}
}

func (t *arenaText) worst(plan arena.Plan) {
	order := t.Ranking()
	for rank, i := range order {
		e := t.Entrants[i]
		if len(e.Worst) == 0 || len(order) > allPairsUpTo && rank > 0 && e.Strategy != "" {
			continue
		}
		t.row()
		t.row("worst seeds of " + e.Name)
		for _, s := range e.Worst {
			cells := []string{fmt.Sprint("  ", s.Seed), t.OwnScore(s).String()}
			if plan.Duel() {
				cells[1] += fmt.Sprintf(" as %s against %s", plan.Game.Seats[s.Seat], s.Opponent)
			}
			switch {
			case s.Verdict != arena.Accepted:
				cells = append(cells, s.Explanation().AsError())
			case s.Better != "":
				cells = append(cells, fmt.Sprintf("%s in its place: %s", s.Better, t.Score(int64(s.BetterScore))))
			case plan.Duel():
				cells = append(cells, s.Opponent+" did no better in its place")
			}
			t.row(cells...)
		}
		t.stderr(e)
	}
}

// stderr shows what a program wrote there in its worst games, and each text only once.
func (t *arenaText) stderr(e arena.Performance) {
	for i, s := range e.Worst {
		if s.Stderr == "" || slices.ContainsFunc(e.Worst[:i], func(shown arena.Setback) bool { return shown.Stderr == s.Stderr }) {
			continue
		}
		t.row()
		t.row(fmt.Sprintf("the end of its stderr on seed %d", s.Seed))
		t.lines.WriteString(strings.ReplaceAll(s.Stderr, "\t", "    ")) // a tab would start a column
	}
}
