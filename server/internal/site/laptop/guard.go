package laptop

import (
	"cmp"
	"net/http"
	"net/url"
	"strconv"

	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/request"
)

// onlyOwnBrowser lets through a form from one of the site's own pages, in a browser of whoever started the server.
func (l *Laptop) onlyOwnBrowser(next http.Handler) http.Handler {
	return l.Handle(func(w http.ResponseWriter, r *http.Request) error {
		here := request.Local(r)
		if l.private == nil || here.String() != l.private.String() || !request.IsLocal(r.Host) || !l.isOwnOrigin(r.Header.Get("Origin")) {
			return refusal.New(refusal.Forbidden, messages.Get("not-here"))
		}
		if err := l.checkUser(r); err != nil {
			return err
		}
		next.ServeHTTP(w, r)
		return nil
	})
}

// checkUser refuses the computer's other users: by the key if there is one, and else by asking the system.
func (l *Laptop) checkUser(r *http.Request) error {
	if l.Key != "" {
		if !l.hasPass(r) {
			return refusal.New(refusal.Forbidden, messages.Get("no-key"))
		}
		return nil
	}
	if same, err := sameUser(request.Peer(r), request.Local(r)); err != nil || !same {
		return cmp.Or(err, refusal.New(refusal.Forbidden, messages.Get("other-user")))
	}
	return nil
}

// isOwnOrigin tells the site's pages from those of another site, which cannot choose what their browser sends. A name
// that somebody has pointed at loopback is another site, and so is another port of localhost.
func (l *Laptop) isOwnOrigin(origin string) bool {
	u, err := url.Parse(origin)
	if err != nil || origin != "http://"+u.Host || !request.IsLocal(u.Host) {
		return false
	}
	port, _ := strconv.Atoi(cmp.Or(u.Port(), "80"))
	return port == l.Listener.At().Port || port == l.private.Port
}
