package site

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"
)

func TestEveryRouteHasARule(t *testing.T) {
	t.Parallel()
	router := bareSite(t).Handler.(chi.Routes)
	// These are outside the site's path, where a proxy does not lead. They ask for no token.
	ruled := map[string]bool{"GET /": true, "GET /healthz": true, "GET /metrics": true}
	for _, group := range accessRules {
		for _, rule := range slices.Concat(group.rules...) {
			method, address, _ := strings.Cut(strings.Replace(rule.request, "WS ", "GET ", 1), " ")
			address, _, _ = strings.Cut(address, "?")
			pattern := router.Find(chi.NewRouteContext(), method, "/yard"+address)
			if pattern == "" {
				t.Errorf("%s is no route", rule.request)
			}
			ruled[method+" "+pattern] = true
		}
	}
	must(t, chi.Walk(router, func(method, pattern string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
		if !ruled[method+" "+pattern] {
			t.Errorf("accessRules does not say who may %s %s", method, pattern)
		}
		return nil
	}))
}

func TestWhoMayDoWhat(t *testing.T) {
	t.Parallel()
	for _, group := range accessRules {
		t.Run(group.name, func(t *testing.T) {
			hall := &accessHall{client: newClient(t)}
			s := group.scene(hall)
			for _, rule := range slices.Concat(group.rules...) {
				refusals, grants := rule.attempts()
				try := func(a attempt) {
					if got := s.try(rule.request, rule.body, a.header(s)); got != a.want {
						t.Errorf("%s %s by %s: got %d, want %d", rule.request, rule.body, a.who, got, a.want)
					}
				}
				before := s.stored()
				for _, a := range refusals {
					try(a)
				}
				if after := s.stored(); after != before {
					t.Fatalf("%s %s was refused, and yet changed\n%s\nto\n%s", rule.request, rule.body, before, after)
				}
				for _, a := range grants {
					if try(a); rule.changes() {
						s = group.scene(hall)
					}
				}
			}
		})
	}
}

// changes reports whether the request, once allowed, may leave its scene unfit for the next.
func (r accessRule) changes() bool {
	reads := strings.HasPrefix(r.request, "GET ") || strings.HasPrefix(r.request, "WS ") || r.body == "{}" ||
		strings.Contains(r.request, "{run}/replay")
	return strings.Contains(r.request, "{link}") || !reads && strings.Contains(r.request, "{")
}

type attempt struct {
	who    string
	header func(*accessScene) http.Header
	want   int
}

// attempts has each asker bring their token in the way that the route takes it. Those who are let in also bring it in
// the other way, which counts as none, and from another site's page, which is refused.
func (r accessRule) attempts() (refusals, grants []attempt) {
	right, wrong := (*accessScene).cookie, (*accessScene).bearer
	if strings.Contains(r.request, " /api/") {
		right, wrong = wrong, right
	}
	for asker, who := range askerNames {
		want, forAll := r.want[asker], r.want[asNobody]
		if want == turnedDown || want >= http.StatusBadRequest {
			refusals = append(refusals, attempt{who, func(s *accessScene) http.Header { return right(s, asker) }, want})
			continue
		}
		// A page's <image> can send only its cookie.
		if (forAll == turnedDown || forAll >= http.StatusBadRequest) && r.request != "GET /api/v1/matches/{id}/picture" {
			refusals = append(refusals, attempt{who + " with the token misplaced", func(s *accessScene) http.Header { return wrong(s, asker) }, forAll})
		}
		if !strings.HasPrefix(r.request, "GET ") {
			refusals = append(refusals, attempt{who + " from another site", func(s *accessScene) http.Header {
				header := right(s, asker)
				header.Set("Origin", "http://elsewhere.example")
				return header
			}, http.StatusForbidden})
		}
		grants = append(grants, attempt{who, func(s *accessScene) http.Header { return right(s, asker) }, want})
	}
	return refusals, grants
}

// TestMangledNamesAreRefusedAndNeverFail puts bytes that no database takes as text wherever a route names something.
func TestMangledNamesAreRefusedAndNeverFail(t *testing.T) {
	t.Parallel()
	s := inAClass(&accessHall{client: newClient(t)})
	for _, mangled := range []string{"%00", "%FF", "%E2%80"} {
		for _, braces := range []string{"{id}", "{code}", "{run}", "{token}", "{plan}", "{link}"} {
			s.fill[braces] = mangled
		}
		tried := map[string]bool{}
		for _, group := range accessRules {
			for _, rule := range slices.Concat(group.rules...) {
				if tried[rule.request] || !strings.Contains(rule.request, "{") {
					continue
				}
				tried[rule.request] = true
				if got := s.try(rule.request, rule.body, s.cookie(asTeacher)); got != http.StatusNotFound && got != http.StatusTooManyRequests {
					t.Errorf("%s with %s: got %d", rule.request, mangled, got)
				}
			}
		}
	}
}
