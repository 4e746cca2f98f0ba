package request

import (
	"cmp"
	"net/http"

	"tiltyard/server/internal/match"
)

const (
	// CookieName is the cookie that is one browser's own.
	CookieName = "tiltyard"
	// SharedCookie is the one that a private link gives to all of a person's browsers.
	SharedCookie = "tiltyard-player"
	cookieLife   = 365 * 24 * 60 * 60
)

// VisitorToken is "" for a browser without a cookie.
func VisitorToken(r *http.Request) string { return cookieValue(r, CookieName) }

// SharedToken is "" for a browser that has never used a private link.
func SharedToken(r *http.Request) string { return cookieValue(r, SharedCookie) }

func cookieValue(r *http.Request, name string) string {
	cookie, err := r.Cookie(name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// Visitor is whoever the cookies say. They hold all of a browser's seats.
func Visitor(r *http.Request) match.Viewer {
	return match.Bearer(VisitorToken(r)).Sharing(SharedToken(r))
}

// Welcome is visitor for a request that may take a seat: it gives a browser its cookie, or renews those that it has.
func (s *Responder) Welcome(w http.ResponseWriter, r *http.Request) match.Viewer {
	if shared := SharedToken(r); shared != "" {
		s.SetCookie(w, SharedCookie, shared)
	}
	return match.Bearer(s.GiveCookie(w, r)).Sharing(SharedToken(r))
}

// GiveCookie gives a browser its own cookie, or renews it.
func (s *Responder) GiveCookie(w http.ResponseWriter, r *http.Request) (token string) {
	token = cmp.Or(VisitorToken(r), match.NewToken())
	s.SetCookie(w, CookieName, token)
	return token
}

// SetCookie has a browser keep a token for a year, out of its scripts' reach.
func (s *Responder) SetCookie(w http.ResponseWriter, name, token string) {
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: token, Path: cmp.Or(s.Paths.Base, "/"), MaxAge: cookieLife,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: s.Public != nil && s.Public.Scheme == "https",
	})
}
