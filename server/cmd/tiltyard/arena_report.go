package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/url"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
)

// arenaReport is all that is said of a run at its end.
type arenaReport struct {
	arenaText
	arena.Summary
	plan     arena.Plan
	db       *store.Store // nil if it is not stored
	versions *arena.History
	unpaired string // why it is paired with none of the earlier versions
	// unchanged names the program's file, if it is the same as in the run that it is paired with
	unchanged string
}

// addStored adds the links of a stored run, and its place in its history.
func (t *arenaReport) addStored(ctx context.Context, site *url.URL) (err error) {
	if t.URL = site.String() + "/arena/" + t.ID; !t.plan.IsVersion() {
		return nil
	}
	if t.versions, err = historyOf(ctx, t.db, t.plan.Game, t.ID); err != nil || t.versions == nil {
		return err
	}
	t.Behind = t.versions.Behind(t.ID, t.Against)
	t.HistoryURL, err = historyURL(ctx, t.db, site, t.plan.Game)
	return err
}

// versionsShown is how much of its history follows a run.
const versionsShown = 8

// print ends on the comparison, which is what stays on a terminal's screen.
func (t *arenaReport) print(w io.Writer) error {
	t.heading()
	if t.Done > 0 {
		t.entrants()
		t.pairs()
		t.worst()
	}
	if t.versions != nil && len(t.versions.Versions) > 1 {
		t.history(*t.versions, versionsShown)
	}
	t.comparison()
	if t.ID != "" {
		t.row()
		t.row(fmt.Sprintf("Stored in %s. With a server on that database, the charts and replays are at\n%s", t.db, t.URL))
	}
	if t.HistoryURL != "" {
		t.row("and this link shows all your runs:\n" + t.HistoryURL)
	}
	return t.arenaText.print(w)
}

func describeGame(p arena.Plan) string {
	params, _ := p.Params.MarshalJSON() // they were read from JSON
	return fmt.Sprintf("%s %s", p.Game.ID, params)
}

func describeSeed(seed match.Seed, input string) string {
	return cmp.Or(input, fmt.Sprint("seed ", seed))
}

func (t *arenaReport) heading() {
	deals, budget := "seeds "+t.plan.Seeds.Short(), ""
	if inputs := t.plan.Inputs; inputs != nil {
		deals = "inputs " + strings.Join(slices.Compact([]string{inputs[0].Name, inputs[len(inputs)-1].Name}), " to ")
	}
	switch {
	case !slices.ContainsFunc(t.plan.Entrants, func(e arena.Entrant) bool { return e.Strategy != "" }):
	case t.Playouts == 0:
		budget = fmt.Sprintf(", with %s a game for each strategy", t.plan.Budget.Time)
	default:
		budget = fmt.Sprintf(", with %d playouts a game for each strategy", t.Playouts)
	}
	t.row(fmt.Sprintf("%s, %s: %d of %d played%s", describeGame(t.plan), deals, t.Done, t.Planned, budget))
	if t.Name == "" {
		return
	}
	label := t.Name
	if t.Commit != "" {
		label += ", at commit " + t.ShortCommit()
	}
	t.row(strings.TrimSuffix(label+": "+t.Note, ": "))
}

func measureHeading(game *games.Game) string {
	if game.Points {
		return "mean score"
	}
	return "win rate"
}

func (t *arenaReport) entrants() {
	t.row()
	heading := []string{"entrant", measureHeading(t.plan.Game), "95% interval", "verdicts"}
	if t.plan.HasProgram() {
		heading = append(heading, "mean time", "slowest")
	}
	t.row(heading...)
	for _, i := range t.Ranking() {
		e := t.Entrants[i]
		cells := []string{e.Name, t.Value(e.Mean).String(), arena.Between(e.Interval, t.Value).String(), e.Tally().String(), "", ""}
		if time := e.Time; time != nil {
			cells[4], cells[5] = arena.Milliseconds(time.MeanMS).String(), fmt.Sprintf("%s, on %s", time.Slowest(), describeSeed(time.SlowestSeed, time.SlowestInput))
			if arena.NearLimit(time.SlowestMS, time.LimitMS) && time.SlowestMS < time.LimitMS {
				cells[5] += ": close to the limit"
			}
		}
		t.row(cells[:len(heading)]...)
	}
}

func (t *arenaReport) comparison() {
	if t.unpaired != "" {
		t.row()
		t.row(t.unpaired)
	}
	if c := t.Against; c != nil {
		t.changes("largest gains", c, c.Gains)
		t.changes("largest losses", c, c.Losses)
		t.row()
		if len(t.Entrants) > 1 {
			t.row(t.Entrants[0].Name + ":")
		}
		t.row(strings.TrimSpace(c.Mark() + " " + c.Finding().String()))
		for _, sentence := range c.Evidence() {
			t.row(sentence.String())
		}
		if t.unchanged != "" {
			t.row(fmt.Sprintf("%s has not changed since %s.", t.unchanged, c.Name))
		}
	}
	if c := t.Behind; c != nil {
		t.row()
		t.row("An earlier run did better. " + c.Finding().String())
	}
}

func (t *arenaReport) changes(title string, c *arena.Comparison, changes []arena.SeedChange) {
	if len(changes) == 0 {
		return
	}
	t.row()
	t.row(title, "now", c.Name, "change")
	for _, s := range changes {
		t.row("  "+describeSeed(s.Seed, s.Input), c.SeedScore(s.Score).String(), c.SeedScore(s.Was).String(), c.SeedChange(s.Change).String())
	}
}

// allPairsUpTo is the most entrants whose every pair is printed. More are only held against the leader.
const allPairsUpTo = 5

func (t *arenaReport) pairs() {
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

func (t *arenaReport) worst() {
	order, plan := t.Ranking(), t.plan
	for rank, i := range order {
		e := t.Entrants[i]
		if len(e.Worst) == 0 || len(order) > allPairsUpTo && rank > 0 && e.Strategy != "" {
			continue
		}
		t.row()
		t.row("worst seeds of " + e.Name)
		for _, s := range e.Worst {
			cells := []string{"  " + arena.SeedName(s.Seed, s.Input), t.OwnScore(s).String()}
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

// stderr shows what a program wrote there in its worst game with each verdict. More would bury the rest of the report.
func (t *arenaReport) stderr(e arena.Performance) {
	for i, s := range e.Worst {
		if s.Stderr == "" || slices.ContainsFunc(e.Worst[:i], func(shown arena.Setback) bool { return shown.Stderr != "" && shown.Verdict == s.Verdict }) {
			continue
		}
		t.row()
		t.row("the end of its stderr on " + describeSeed(s.Seed, s.Input))
		t.row(strings.TrimSuffix(s.Stderr, "\n"))
	}
}
