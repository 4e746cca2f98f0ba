package site

import (
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/store/storetest"
	"tiltyard/server/internal/think"
)

// bareSite has every route, and matches, but no server.
func bareSite(t testing.TB) *Site {
	log, pool := slog.New(slog.DiscardHandler), think.NewPool(1)
	db, err := store.Open(t.Context(), storetest.New(t))
	if err != nil {
		t.Fatal(err)
	}
	host, err := match.NewHost(t.Context(), match.Config{Store: db, Pool: pool, Games: Games(), Log: log})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		host.Close()
		_ = db.Close() // nothing in it is wanted
	})
	site, err := New(Config{Host: host, Pool: pool, Log: log, Public: &url.URL{Scheme: "http", Host: "localhost", Path: "/yard"}, Metrics: true})
	if err != nil {
		t.Fatal(err)
	}
	return site
}

// wantKept checks what came of opening a file: a refusal, or a match that can be shown, and saved as a file that opens
// as the same match.
func wantKept(t *testing.T, s *Site, m *match.Match, err error) {
	t.Helper()
	if _, ok := errors.AsType[*match.Refusal](err); ok && refusedWell(t, err) {
		return
	}
	must(t, err)
	saved, err := m.Replay(match.Viewer{})
	must(t, err)
	wantStorable(t, saved.Input)
	for ply, e := range saved.Moves {
		wantStorable(t, string(e.Reasons))
		_, err := s.renderFrame(t.Context(), m, lens{}, ply+1, false)
		must(t, err)
	}
	file := jsonOf(t, saved)
	m, err = s.importReplay(httptest.NewRequest(http.MethodPost, "/", nil), file)
	must(t, err)
	again, err := m.Replay(match.Viewer{})
	must(t, err)
	if jsonOf(t, again) != file {
		t.Fatalf("it is saved as\n%s\nand that as\n%s", file, jsonOf(t, again))
	}
}

func FuzzReplays(f *testing.F) {
	s := bareSite(f)
	for _, game := range Games() {
		f.Add(jsonOf(f, sampleOf(f, game).replay()))
	}
	f.Add(aReplay)
	f.Add(strings.Replace(aReplay, `"by":"person"`, `"by":"strategy","strategy":"easy","help":["hint"],"reasons":{"a":"`+"\xff"+`"}`, 1))
	f.Fuzz(func(t *testing.T, file string) {
		m, err := s.importReplay(httptest.NewRequest(http.MethodPost, "/", nil), file)
		wantKept(t, s, m, err)
	})
}

func FuzzContestFiles(f *testing.F) {
	s := bareSite(f)
	input, output := strings.Repeat("1 ", 200), strings.Repeat("F\n", 100)
	f.Add(input, output)
	f.Add("\xff\xfe"+strings.Repeat("1\x00 \x00", 200), output) // UTF-16, as PowerShell writes it
	f.Fuzz(func(t *testing.T, input, output string) {
		m, err := s.importContest(httptest.NewRequest(http.MethodPost, "/", nil), "candy", input, output)
		wantKept(t, s, m, err)
	})
}

func FuzzPublicURLs(f *testing.F) {
	f.Add("https://Example.org:443/games/")
	f.Add("http://[::1]:8080")
	f.Fuzz(func(t *testing.T, text string) {
		u, err := ParsePublicURL(text)
		if err != nil || u == nil {
			return
		}
		if again, err := ParsePublicURL(u.String()); err != nil || again.String() != u.String() || u.Hostname() == "" {
			t.Fatalf("links start with %q, which reads as %v, %v", u, again, err)
		}
	})
}
