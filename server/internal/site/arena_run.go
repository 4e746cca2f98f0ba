package site

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"tiltyard/server/internal/match"
	"tiltyard/templates"
)

func (s *Site) arenaRunPage(w http.ResponseWriter, r *http.Request) error {
	return s.writeArenaRun(w, r, templates.ArenaRunPage)
}

func (s *Site) arenaResults(w http.ResponseWriter, r *http.Request) error {
	return s.writeArenaRun(w, r, templates.ArenaResults)
}

func (s *Site) writeArenaRun(w http.ResponseWriter, r *http.Request, draw func(templates.Site, templates.ArenaRun) templ.Component) error {
	run, summary, err := s.arenaSummary(r)
	if err != nil {
		return err
	}
	page := newArenaReport(run, summary).page()
	page.MayCancel = page.Running && run.OwnedBy(visitorToken(r))
	return writePage(w, r, http.StatusOK, draw(s.paths, page))
}

func (s *Site) arenaCancel(w http.ResponseWriter, r *http.Request) error {
	err := s.arena.Cancel(r.Context(), arenaRunID(r), visitorToken(r))
	if err != nil {
		return err
	}
	return s.redirect(w, r, "/arena/"+arenaRunID(r))
}

// arenaReplay sends the browser to one of a run's games, or to two on one seed side by side.
func (s *Site) arenaReplay(w http.ResponseWriter, r *http.Request) error {
	run, err := s.arena.Get(r.Context(), arenaRunID(r))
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
			return errNoSuchPage
		}
		id, err := s.arena.Replay(r.Context(), run, uint64(seed), lineup)
		if err != nil {
			return err
		}
		ids = append(ids, id)
	}
	if ids == nil {
		return errNoSuchPage
	}
	return s.redirect(w, r, "/m/"+strings.Join(ids, "/beside/"))
}
