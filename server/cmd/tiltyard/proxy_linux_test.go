package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"path"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// proxied is a browser at an address of its own. Linux gives all of 127.0.0.0/8 to the loopback interface.
type proxied struct {
	*http.Client
	t *testing.T
}

func (p proxy) browser(t *testing.T, address string) proxied {
	jar, _ := cookiejar.New(nil) // it fails for no options
	dialer := &net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(address)}}
	transport := &http.Transport{TLSClientConfig: p.tls, DialContext: dialer.DialContext}
	t.Cleanup(transport.CloseIdleConnections)
	return proxied{&http.Client{Jar: jar, Transport: transport, Timeout: time.Minute}, t}
}

type proxiedAnswer struct {
	*http.Response
	body string
}

// send takes headers as names and values in turn.
func (b proxied) send(method, url, body string, headers ...string) proxiedAnswer {
	b.t.Helper()
	request, err := http.NewRequest(method, url, strings.NewReader(body))
	must(b.t, err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := b.Do(request)
	must(b.t, err)
	text, err := io.ReadAll(response.Body)
	must(b.t, errors.Join(err, response.Body.Close()))
	return proxiedAnswer{response, string(text)}
}

func (b proxied) want(status int, method, url, body string, headers ...string) proxiedAnswer {
	b.t.Helper()
	a := b.send(method, url, body, headers...)
	if a.StatusCode != status {
		b.t.Fatalf("%s %s: got %d %.300s, want %d", method, url, a.StatusCode, a.body, status)
	}
	return a
}

func TestBehindNginx(t *testing.T) {
	p := startProxy(t)
	origin := strings.TrimSuffix(p.url, "/games")

	t.Run("no log holds a secret", func(t *testing.T) {
		b := p.browser(t, "127.0.0.2")
		// The first request meets the node that is down, which nginx would report with the whole address.
		b.want(404, "GET", p.url+"/m/unlogged/invite/unlogged?pass=unlogged", "", "Referer", p.url+"/unlogged")
		var class struct {
			Code, Token string
			Links       struct{ Join, Teacher, Projector string }
		}
		var m struct {
			ID                  string
			Tokens, Invitations []string
		}
		must(t, json.Unmarshal([]byte(b.want(201, "POST", p.url+"/api/v1/classes", "{}").body), &class))
		must(t, json.Unmarshal([]byte(b.want(201, "POST", p.url+"/api/v1/matches", `{"game":"nim","seats":["human","human"]}`).body), &m))
		for _, link := range []string{class.Links.Join, class.Links.Teacher, class.Links.Projector, m.Invitations[1]} {
			b.want(200, "GET", link, "", "Referer", link)
		}
		b.want(200, "GET", p.url+"/api/v1/classes/"+class.Code+"/results.csv", "", "Authorization", "Bearer "+class.Token)
		b.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		plain := b.want(301, "GET", strings.Replace(class.Links.Teacher, p.url, p.plainURL, 1), "")
		if to := plain.Header.Get("Location"); !strings.HasPrefix(to, "https://") || path.Base(to) != path.Base(class.Links.Teacher) {
			t.Errorf("plain HTTP leads to %s", to)
		}
		b.want(404, "GET", origin+"/elsewhere", "") // once this is answered, all before it is in the log

		access := p.log(t, "access.log")
		if !strings.Contains(access, "127.0.0.2 GET /games/class 303") || !strings.Contains(access, `"502, 404"`) {
			t.Errorf("the access log lacks a private link, or the node that is down:\n%s", access)
		}
		logs := access + p.log(t, "servers.log")
		for _, secret := range []string{"unlogged", class.Code, class.Token, class.Links.Teacher, class.Links.Projector, m.ID, m.Invitations[1]} {
			if strings.Contains(logs, path.Base(secret)) {
				t.Fatalf("%s is in\n%s", secret, logs)
			}
		}
	})

	t.Run("pages stay under the path", func(t *testing.T) {
		b := p.browser(t, "127.0.0.2")
		links := regexp.MustCompile(`(?:href|src)="(/[^"]*)"`).FindAllStringSubmatch(b.want(200, "GET", p.url, "").body, -1)
		if len(links) < 10 {
			t.Errorf("the home page has the links %q", links)
		}
		for _, link := range links {
			b.want(200, "GET", origin+link[1], "")
		}
		b.want(200, "GET", p.url+"/healthz", "")
		b.want(404, "GET", p.url+"/metrics", "")
		if a := b.want(413, "POST", p.url+"/api/v1/replays", strings.Repeat(" ", 4<<20+1)); !strings.Contains(a.body, "too-large") {
			t.Errorf("a large file is refused with %s", a.body)
		}
	})

	t.Run("a secure cookie plays over a socket", func(t *testing.T) {
		b := p.browser(t, "127.0.0.2")
		page := b.want(200, "POST", p.url+"/play/nim?preset=own&param.piles=3", "", "Origin", origin)
		cookies := page.Request.Response.Cookies()
		if len(cookies) != 1 || !cookies[0].Secure || !cookies[0].HttpOnly || cookies[0].Path != "/games" {
			t.Errorf("the cookies are %v", cookies)
		}
		dialer := websocket.Dialer{TLSClientConfig: p.tls, Jar: b.Jar}
		socket, response, err := dialer.Dial(strings.Replace(page.Request.URL.String(), "https", "wss", 1)+"/ws", http.Header{"Origin": {origin}})
		must(t, err)
		must(t, errors.Join(response.Body.Close(), socket.SetReadDeadline(time.Now().Add(time.Minute))))
		must(t, socket.WriteJSON(map[string]any{"ply": 0, "move": "1 3"}))
		for message := []byte{}; !strings.Contains(string(message), `"over":true`); {
			_, message, err = socket.ReadMessage()
			must(t, err)
		}
		must(t, socket.Close())
	})

	t.Run("each client has its own address, whatever it claims", func(t *testing.T) {
		guesser, status, guess := p.browser(t, "127.0.0.3"), 0, p.url+"/api/v1/classes/WRONG"
		for i := 0; i < 200 && status != http.StatusTooManyRequests; i++ {
			status = guesser.send("GET", guess, "", "X-Forwarded-For", fmt.Sprint("192.0.2.", i)).StatusCode
		}
		if status != http.StatusTooManyRequests {
			t.Errorf("guessing goes on for ever, with status %d", status)
		}
		p.browser(t, "127.0.0.4").want(404, "GET", guess, "", "X-Forwarded-For", "127.0.0.3")
	})
}
