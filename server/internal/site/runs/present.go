package runs

import (
	"fmt"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/boards"
	"tiltyard/templates/layout"
	pages "tiltyard/templates/runs"
)

// arenaFew is the most entrants that a page has room to show everything of at once.
const arenaFew = 6

// arenaNames says what to call each entrant. The values of a sweep go by their value alone.
func arenaNames(run arena.Run) []string {
	names := make([]string, len(run.Entrants))
	for i, e := range run.Entrants {
		if names[i] = e.Name; e.Strategy != "" {
			names[i] = frame.StrategyTitle(run.Game, e.Strategy) + strings.TrimPrefix(e.Name, e.Strategy)
		}
	}
	sweep, _ := run.Sweep()
	for _, stop := range sweep.Stops {
		names[stop.Entrant] = fmt.Sprintf("%s\u00a0=\u00a0%d", sweep.Option, stop.Value)
	}
	return names
}

func arenaHeading(run arena.Run) pages.ArenaHeading {
	h := pages.ArenaHeading{
		ID: run.ID, Board: catalog.Board(run.Game.ID), State: strings.TrimSuffix(request.Sentence(run.State), "."),
		Done: run.Done, Planned: run.Seeds.Len(), Running: run.State == arena.Running,
	}
	names := arenaNames(run)
	last := len(names) - 1
	switch sweep, swept := run.Sweep(); {
	case swept:
		h.Title = fmt.Sprintf("%s, %s from %d to %d",
			frame.StrategyTitle(run.Game, sweep.Strategy), sweep.Option, sweep.Stops[0].Value, sweep.Stops[len(sweep.Stops)-1].Value)
	case last == 0:
		h.Title = names[0]
	case last < 4:
		h.Title = strings.Join(names[:last], ", ") + " and " + names[last]
	default:
		h.Title = fmt.Sprintf("%s, %s and %d more", names[0], names[1], last-1)
	}
	var table []string
	for _, field := range run.Game.Fields {
		if text := run.Params.Text(field.Name); text != "" && text != "false" {
			table = append(table, fmt.Sprintf("%s %.40s", field.Name, text))
		}
	}
	if preset, ok := arenaPreset(run.Game, run.Params); ok {
		table = []string{preset.Title}
	}
	h.About = strings.Join(append(table, fmt.Sprintf("seeds %.60s", run.Seeds), layout.Ago(time.Since(run.Created))), " · ")
	return h
}

// arenaReport turns a run's statistics into its page.
type arenaReport struct {
	arena.Summary
	run     arena.Run
	names   []string
	ranking []int
}

func newArenaReport(run arena.Run, summary arena.Summary) arenaReport {
	return arenaReport{summary, run, arenaNames(run), summary.Ranking()}
}

func (r arenaReport) page() pages.ArenaRun {
	page := pages.ArenaRun{
		ArenaHeading: arenaHeading(r.run), Finding: r.finding(), Again: arenaFormFor(r.run), Duel: r.run.Duel(),
		Crowded: len(r.ranking) > arenaFew,
		Measure: map[string]string{arena.MeanScore: "Mean score", arena.WinRate: "Win rate"}[r.Measure],
	}
	if r.Playouts > 0 {
		page.About += fmt.Sprintf(" · %s playouts a game", boards.Number(r.Playouts))
	} else {
		page.About += fmt.Sprintf(" · %v a game", r.run.Budget.Time)
	}
	if r.Problem != "" {
		page.Problem = request.Sentence("the run could not go on: " + r.Problem)
	}
	if r.Done == 0 {
		return page
	}
	scale := r.scale(r.ranking)
	page.Axis, page.Sweep = r.ticks(scale), r.sweep(page.Measure)
	page.Bins, page.BinsAbout = r.binAxis()
	for _, i := range r.ranking {
		e := r.Entrants[i]
		row := pages.ArenaRow{
			Index: i, Name: r.names[i], Value: r.Value(e.Mean), Between: arena.Between(e.Interval, r.Value),
			Span: scale.span(e), Against: make([]pages.ArenaCell, len(r.ranking)), Bars: r.bars(i),
		}
		if e.Verdicts[arena.Accepted] < e.Games {
			row.Faults = e.Tally()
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
		row.Folded = page.Crowded && len(page.Entrants) >= arenaFew/2 && e.Strategy != ""
		page.Entrants = append(page.Entrants, row)
	}
	return page
}

// finding is the result in a sentence or two.
func (r arenaReport) finding() string {
	first := r.ranking[0]
	best := r.Entrants[first]
	switch {
	case r.Done == 0 && r.State == arena.Running:
		return "The first games are under way."
	case r.Done == 0:
		return "It ended before any seed was played."
	case len(r.ranking) == 1 && r.Measure == arena.WinRate:
		return fmt.Sprintf("%s wins %s of its games.", r.names[first], r.Value(best.Mean))
	case len(r.ranking) == 1:
		return fmt.Sprintf("%s scores %s on average.", r.names[first], r.Value(best.Mean))
	}
	var near []string
	for _, other := range r.ranking[1:] {
		if pair := r.Pair(first, other); !pair.Significant || pair.Difference < 0 {
			near = append(near, r.names[other])
		}
	}
	lead := fmt.Sprintf("%s leads with %s", r.names[first], r.Value(best.Mean))
	if sweep, ok := r.run.Sweep(); ok && len(sweep.Stops) == len(r.ranking) {
		lead = fmt.Sprintf("The peak is %s, at %s", r.Value(best.Mean), r.names[first])
	}
	switch second := r.ranking[1]; {
	case r.Entrants[second].Total == best.Total && math.Abs(r.Entrants[second].Mean-best.Mean) < 1e-9:
		return fmt.Sprintf("%s and %s are level at %s.", r.names[first], r.names[second], r.Value(best.Mean))
	case len(near) == 0:
		return lead + ", and that is more than luck."
	case len(near) > 2:
		return fmt.Sprintf("%s, but its lead over %d others may be luck.", lead, len(near))
	}
	return fmt.Sprintf("%s, but its lead over %s may be luck.", lead, strings.Join(near, " and "))
}

func (r arenaReport) cell(p arena.Pair) pages.ArenaCell {
	cell := pages.ArenaCell{
		Value:  r.Change(p.Difference),
		Detail: boards.Number(p.Ahead) + " · " + boards.Number(p.Level) + " · " + boards.Number(p.Behind),
	}
	if r.run.Duel() && r.Measure == arena.WinRate {
		cell.Value = r.Value(p.Means[0])
	}
	verdict := "Not significant"
	switch {
	case p.Significant && p.Difference > 0:
		cell.Lead, verdict = 1, "Significantly ahead"
	case p.Significant:
		cell.Lead, verdict = -1, "Significantly behind"
	}
	cell.Test = fmt.Sprintf("%s, %s. The difference's 95%% interval: %s. Ahead on %d seeds, level on %d and behind on %d.",
		verdict, p.Chance(), arena.Between(p.Interval, r.Change), p.Ahead, p.Level, p.Behind)
	return cell
}

func (r arenaReport) setback(entrant int, s arena.Setback) pages.ArenaSetback {
	nameOf := func(name string) string {
		return r.names[slices.IndexFunc(r.Entrants, func(e arena.Standing) bool { return e.Name == name })]
	}
	shown := pages.ArenaSetback{Seed: fmt.Sprint(s.Seed), Result: r.OwnResult(s)}
	shown.Query = url.Values{"seed": {shown.Seed}}
	switch {
	case s.Verdict != arena.Accepted:
		shown.Detail = strings.TrimSuffix(s.Verdict+": "+s.Detail, ": ")
	case s.Better != "":
		shown.Detail = fmt.Sprintf("%s in its place: %s", nameOf(s.Better), r.Result(int64(s.BetterScore)))
	case r.run.Duel():
		shown.Detail = nameOf(s.Opponent) + " did no better in its place"
	case len(r.Entrants) > 1:
		shown.Detail = "Nobody did better in its place"
	}
	if r.run.Duel() {
		shown.Detail = fmt.Sprintf("%s against %s. %s", r.run.Game.Seats[s.Seat], nameOf(s.Opponent), shown.Detail)
	}
	for _, lineup := range s.Replays {
		shown.Query.Add("lineup", strconv.Itoa(lineup))
	}
	switch {
	case len(s.Replays) == 2:
		shown.Action = "Side by side"
	case len(s.Replays) == 1 && r.run.Lineups()[s.Replays[0]][s.Seat] == entrant:
		shown.Action = "Replay"
	case len(s.Replays) == 1:
		shown.Action = "The better game"
	}
	return shown
}
