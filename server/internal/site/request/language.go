package request

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/go-chi/chi/v5"

	"tiltyard/games/text"
	"tiltyard/templates/layout"
)

// LanguageCookie remembers the language that a visitor chose.
const LanguageCookie = "tiltyard-language"

// ChooseLanguage notes the reader's language: that of ?lang=, or else the one that was chosen before, or else the
// browser's. No handler sees lang in its query. The API speaks English.
func (s *Responder) ChooseLanguage(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.IsAPI(r) {
			next.ServeHTTP(w, r)
			return
		}
		w.Header().Add("Vary", "Accept-Language, Cookie")
		address := *r.URL
		choice := layout.LanguageChoice{Address: func() string { return s.addressAgain(r, address.RawQuery) }}
		address.RawQuery, choice.Asked = cutLanguage(address.RawQuery)
		// A page's scripts pass its language on, which is no new choice.
		if choice.Asked != "" && r.Header.Get("Upgrade") == "" && r.Header.Get("Accept") != "application/json" {
			s.SetCookie(w, LanguageCookie, string(choice.Asked))
		}
		browsers := text.Match(r.Header.Get("Accept-Language"))
		if browsers == text.Pseudo { // whoever asks for it wants it on every page, even in a class
			choice.Asked = browsers
		}
		chosen := WithDefaultLanguage(r.WithContext(layout.WithLanguageChoice(r.Context(), choice)), browsers)
		chosen.URL = &address
		next.ServeHTTP(w, chosen)
	})
}

// cutLanguage leaves the rest of a query as it was written. A language that is not offered gives "".
func cutLanguage(query string) (rest string, asked text.Language) {
	if !strings.Contains(query, "lang=") {
		return query, ""
	}
	return strings.Join(slices.DeleteFunc(strings.Split(query, "&"), func(pair string) bool {
		tag, is := strings.CutPrefix(pair, "lang=")
		if !is {
			return false
		}
		if l, offered := text.Find(tag); offered {
			asked = l
		}
		return true
	}), "&"), asked
}

// addressAgain is where the page that answers a request can be had again. The answer to a form has no address of its
// own, so it is that of the form's page.
func (s *Responder) addressAgain(r *http.Request, query string) string {
	if r.Method == http.MethodGet || r.Method == http.MethodHead {
		return "?" + query
	}
	from, err := url.Parse(r.Referer())
	if err != nil || strings.HasPrefix(from.Path, "//") || !chi.RouteContext(r.Context()).Routes.Match(chi.NewRouteContext(), http.MethodGet, from.Path) {
		return s.Paths.Base + "/?"
	}
	query, _ = cutLanguage(from.RawQuery)
	return from.EscapedPath() + "?" + query
}

// WithDefaultLanguage sets the language for a visitor who has chosen none.
func WithDefaultLanguage(r *http.Request, l text.Language) *http.Request {
	if asked := layout.LanguageChoiceOf(r.Context()).Asked; asked != "" {
		l = asked
	} else if kept := text.Language(cookieValue(r, LanguageCookie)); kept != "" && slices.Contains(text.Languages(), kept) {
		l = kept
	}
	return r.WithContext(text.WithLanguage(r.Context(), l))
}

// WithPageLanguage sets the language of a page that is for other people to read, such as a projector's. Only its own
// address can change that.
func WithPageLanguage(r *http.Request, l text.Language) *http.Request {
	choice := layout.LanguageChoiceOf(r.Context())
	if choice.PageOnly = true; choice.Asked != "" {
		l = choice.Asked
	}
	return r.WithContext(text.WithLanguage(layout.WithLanguageChoice(r.Context(), choice), l))
}

// ForgetLanguage keeps a page's ?lang= from becoming the visitor's choice for the whole site.
func ForgetLanguage(w http.ResponseWriter) {
	w.Header()["Set-Cookie"] = slices.DeleteFunc(w.Header()["Set-Cookie"], func(cookie string) bool {
		return strings.HasPrefix(cookie, LanguageCookie+"=")
	})
}
