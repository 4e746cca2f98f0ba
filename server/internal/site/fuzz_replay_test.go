package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"

	"tiltyard/server/internal/catalog"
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
	host, err := match.NewHost(t.Context(), match.Config{Store: db, Pool: pool, Games: catalog.Games(), Log: log})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		host.Close()
		_ = db.Close() // nothing in it is wanted
	})
	site, err := New(Config{Store: db, Host: host, Pool: pool, Log: log, Public: &url.URL{Scheme: "http", Host: "localhost", Path: "/yard"}, Metrics: true, Scale: 10_000})
	if err != nil {
		t.Fatal(err)
	}
	return site
}

// wantKept opens files. That gives a short refusal, or a match that can be shown, and saved as a file that opens as the
// same match.
func wantKept(t *testing.T, s *Site, files url.Values) {
	t.Helper()
	ask := func(method, path string, form url.Values) *httptest.ResponseRecorder {
		w, r := httptest.NewRecorder(), httptest.NewRequest(method, path, strings.NewReader(form.Encode()))
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		s.ServeHTTP(w, r)
		return w
	}
	opened := ask(http.MethodPost, "/yard/watch/open", files)
	if problem := regexp.MustCompile(`id="problem"[^>]*>([^<]*)`).FindStringSubmatch(opened.Body.String()); problem != nil {
		refusedWell(t, errors.New(html.UnescapeString(problem[1])))
		return
	}
	save := func(opened *httptest.ResponseRecorder) (page, file string) {
		page, _, _ = strings.Cut(opened.Header().Get("Location"), "?")
		if opened.Code != http.StatusSeeOther {
			t.Fatalf("opening gives %d %s", opened.Code, opened.Body)
		}
		return page, ask(http.MethodGet, "/yard/api/v1/matches/"+path.Base(page)+"/replay", nil).Body.String()
	}
	page, file := save(opened)
	var saved match.Replay
	must(t, json.Unmarshal([]byte(file), &saved))
	wantStorable(t, saved.Input)
	for ply, e := range saved.Moves {
		wantStorable(t, string(e.Reasons))
		if frames := ask(http.MethodGet, fmt.Sprint(page, "/frames?ply=", ply+1), nil); frames.Code != http.StatusOK {
			t.Fatalf("ply %d gives %d %s", ply+1, frames.Code, frames.Body)
		}
	}
	if _, again := save(ask(http.MethodPost, "/yard/watch/open", url.Values{"replay": {file}})); again != file {
		t.Fatalf("it is saved as\n%s\nand that as\n%s", file, again)
	}
}

func FuzzReplays(f *testing.F) {
	s := bareSite(f)
	for _, game := range catalog.Games() {
		f.Add(jsonOf(f, sampleOf(f, game).replay()))
	}
	f.Add(aReplay)
	f.Add(strings.Replace(aReplay, `"by":"person"`, `"by":"strategy","strategy":"easy","help":["hint"],"reasons":{"a":"`+"\xff"+`"}`, 1))
	f.Fuzz(func(t *testing.T, file string) {
		wantKept(t, s, url.Values{"replay": {file}})
	})
}

func FuzzContestFiles(f *testing.F) {
	s := bareSite(f)
	input, output := strings.Repeat("1 ", 200), strings.Repeat("F\n", 100)
	f.Add(input, output)
	f.Add("\xff\xfe"+strings.Repeat("1\x00 \x00", 200), output) // UTF-16, as PowerShell writes it
	f.Fuzz(func(t *testing.T, input, output string) {
		wantKept(t, s, url.Values{"contest": {"candy"}, "input": {input}, "output": {output}})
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
