package laptop

import (
	"crypto/subtle"
	"net/http"

	"tiltyard/server/internal/site/request"
)

// KeyName names the key in the query of the home page's address, and then in a cookie.
const KeyName = "laptop-key"

// keyLife is the most seconds for which browsers keep a cookie. Each double click renews it.
const keyLife = 400 * 24 * 60 * 60

// AcceptKey moves the key from the address to a cookie, so that it stays off the projector and a bookmark needs none.
func (l *Laptop) AcceptKey(next http.Handler) http.Handler {
	if l.Key == "" {
		return next
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" || !r.URL.Query().Has(KeyName) {
			next.ServeHTTP(w, r)
			return
		}
		if request.IsLocal(r.Host) && sameSecret(r.URL.Query().Get(KeyName), l.Key) {
			http.SetCookie(w, &http.Cookie{Name: KeyName, Value: l.Key, Path: "/", MaxAge: keyLife, HttpOnly: true, SameSite: http.SameSiteLaxMode})
		}
		http.Redirect(w, r, "/", http.StatusSeeOther)
	})
}

// Pass is the query that ends each button's URL, or "" for a browser with no key. The cookie would not go from a page on
// localhost to the private port. The pass is not the key itself, since a system notes the URL of a download.
func (l *Laptop) Pass(r *http.Request) string {
	if cookie, err := r.Cookie(KeyName); err == nil && sameSecret(cookie.Value, l.Key) {
		return "?pass=" + l.pass
	}
	return ""
}

func (l *Laptop) hasPass(r *http.Request) bool { return sameSecret(r.URL.Query().Get("pass"), l.pass) }

func sameSecret(given, secret string) bool {
	return secret != "" && subtle.ConstantTimeCompare([]byte(given), []byte(secret)) == 1
}
