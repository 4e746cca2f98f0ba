package request

import (
	"cmp"
	"net/http"

	"tiltyard/server/internal/match"
)

const (
	CookieName = "tiltyard"
	cookieLife = 365 * 24 * 60 * 60
)

func VisitorToken(r *http.Request) string {
	cookie, err := r.Cookie(CookieName)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// Visitor is whoever the cookie says. One cookie holds all of a browser's seats.
func Visitor(r *http.Request) match.Viewer { return match.Bearer(VisitorToken(r)) }

// Welcome is visitor for a request that may take a seat: it gives a browser its cookie, or renews it.
func (s *Responder) Welcome(w http.ResponseWriter, r *http.Request) match.Viewer {
	return match.Bearer(s.GiveCookie(w, r))
}

func (s *Responder) GiveCookie(w http.ResponseWriter, r *http.Request) (token string) {
	token = cmp.Or(VisitorToken(r), match.NewToken())
	http.SetCookie(w, &http.Cookie{
		Name: CookieName, Value: token, Path: cmp.Or(s.Paths.Base, "/"), MaxAge: cookieLife,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: s.Public != nil && s.Public.Scheme == "https",
	})
	return token
}
