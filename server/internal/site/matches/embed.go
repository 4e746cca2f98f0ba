package matches

import (
	"cmp"
	"net/http"
	"net/url"
	"strconv"

	"github.com/go-chi/chi/v5"

	"tiltyard/games/plain"
	"tiltyard/games/text"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/matches"
)

// framed adapts the handler of a page that other sites may put in a frame. Its refusals may be framed too, so that
// whoever mistyped the address can read why. No such page heeds the cookie that holds seats, so no site can lure a
// player into moves in a match of their own. Nor can it change their language.
func (s *server) framed(show func(http.ResponseWriter, *http.Request) error) http.HandlerFunc {
	return s.Handle(func(w http.ResponseWriter, r *http.Request) error {
		w.Header().Set("Content-Security-Policy", request.FramablePolicy)
		request.ForgetLanguage(w)
		r = request.WithPageLanguage(r, text.LanguageOf(r.Context()))
		err := show(w, r)
		if refused, ok := refusal.As(err); ok && r.Header.Get("Accept") != "application/json" {
			return request.WritePage(w, r, request.StatusOf(w, refused), pages.EmbedProblem(s.Paths, s.Words(r, refused)))
		}
		return err
	})
}

// embedPosition gives each reader a draft of their own. Its ticket is also the token for their seat.
func (s *server) embedPosition(w http.ResponseWriter, r *http.Request) error {
	ticket := match.NewToken()
	page, err := s.draftView(r, "/embed", ticket)
	if err != nil {
		return err
	}
	return request.WritePage(w, r, http.StatusOK, pages.EmbedPosition(s.Paths, page, ticket))
}

func (s *server) keepEmbedded(w http.ResponseWriter, r *http.Request) error {
	return s.keepFor(w, r, match.Bearer(chi.URLParam(r, "ticket")))
}

// embedMatch shows no more than the match's link would to anybody.
func (s *server) embedMatch(w http.ResponseWriter, r *http.Request) error {
	m, err := s.Host.Get(r.Context(), matchID(r), match.Viewer{})
	if err != nil {
		return err
	}
	page, err := s.viewOf(r, m, match.Viewer{})
	if err != nil {
		return err
	}
	query := r.URL.Query()
	var how pages.Playback
	var errAuto, errLoop error
	how.Autoplay, errAuto = switchOf(query, "autoplay")
	how.Loop, errLoop = switchOf(query, "loop")
	first, errFrom := plyOf(m, cmp.Or(query.Get("from"), "0"))
	last, errTo := plyOf(m, query.Get("to"))
	if err := cmp.Or(errAuto, errLoop, errFrom, errTo); err != nil {
		return err
	}
	if first > last {
		return refusal.New(refusal.Invalid, messages.Get("embed.backwards", "from", first, "to", last))
	}
	page.First, page.Plies, page.Over = first, last, page.Over || query.Get("to") != ""

	shown := last
	if ply, err := strconv.Atoi(query.Get("ply")); err == nil {
		shown = min(max(ply, first), last)
	} else if how.Autoplay || how.Loop || query.Has("play") || query.Has("from") || query.Has("to") {
		shown = first
	}
	if shown < m.Plies() {
		page.Shown = &shown
		if _, page.Frame, err = s.tableAt(m, perspective{}, shown, false); err != nil {
			return err
		}
	}
	return request.WritePage(w, r, http.StatusOK, pages.EmbedMatch(s.Paths, page, how))
}

// switchOf reads a parameter that its bare name turns on.
func switchOf(query url.Values, name string) (bool, error) {
	if query.Get(name) == "" {
		return query.Has(name), nil
	}
	on, err := strconv.ParseBool(query.Get(name))
	if err != nil {
		return false, refusal.New(refusal.Invalid, messages.Get("embed.switch", "name", name, "typed", plain.Quote(query.Get(name))))
	}
	return on, nil
}
