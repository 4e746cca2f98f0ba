package runs

import (
	"context"
	"fmt"
	"net/http"

	"tiltyard/games/text"
	"tiltyard/server/internal/arena"
	pages "tiltyard/templates/runs"
)

// compare pairs a run with the one that has an id, or for "" with the one that it was made against. It also returns
// the results of that one. Both are nil if there is none.
func (s *server) compare(ctx context.Context, run arena.Run, id string) (*arena.Comparison, *arena.Results, error) {
	baseline, err := s.Arena.Baseline(ctx, run, id)
	if err != nil || baseline == nil {
		return nil, nil, err
	}
	earlier, err := s.Arena.Results(ctx, *baseline, 0)
	if err != nil {
		return nil, nil, err
	}
	own, err := s.Arena.Results(ctx, run, 0)
	return own.Against(earlier), &earlier, err
}

func comparisonCard(run arena.Run, c *arena.Comparison, chosen choice) *pages.Comparison {
	card := &pages.Comparison{
		Finding: c.Finding(), Evidence: text.Join(c.Evidence()...), Mark: c.Mark(), Lead: leadOf(c),
		Opens: hasReplays(run, 0), Query: choice{against: chosen.against}.query(),
	}
	if len(run.Entrants) > 1 {
		card.Entrant = entrantNames(run)[0]
	}
	list := func(changes []arena.SeedChange) (rows []pages.SeedRow) {
		for _, s := range changes {
			rows = append(rows, pages.SeedRow{Seed: fmt.Sprint(s.Seed), Name: arena.SeedName(s.Seed, s.Input), Change: c.SeedChange(s.Change)})
		}
		return rows
	}
	card.Gains, card.Losses = list(c.Gains), list(c.Losses)
	return card
}

// leadOf is 1 for a run that is better, and -1 for one that is worse or has dropped far.
func leadOf(c *arena.Comparison) int {
	switch {
	case c.Verdict == arena.Better:
		return 1
	case c.Verdict == arena.Worse, c.BigDrop:
		return -1
	}
	return 0
}

// addVersions links a run's page to the program's other versions, for a reader who may list them. To anybody else, a
// run's link gives only that run.
func (s *server) addVersions(r *http.Request, page *pages.Run, run arena.Run, c *arena.Comparison, baseline *arena.Results) error {
	if !run.IsVersion() || page.Running {
		return nil
	}
	runs, err := s.Arena.Recent(r.Context(), readerOf(r), run.Game)
	if err != nil {
		return err
	}
	group := arena.HistoryWith(arena.Histories(runs), run.ID)
	if group == nil {
		return nil
	}
	page.HistoryQuery = historyQuery(run)
	for _, other := range group {
		if _, err := run.Pairs(other); err == nil && other.ID != run.ID {
			option := pages.Option{ID: other.ID, Title: text.Of(other.Title()), Chosen: baseline != nil && other.ID == baseline.Run.ID}
			if other.Note != "" {
				option.Title = messages.Get("against.option", "run", other.Title(), "note", fmt.Sprintf("%.40s", other.Note))
			}
			page.Others = append(page.Others, option)
		}
	}
	history, err := s.Arena.History(r.Context(), group)
	if err != nil {
		return err
	}
	if behind := history.Behind(run.ID, c); behind != nil {
		page.Behind = text.Join(messages.Get("against.behind"), behind.Finding())
	}
	return nil
}
