package runs

import (
	"fmt"
	"math"
	"net/url"
	"slices"
	"strconv"

	"tiltyard/games/text"
	"tiltyard/server/internal/arena"
	pages "tiltyard/templates/runs"
)

// fewEntrants is the most entrants that a page has room to show everything of at once.
const fewEntrants = 6

// report turns a run's statistics into its page.
type report struct {
	arena.Summary
	run     arena.Run
	names   []text.Message
	ranking []int
}

func newReport(run arena.Run, summary arena.Summary) report {
	return report{summary, run, entrantNames(run), summary.Ranking()}
}

func (r report) page() pages.Run {
	page := pages.Run{
		Heading: heading(r.run), Finding: r.finding(), Again: formFor(r.run), Duel: r.run.Duel(),
		Crowded: len(r.ranking) > fewEntrants,
		Measure: measureOf(r.run),
	}
	switch {
	case !slices.ContainsFunc(r.run.Entrants, func(e arena.Entrant) bool { return e.Strategy != "" }):
	case r.Playouts > 0:
		page.Facts = append(page.Facts, messages.Get("fact.playouts", "count", r.Playouts))
	default:
		page.Facts = append(page.Facts, messages.Get("fact.time", "time", r.run.Budget.Time))
	}
	if r.Problem != "" {
		page.Problem = messages.Get("problem", "problem", r.ProblemText)
	}
	if r.run.FromCommand() && r.State == arena.Stopped {
		page.Resume = messages.Get("resume")
	}
	if r.Done == 0 {
		return page
	}
	scale := r.scale(r.ranking)
	page.Axis, page.Sweep = scale.ticks(r.Measure == arena.WinRate), r.sweep(page.Measure)
	page.Bins, page.BinsAbout = r.binAxis()
	for _, i := range r.ranking {
		e := r.Entrants[i]
		row := pages.Row{
			Index: i, Name: r.names[i], Value: r.Value(e.Mean), Between: arena.Between(e.Interval, r.Value),
			Span: scale.span(estimateOf(e)), Against: make([]pages.Cell, len(r.ranking)), Bars: r.bars(i),
		}
		if e.Verdicts[arena.Accepted] < e.Games {
			row.Faults = e.Tally()
		}
		if t := e.Time; t != nil {
			row.Time = messages.Get("time", "mean", t.MeanMS, "slowest", t.SlowestMS, "seed", arena.SeedName(t.SlowestSeed, t.SlowestInput), "limit", t.LimitMS)
			row.Slow = arena.NearLimit(t.SlowestMS, t.LimitMS)
		}
		for column, j := range r.ranking {
			if i != j {
				row.Against[column] = r.cell(r.Pair(i, j))
			}
		}
		for _, setback := range e.Worst {
			row.Worst = append(row.Worst, r.setback(i, setback))
		}
		if e.Strategy == "" && r.run.FromCommand() {
			row.Alias = r.run.Alias(i)
		}
		row.Folded = page.Crowded && len(page.Entrants) >= fewEntrants/2 && e.Strategy != ""
		page.Entrants = append(page.Entrants, row)
	}
	return page
}

func measureOf(run arena.Run) text.Message {
	if run.Game.Points {
		return messages.Get("measure.score")
	}
	return messages.Get("measure.win-rate")
}

// rival is the entrant whose seeds are listed beside another's where there is no earlier run: the best of the rest.
// A duel has none, since there the others are its opponents.
func (r report) rival(entrant int) (int, bool) {
	i := slices.IndexFunc(r.ranking, func(other int) bool { return other != entrant })
	if i < 0 || r.run.Duel() {
		return 0, false
	}
	return r.ranking[i], true
}

// finding is the result in a sentence or two.
func (r report) finding() text.Message {
	first := r.ranking[0]
	best := r.Entrants[first]
	name, value := r.names[first], r.Value(best.Mean)
	switch {
	case r.Done == 0 && r.State == arena.Running:
		return messages.Get("finding.under-way")
	case r.Done == 0:
		return messages.Get("finding.none")
	case len(r.ranking) == 1 && r.Measure == arena.WinRate:
		return messages.Get("finding.wins", "name", name, "value", value)
	case len(r.ranking) == 1:
		return messages.Get("finding.scores", "name", name, "value", value)
	}
	var near []text.Message
	for _, other := range r.ranking[1:] {
		if pair := r.Pair(first, other); !pair.Significant || pair.Difference < 0 {
			near = append(near, r.names[other])
		}
	}
	lead := "leader"
	if sweep, ok := r.run.Sweep(); ok && len(sweep.Stops) == len(r.ranking) {
		lead = "peak"
	}
	switch second := r.ranking[1]; {
	case r.Entrants[second].Total == best.Total && math.Abs(r.Entrants[second].Mean-best.Mean) < 1e-9:
		return messages.Get("finding.level", "first", name, "second", r.names[second], "value", value)
	case len(near) == 0:
		return messages.Get("finding.clear."+lead, "name", name, "value", value)
	case len(near) > 2:
		return messages.Get("finding.near-many."+lead, "name", name, "value", value, "count", len(near))
	}
	return messages.Get("finding.near."+lead, "name", name, "value", value, "others", text.List(near))
}

func (r report) cell(p arena.Pair) pages.Cell {
	cell := pages.Cell{Value: r.Change(p.Difference), Seeds: [3]int{p.Ahead, p.Level, p.Behind}}
	if r.run.Duel() && r.Measure == arena.WinRate {
		cell.Value = r.Value(p.Means[0])
	}
	test := messages.Get("pair.unclear", "chance", p.Chance())
	switch {
	case p.Significant && p.Difference > 0:
		cell.Lead, test = 1, messages.Get("pair.ahead", "chance", p.Chance())
	case p.Significant:
		cell.Lead, test = -1, messages.Get("pair.behind", "chance", p.Chance())
	}
	cell.Test = text.Join(test, messages.Get("pair.interval", "interval", arena.Between(p.Interval, r.Change)),
		messages.Get("pair.seeds", "count", p.Ahead, "level", p.Level, "behind", p.Behind))
	return cell
}

func (r report) setback(entrant int, s arena.Setback) pages.Setback {
	nameOf := func(name string) text.Message {
		return r.names[slices.IndexFunc(r.Entrants, func(e arena.Performance) bool { return e.Name == name })]
	}
	shown := pages.Setback{Seed: fmt.Sprint(s.Seed), Name: arena.SeedName(s.Seed, s.Input), Result: r.OwnScore(s)}
	shown.Query = url.Values{"seed": {shown.Seed}}
	switch {
	case s.Verdict != arena.Accepted:
		shown.Detail = s.Explanation()
	case s.Better != "":
		shown.Detail = messages.Get("worst.better", "name", nameOf(s.Better), "result", r.Score(int64(s.BetterScore)))
	case r.run.Duel():
		shown.Detail = messages.Get("worst.no-better", "name", nameOf(s.Opponent))
	case len(r.Entrants) > 1:
		shown.Detail = messages.Get("worst.nobody-better")
	}
	if r.run.Duel() {
		shown.Detail = text.Join(messages.Get("worst.seat", "seat", r.run.Game.SeatText(s.Seat), "opponent", nameOf(s.Opponent)), shown.Detail)
	}
	for _, lineup := range s.Replays {
		shown.Query.Add("lineup", strconv.Itoa(lineup))
	}
	switch {
	case len(s.Replays) == 2:
		shown.Action = messages.Get("worst.open-both")
	case len(s.Replays) == 1 && r.run.Lineups()[s.Replays[0]][s.Seat] == entrant:
		shown.Action = messages.Get("worst.open-own")
	case len(s.Replays) == 1:
		shown.Action = messages.Get("worst.open-better")
	}
	return shown
}
