package me

import (
	"cmp"
	"net/http"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/me"
)

// saltCookie goes into the links that a browser makes. It is replaced when the browser starts afresh, or else whoever
// sits there next could make the same link again from the browser's own cookie.
const saltCookie = "tiltyard-salt"

func salt(r *http.Request) string {
	if cookie, err := r.Cookie(saltCookie); err == nil {
		return cookie.Value
	}
	return match.NewToken()
}

func (s *server) page(w http.ResponseWriter, r *http.Request) error {
	ctx, you := r.Context(), s.Welcome(w, r)
	s.SetCookie(w, saltCookie, salt(r))
	record, errRecord := s.Ladders.RecordOf(ctx, you)
	work, errWork := s.Players.WorkOf(ctx, you)
	linked, errLinked := s.Players.Linked(ctx, you)
	if err := cmp.Or(errRecord, errWork, errLinked); err != nil {
		return err
	}
	page := pages.Me{Medals: record.Medals(), Steps: len(work.Steps), Bots: work.Bots, Linked: linked, Done: r.URL.Query().Get("done")}
	return request.WritePage(w, r, http.StatusOK, pages.Page(s.Paths, page))
}

// linkPage is a page of its own, so that the link is not on the screen until it is wanted.
func (s *server) linkPage(w http.ResponseWriter, r *http.Request) error {
	linked, err := s.Players.Linked(r.Context(), request.Visitor(r))
	if err != nil {
		return err
	}
	if !linked {
		return s.Redirect(w, r, "/me")
	}
	reach := s.Reach(r, s.Listener)
	link := pages.Link{URL: reach.URL + "/me/key/" + request.SharedToken(r), Local: reach.Obstacle != request.NoObstacle}
	return request.WritePage(w, r, http.StatusOK, pages.LinkPage(s.Paths, link))
}

// newLink makes the first link, or replaces one if the form says so.
func (s *server) newLink(w http.ResponseWriter, r *http.Request) error {
	you, err := knownVisitor(r)
	if err != nil {
		return err
	}
	linked, err := s.Players.Linked(r.Context(), you)
	if err != nil {
		return err
	}
	if !linked || r.PostFormValue("replace") != "" {
		token, err := s.Players.NewLink(r.Context(), you, salt(r))
		if err != nil {
			return err
		}
		s.SetCookie(w, request.SharedCookie, token)
	}
	return s.Redirect(w, r, "/me/link")
}

// knownVisitor refuses a browser that did not keep the cookie which the form's page gave it.
func knownVisitor(r *http.Request) (match.Viewer, error) {
	if request.VisitorToken(r) == "" {
		return match.Viewer{}, refusal.New(refusal.Forbidden, messages.Get("no-cookie"))
	}
	return request.Visitor(r), nil
}

// joinPage asks first, since a link may have been sent by somebody who wants the visitor's work.
func (s *server) joinPage(w http.ResponseWriter, r *http.Request) error {
	token := chi.URLParam(r, "key")
	if err := s.Players.CheckLink(r.Context(), token); err != nil {
		return err
	}
	if s.Welcome(w, r); token == request.SharedToken(r) {
		return s.Redirect(w, r, "/me?done=joined")
	}
	linked, err := s.Players.Linked(r.Context(), request.Visitor(r))
	if err != nil {
		return err
	}
	return request.WritePage(w, r, http.StatusOK, pages.JoinPage(s.Paths, linked))
}

func (s *server) join(w http.ResponseWriter, r *http.Request) error {
	token := chi.URLParam(r, "key")
	you, err := knownVisitor(r)
	if err == nil {
		err = s.Players.Join(r.Context(), you, token, r.PostFormValue("add") != "")
	}
	if err != nil {
		return err
	}
	s.SetCookie(w, request.SharedCookie, token)
	return s.Redirect(w, r, "/me?done=joined")
}

// leave is refused without a link, since nothing would lead back to what the visitor has.
func (s *server) leave(w http.ResponseWriter, r *http.Request) error {
	linked, err := s.Players.Linked(r.Context(), request.Visitor(r))
	if err != nil {
		return err
	}
	if !linked {
		return s.Redirect(w, r, "/me")
	}
	return s.startAfresh(w, r, "left")
}

func (s *server) forget(w http.ResponseWriter, r *http.Request) error {
	if err := s.Players.Forget(r.Context(), request.Visitor(r)); err != nil {
		return err
	}
	return s.startAfresh(w, r, "forgotten")
}

// startAfresh makes the browser a new player. It keeps its own cookie, which may be a class's way in.
func (s *server) startAfresh(w http.ResponseWriter, r *http.Request, done string) error {
	s.SetCookie(w, request.SharedCookie, match.NewToken())
	s.SetCookie(w, saltCookie, match.NewToken())
	return s.Redirect(w, r, "/me?done="+done)
}
