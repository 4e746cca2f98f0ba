package runs

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"tiltyard/games/text"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/frame"
	"tiltyard/templates/layout"
	pages "tiltyard/templates/runs"
)

// entrantNames says what to call each entrant. The values of a sweep go by their value alone.
func entrantNames(run arena.Run) []text.Message {
	names := make([]text.Message, len(run.Entrants))
	for i, e := range run.Entrants {
		switch {
		case e.Strategy != "":
			names[i] = messages.Get("name.strategy", "title", frame.StrategyTitle(run.Game, e.Strategy), "copy", strings.TrimPrefix(e.Name, e.Strategy))
		case run.FromCommand():
			names[i] = text.Of(e.Name)
		default: // the only other way in is the editor
			names[i] = frame.StrategyTitle(run.Game, match.ProgramName(match.EditorBot))
		}
	}
	sweep, _ := run.Sweep()
	for _, stop := range sweep.Stops {
		names[stop.Entrant] = messages.Get("name.value", "option", sweep.Option, "value", strconv.Itoa(stop.Value))
	}
	return names
}

func title(run arena.Run) text.Message {
	if sweep, ok := run.Sweep(); ok {
		return messages.Get("title.sweep", "strategy", frame.StrategyTitle(run.Game, sweep.Strategy), "option", sweep.Option,
			"from", strconv.Itoa(sweep.Stops[0].Value), "to", strconv.Itoa(sweep.Stops[len(sweep.Stops)-1].Value))
	}
	names := entrantNames(run)
	if len(names) > 4 {
		return messages.Get("title.many", "first", names[0], "second", names[1], "count", len(names)-2)
	}
	return text.List(names)
}

func heading(run arena.Run) pages.Heading {
	h := pages.Heading{
		ID: run.ID, Board: catalog.Board(run.Game.ID), Title: title(run), State: messages.Get("state." + run.State),
		Done: run.Done, Planned: run.Seeds.Len(), Running: run.State == arena.Running, Game: run.Game.Variant(run.Params).Title,
	}
	if run.Name != "" {
		h.Title, h.Players = text.Of(run.Name), h.Title
	}
	h.Note, h.Commit = run.Note, run.ShortCommit()
	if h.Facts = settingFacts(run); h.Facts == nil {
		for _, field := range run.Game.Fields {
			if value := run.Params.Text(field.Name); value != "" && value != "false" {
				h.Params = append(h.Params, fmt.Sprintf("%s %.40s", field.Name, value))
			}
		}
	}
	deals := messages.Get("fact.seeds", "seeds", run.Seeds.Short())
	if run.Inputs != nil {
		deals = messages.Get("fact.inputs", "count", len(run.Inputs))
	}
	h.Facts = append(h.Facts, deals, layout.Ago(time.Since(run.Created)))
	return h
}

// settingFacts names the run's preset, if it has one.
func settingFacts(run arena.Run) []text.Message {
	if preset, ok := presetOf(run.Game, run.Params); ok {
		return []text.Message{preset.TitleText()}
	}
	return nil
}
