package matches

import (
	"cmp"
	"context"
	"slices"

	"tiltyard/games/play"
	"tiltyard/games/text"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/frame"
	pages "tiltyard/templates/matches"
)

// comparisonOf ranks a lone player's result among those of the strategies. A strategy has two rows only if it played two
// different games, and a note then says so.
func (s *server) comparisonOf(ctx context.Context, v match.View, c match.Comparison) pages.Comparison {
	table := pages.Comparison{ID: v.ID}
	type entry struct {
		match.Showing
		name text.Message
	}
	own := v.Seats[c.Seat].Strategy
	all := []entry{{match.Showing{Scores: match.Exact(v.Scores), Ending: v.Ending}, frame.Names(v)[c.Seat]}}
	if c.Rival != nil {
		all = append(all, entry{*c.Rival, messages.Get("comparison.as-rival", "name", frame.StrategyTitle(v.Game, c.Rival.Strategy))})
	}
	for _, standing := range c.Standings {
		title := frame.StrategyTitle(v.Game, standing.Strategy)
		if c.Rival != nil && c.Rival.Strategy == standing.Strategy {
			table.Notes = append(table.Notes, messages.Get("twice.rival", "name", title, "count", c.Playouts))
		}
		if standing.Strategy == own {
			if all[0].name = messages.Get("comparison.in-match", "name", title); standing.Same {
				continue
			}
			table.Notes = append(table.Notes, s.playedTwice(ctx, v, title, c.Playouts))
		}
		all = append(all, entry{standing, title})
	}
	slices.SortStableFunc(all, func(a, b entry) int { return cmp.Compare(b.Scores[c.Seat], a.Scores[c.Seat]) })
	for _, e := range all {
		score := e.Scores[c.Seat]
		row := pages.ComparisonRow{
			Name: e.name, ID: e.ID, Result: frame.Result(v.Game, e.Ending, score), Share: float64(score) / float64(max(1, all[0].Scores[c.Seat])),
		}
		if e.ID == "" && v.Ending == match.Resigned && own != "" {
			row.Result = frame.FaultResult(play.Fault(v.Fault))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// playedTwice says why a strategy's game in a match is not the one that it played for the comparison.
func (s *server) playedTwice(ctx context.Context, v match.View, title text.Message, playouts int64) text.Message {
	unknown := messages.Get("twice.unknown", "name", title)
	if !v.Game.Chance || v.Origin.Kind == match.FromImport { // only games of chance are searched by playouts
		return unknown
	}
	var had int64
	if v.Origin.Kind == match.FromArena {
		run, err := s.Arena.Get(ctx, v.Origin.ID)
		if had = run.Budget.Playouts; err != nil || had == playouts { // the run has been deleted, or is another release's
			return unknown
		}
	}
	if had == 0 {
		return messages.Get("twice.clock", "name", title, "count", playouts)
	}
	return messages.Get("twice.budgets", "name", title, "count", playouts, "had", had)
}
