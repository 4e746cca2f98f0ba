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

var backupForm = regexp.MustCompile(`action="(http://[^"]*/laptop/)backup"`)

// buttonsAt makes a class, and returns the URL under which the laptop's buttons post, if its teacher is shown any.
func buttonsAt(t *testing.T, site string) string {
	t.Helper()
	jar, err := cookiejar.New(nil)
	must(t, err)
	teacher := http.Client{Jar: jar}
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
		return string(found[1])
	}
	return ""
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
	site, _ := serveWith(t, filepath.Join(t.TempDir(), "db"))
	buttons, own := buttonsAt(t, site), strings.TrimSuffix(site, "/")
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
			if status, body := askAs(t, c.origin, c.host, "POST", c.url+button); status != http.StatusForbidden {
				t.Errorf("%s presses %s, and gets %d %.40q", who, button, status, body)
			}
		}
	}
	if status, body := askAs(t, own, "", "POST", buttons+"backup"); status != http.StatusOK || !strings.HasPrefix(body, "SQLite format 3") {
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
	if status, body := askAs(t, own, "", "POST", buttons+"phones"); status != http.StatusOK {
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
