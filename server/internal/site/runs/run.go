package runs

import (
	"context"
	"net/http"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/layout"
	pages "tiltyard/templates/runs"
)

func (s *server) runPage(w http.ResponseWriter, r *http.Request) error {
	return s.writeRun(w, r, pages.RunPage)
}

func (s *server) results(w http.ResponseWriter, r *http.Request) error {
	return s.writeRun(w, r, pages.Results)
}

func (s *server) writeRun(w http.ResponseWriter, r *http.Request, draw func(layout.Site, pages.Run) templ.Component) error {
	run, summary, err := s.summary(r)
	if err != nil {
		return err
	}
	chosen, report := readChoice(r.URL.Query(), run), newReport(run, summary)
	comparison, baseline, err := s.compare(r.Context(), run, chosen.against)
	if err != nil {
		return err
	}
	page := report.page()
	if comparison != nil {
		page.Against = comparisonCard(run, comparison, chosen)
	}
	if page.Seeds, err = s.seeds(r.Context(), report, chosen, baseline); err != nil {
		return err
	}
	if err := s.addVersions(r, &page, run, comparison, baseline); err != nil {
		return err
	}
	page.MayCancel = page.Running && run.OwnedBy(request.VisitorToken(r))
	return request.WritePage(w, r, http.StatusOK, draw(s.Paths, page))
}

// seeds makes the table of seeds. The first entrant's are beside the baseline's, if there is one.
func (s *server) seeds(ctx context.Context, r report, chosen choice, baseline *arena.Results) (*pages.SeedTable, error) {
	if r.Done == 0 {
		return nil, nil
	}
	own, err := s.Arena.Results(ctx, r.run, chosen.entrant)
	if err != nil {
		return nil, err
	}
	if baseline != nil && chosen.entrant == 0 {
		return r.seedTable(chosen, own, baseline), nil
	}
	rival, ok := r.rival(chosen.entrant)
	if !ok {
		return r.seedTable(chosen, own, nil), nil
	}
	other, err := s.Arena.Results(ctx, r.run, rival)
	if err != nil {
		return nil, err
	}
	table := r.seedTable(chosen, own, &other)
	table.Rival = strconv.Itoa(rival)
	return table, nil
}

// openSeed sends the browser to a row of that table: an entrant's game, beside its rival's or the baseline's.
func (s *server) openSeed(w http.ResponseWriter, r *http.Request) error {
	run, err := s.Arena.Get(r.Context(), runID(r))
	if err != nil {
		return err
	}
	seed, err := match.ParseSeed(r.FormValue("seed"))
	if err != nil {
		return err
	}
	chosen := readChoice(r.Form, run)
	var other arena.Side
	if rival, err := strconv.Atoi(r.FormValue("rival")); err == nil && rival >= 0 && rival < len(run.Entrants) && !run.Duel() {
		other = arena.Side{Run: &run, Entrant: rival}
	} else if chosen.entrant == 0 {
		if other.Run, err = s.Arena.Baseline(r.Context(), run, chosen.against); err != nil {
			return err
		}
	}
	ids, err := s.Arena.ReplayBeside(r.Context(), uint64(seed), arena.Side{Run: &run, Entrant: chosen.entrant}, other)
	if err != nil {
		return err
	}
	return s.Redirect(w, r, "/m/"+strings.Join(ids, "/beside/"))
}

func (s *server) cancel(w http.ResponseWriter, r *http.Request) error {
	err := s.Arena.Cancel(r.Context(), runID(r), request.VisitorToken(r))
	if err != nil {
		return err
	}
	return s.Redirect(w, r, "/arena/"+runID(r))
}

// replay sends the browser to one of a run's games, or to two on one seed side by side.
func (s *server) replay(w http.ResponseWriter, r *http.Request) error {
	run, err := s.Arena.Get(r.Context(), runID(r))
	if err != nil {
		return err
	}
	query := r.URL.Query()
	seed, err := match.ParseSeed(query.Get("seed"))
	if err != nil {
		return err
	}
	var ids []string
	for _, text := range query["lineup"] {
		lineup, err := strconv.Atoi(text)
		if err != nil || len(ids) == 2 {
			return request.ErrNoSuchPage
		}
		id, err := s.Arena.Replay(r.Context(), run, uint64(seed), lineup)
		if err != nil {
			return err
		}
		ids = append(ids, id)
	}
	if ids == nil {
		return request.ErrNoSuchPage
	}
	return s.Redirect(w, r, "/m/"+strings.Join(ids, "/beside/"))
}
