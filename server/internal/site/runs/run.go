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
	page := newReport(run, summary).page()
	page.MayCancel = page.Running && run.OwnedBy(request.VisitorToken(r))
	return request.WritePage(w, r, http.StatusOK, draw(s.Paths, page))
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
