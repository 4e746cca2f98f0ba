package runs

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/layout"
	pages "tiltyard/templates/runs"
)

func (s *server) arenaRunPage(w http.ResponseWriter, r *http.Request) error {
	return s.writeArenaRun(w, r, pages.ArenaRunPage)
}

func (s *server) arenaResults(w http.ResponseWriter, r *http.Request) error {
	return s.writeArenaRun(w, r, pages.ArenaResults)
}

func (s *server) writeArenaRun(w http.ResponseWriter, r *http.Request, draw func(layout.Site, pages.ArenaRun) templ.Component) error {
	run, summary, err := s.arenaSummary(r)
	if err != nil {
		return err
	}
	page := newArenaReport(run, summary).page()
	page.MayCancel = page.Running && run.OwnedBy(request.VisitorToken(r))
	return request.WritePage(w, r, http.StatusOK, draw(s.Paths, page))
}

func (s *server) arenaCancel(w http.ResponseWriter, r *http.Request) error {
	err := s.Arena.Cancel(r.Context(), arenaRunID(r), request.VisitorToken(r))
	if err != nil {
		return err
	}
	return s.Redirect(w, r, "/arena/"+arenaRunID(r))
}

// arenaReplay sends the browser to one of a run's games, or to two on one seed side by side.
func (s *server) arenaReplay(w http.ResponseWriter, r *http.Request) error {
	run, err := s.Arena.Get(r.Context(), arenaRunID(r))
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
