package main

import (
	"errors"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var backupForm = regexp.MustCompile(`action="(http://[^"]*/laptop/)backup([^"]*)"`)

// buttonsAt makes a class, and returns the URL under which the laptop's buttons post, if its teacher is shown any.
func buttonsAt(t *testing.T, site string) string {
	t.Helper()
	buttons, _ := buttonsIn(t, browserAt(t, site), site)
	return buttons
}

// browserAt is a new browser that has opened an address, and has been left at one with no query.
func browserAt(t *testing.T, address string) *http.Client {
	t.Helper()
	jar, err := cookiejar.New(nil)
	must(t, err)
	browser := &http.Client{Jar: jar}
	page, err := browser.Get(address)
	must(t, err)
	must(t, page.Body.Close())
	if page.StatusCode != http.StatusOK || page.Request.URL.RawQuery != "" {
		t.Fatalf("%s leads to %s, with %s", address, page.Request.URL, page.Status)
	}
	return browser
}

// buttonsIn does so in a given browser, and also returns the query that ends each button's URL.
func buttonsIn(t *testing.T, teacher *http.Client, site string) (buttons, pass string) {
	t.Helper()
	made, err := teacher.Post(site+"class", "", nil)
	must(t, err)
	listed, err := teacher.Get(site + "class")
	must(t, err)
	page, err := io.ReadAll(listed.Body)
	must(t, errors.Join(err, made.Body.Close(), listed.Body.Close()))
	if !strings.Contains(string(page), made.Request.URL.Path+`"`) {
		t.Fatalf("the class is not listed in %s", page)
	}
	if found := backupForm.FindSubmatch(page); found != nil {
		return string(found[1]), string(found[2])
	}
	return "", ""
}

// askAs sends a request as a page of some origin would, to a server that it knows by some name.
func askAs(t *testing.T, origin, host, method, url string) (status int, body string) {
	t.Helper()
	request, err := http.NewRequest(method, url, nil)
	must(t, err)
	request.Host = host
	request.Header.Set("Origin", origin)
	return answerTo(t, request)
}

func TestOnlyTheLaptopsOwnPagesMayPressItsButtons(t *testing.T) {
	t.Parallel()
	db := filepath.Join(t.TempDir(), "db")
	site, _ := serveWith(t, db)
	buttons, pass := buttonsIn(t, browserAt(t, withKey(site, keptKey(db))), site)
	own := strings.TrimSuffix(site, "/")
	at, err := url.Parse(site)
	must(t, err)
	// Like nginx with no settings, it leaves no trace of itself in a request.
	proxy := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(at) }})
	defer proxy.Close()

	for who, c := range map[string]struct{ origin, host, url string }{
		"a visitor through a proxy": {own, "", proxy.URL + "/laptop/"},
		"a page on the usual port":  {own, "", site + "laptop/"},
		"another site":              {"http://elsewhere.example:" + at.Port(), "", buttons},
		"a sandboxed frame":         {"null", "", buttons},
		"a page with no origin":     {"", "", buttons},
		"another port of localhost": {proxy.URL, "", buttons},
		"a name pointed at us":      {"http://rebound.example:" + at.Port(), "rebound.example:" + at.Port(), buttons},
	} {
		for _, button := range []string{"backup", "phones", "address"} {
			if status, body := askAs(t, c.origin, c.host, "POST", c.url+button+pass); status != http.StatusForbidden {
				t.Errorf("%s presses %s, and gets %d %.40q", who, button, status, body)
			}
		}
	}
	if status, body := askAs(t, own, "", "POST", buttons+"backup"+pass); status != http.StatusOK || !strings.HasPrefix(body, "SQLite format 3") {
		t.Errorf("the laptop's own page gets %d %.40q", status, body)
	}

	wantNames := func(byNumber int) {
		t.Helper()
		for host, want := range map[string]int{"192.168.1.23:8080": byNumber, "rebound.example": 403, "localhost": 200} {
			if status, _ := askAs(t, "", host, "GET", site+"join"); status != want {
				t.Errorf("%s gets %d, want %d", host, status, want)
			}
		}
	}
	wantNames(http.StatusForbidden)
	if status, body := askAs(t, own, "", "POST", buttons+"phones"+pass); status != http.StatusOK {
		t.Errorf("letting phones in gives %d %.40q", status, body)
	}
	wantNames(http.StatusOK)
}

func TestAHostedServerHasNoButtons(t *testing.T) {
	t.Parallel()
	site, _ := serveWith(t, filepath.Join(t.TempDir(), "db"), "--trusted-proxy", "127.0.0.1")
	if buttons := buttonsAt(t, site); buttons != "" {
		t.Errorf("its buttons post to %s", buttons)
	}
}
