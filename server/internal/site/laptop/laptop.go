// Package laptop serves what only the person at the server's own computer may do: let phones in, choose the address
// that they are given, and download a backup, which holds everybody's data.
//
// That a request comes from loopback proves nothing, since a proxy or a tunnel on this computer makes every visitor's
// look so. The buttons therefore post to a private port, which no proxy leads to. guard.go has the other checks.
package laptop

import (
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"os"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/lan"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/store"
)

// Routes is the pattern of the feature's routes. They check a request's origin themselves, since it is another port's.
const Routes = "POST /laptop/"

// Config is what the feature needs.
type Config struct {
	*request.Responder
	Listener *lan.Listener // nil on a server that is hosted for others, which has no buttons
	Store    *store.Store
	Key      string // what a browser must have been given; "" where the system tells whose a connection is
}

// Laptop is the feature.
type Laptop struct {
	Config
	private *net.TCPAddr // nil if there are no buttons
	pass    string       // stands for the key in the URLs of the buttons, until the server stops
}

// New opens the private port, unless no browser can come to the site by loopback.
func New(c Config) (l *Laptop, err error) {
	l = &Laptop{Config: c, pass: rand.Text()}
	if c.Listener != nil && (c.Listener.At().IP.IsLoopback() || c.Listener.At().IP.IsUnspecified()) {
		l.private, err = c.Listener.AddPrivatePort()
	}
	return l, err
}

// Mount adds the feature's routes.
func (l *Laptop) Mount(r chi.Router) {
	r = r.With(l.onlyOwnBrowser)
	r.Post("/laptop/phones", l.Handle(l.letPhonesIn))
	r.Post("/laptop/address", l.Handle(l.chooseAddress))
	r.Post("/laptop/backup", l.Handle(l.backup))
}

// Buttons is the URL under which a page's buttons post, or "" if the page gets none. It is no secret.
func (l *Laptop) Buttons(r *http.Request) string {
	if l.private == nil || !request.IsLocal(r.Host) || !request.Peer(r).Addr().IsLoopback() {
		return ""
	}
	return "http://" + l.private.String() + "/laptop/"
}

// BackupButton is the URL to which a page posts for a backup, or "" if it cannot have one.
func (l *Laptop) BackupButton(r *http.Request) string {
	if url := l.Buttons(r); url != "" && !l.Store.Shared() {
		return url + "backup" + l.Pass(r)
	}
	return ""
}

// buttonPolicy names no port, since an open page outlasts a restart.
var buttonPolicy = strings.Replace(request.ContentPolicy, "form-action 'self'", "form-action 'self' http://127.0.0.1:*/laptop/", 1)

// AllowButtons lets a page post to the private port, and say there which origin it has.
func (l *Laptop) AllowButtons(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if l.Buttons(r) != "" {
			w.Header().Set("Content-Security-Policy", buttonPolicy)
			w.Header().Set("Referrer-Policy", "origin-when-cross-origin")
		}
		next.ServeHTTP(w, r)
	})
}

func (l *Laptop) letPhonesIn(w http.ResponseWriter, r *http.Request) error {
	if err := l.Listener.LetIn(); err != nil {
		return refusal.New(refusal.Taken, messages.Get("cannot-listen", "cause", err))
	}
	return goBack(w, r)
}

func (l *Laptop) chooseAddress(w http.ResponseWriter, r *http.Request) error {
	ip, err := netip.ParseAddr(r.PostFormValue("address"))
	if err != nil {
		return refusal.New(refusal.Invalid, messages.Get("no-address"))
	}
	l.Listener.Choose(ip)
	return goBack(w, r)
}

// goBack leaves the private port for the page that the form was on, whose origin the guard has checked.
func goBack(w http.ResponseWriter, r *http.Request) error {
	http.Redirect(w, r, r.Header.Get("Origin")+"/"+strings.TrimLeft(r.PostFormValue("back"), "/"), http.StatusSeeOther)
	return nil
}

func (l *Laptop) backup(w http.ResponseWriter, r *http.Request) error {
	sent := false
	err := l.Store.Backup(r.Context(), func(file *os.File) error {
		w.Header().Set("Content-Type", "application/vnd.sqlite3")
		w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="tiltyard-%s.db"`, time.Now().Format(time.DateOnly)))
		http.ServeContent(w, r, "", time.Time{}, file) // with its length, so that a browser knows if it is cut short
		sent = true
		return nil
	})
	switch {
	case err == nil:
	case sent:
		l.Log.Warn("a backup's temporary copy is left", "error", err)
	default: // the computer's owner may know the cause, which is usually a full disk
		return &refusal.Error{Code: refusal.Internal, Message: messages.Get("no-backup", "cause", err)}
	}
	return nil
}
