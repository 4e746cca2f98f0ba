package matches

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"tiltyard/games/play"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/frame"
	"tiltyard/templates/boards"
	pages "tiltyard/templates/matches"
)

// standingsOf ranks one seat's result among those of the strategies. A strategy has two rows only if it played two
// different games, and a note then says so.
func (s *server) standingsOf(ctx context.Context, v match.View, c match.Comparison) pages.Comparison {
	table := pages.Comparison{ID: v.ID, Caption: "Each strategy met the same luck."}
	if c.Against != "" {
		table.Caption = fmt.Sprintf("%s: each strategy took this seat against %s.", v.Game.Seats[c.Seat], frame.StrategyTitle(v.Game, c.Against))
	}
	type entry struct {
		match.Standing
		name string
	}
	own := v.Seats[c.Seat].Strategy
	all := []entry{{match.Standing{Scores: match.Exact(v.Scores), Ending: v.Ending}, frame.Names(v)[c.Seat].String()}}
	if c.Rival != nil {
		all = append(all, entry{*c.Rival, frame.StrategyTitle(v.Game, c.Rival.Strategy).String() + ", as the rival"})
	}
	for _, standing := range c.Standings {
		title := frame.StrategyTitle(v.Game, standing.Strategy).String()
		if c.Rival != nil && c.Rival.Strategy == standing.Strategy {
			table.Notes = append(table.Notes, fmt.Sprintf("%s played this deal twice. As the rival it thought against a clock, "+
				"and for this table it had %s playouts.", title, boards.Number(c.Playouts)))
		}
		if standing.Strategy == own {
			if all[0].name = title + ", in this match"; standing.Same {
				continue
			}
			table.Notes = append(table.Notes, s.playedTwice(ctx, v, title, c.Playouts))
		}
		all = append(all, entry{standing, title})
	}
	slices.SortStableFunc(all, func(a, b entry) int { return cmp.Compare(b.Scores[c.Seat], a.Scores[c.Seat]) })
	for _, e := range all {
		score := e.Scores[c.Seat]
		row := pages.Standing{
			Name: e.name, ID: e.ID, Result: frame.Result(v.Game, e.Ending, score).String(), Share: float64(score) / float64(max(1, all[0].Scores[c.Seat])),
		}
		if e.ID == "" && v.Ending == match.Resigned && v.Resigner != c.Seat {
			row.Result = "won"
		} else if e.ID == "" && v.Ending == match.Resigned && own != "" {
			row.Result = frame.FaultResult(play.Fault(v.Fault)).String()
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// playedTwice says why a strategy's game in a match is not the one that it played for the comparison.
func (s *server) playedTwice(ctx context.Context, v match.View, title string, playouts int64) string {
	unknown := fmt.Sprintf("%s played this deal twice, in this match and again for this table, and the two games differ.", title)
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
		return fmt.Sprintf("%s played this deal twice. In this match it thought against a clock, and for this table it had %s playouts.",
			title, boards.Number(playouts))
	}
	return fmt.Sprintf("%s played this deal twice, with a budget of %s playouts for this table and of %s in this match.",
		title, boards.Number(playouts), boards.Number(had))
}
