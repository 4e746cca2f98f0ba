package site

import (
	"cmp"
	"net/http"

	"tiltyard/server/internal/match"
)

const (
	cookieName = "tiltyard"
	cookieLife = 365 * 24 * 60 * 60
)

func visitorToken(r *http.Request) string {
	cookie, err := r.Cookie(cookieName)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// visitor is whoever the cookie says. One cookie holds all of a browser's seats.
func visitor(r *http.Request) match.Viewer { return match.Bearer(visitorToken(r)) }

// welcome is visitor for a request that may take a seat: it gives a browser its cookie, or renews it.
func (s *Site) welcome(w http.ResponseWriter, r *http.Request) match.Viewer {
	return match.Bearer(s.giveCookie(w, r))
}

func (s *Site) giveCookie(w http.ResponseWriter, r *http.Request) (token string) {
	token = cmp.Or(visitorToken(r), match.NewToken())
	http.SetCookie(w, &http.Cookie{
		Name: cookieName, Value: token, Path: cmp.Or(s.paths.Base, "/"), MaxAge: cookieLife,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: s.public != nil && s.public.Scheme == "https",
	})
	return token
}
