package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"tiltyard/games"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/store/storetest"
	"tiltyard/server/internal/think"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// client talks to a whole site on a real database, served under a path.
type client struct {
	t    testing.TB
	url  string
	http *http.Client
	log  *journal
}

type journal struct {
	sync.Mutex
	bytes.Buffer
}

func (j *journal) Write(line []byte) (int, error) {
	j.Lock()
	defer j.Unlock()
	return j.Buffer.Write(line)
}

func (j *journal) String() string {
	j.Lock()
	defer j.Unlock()
	return j.Buffer.String()
}

func newClient(t testing.TB) client { return clientOn(t, storetest.New(t)) }

func clientOn(t testing.TB, path string) client {
	t.Helper()
	server := httptest.NewUnstartedServer(nil)
	c := client{t: t, url: "http://" + server.Listener.Addr().String() + "/yard", http: new(http.Client), log: new(journal)}
	log := slog.New(slog.NewTextHandler(c.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	db, err := store.Open(t.Context(), path)
	must(t, err)
	pool := think.NewPool(1)
	school, err := classroom.New(classroom.Config{Store: db, Pool: pool, Games: catalog.Games(), Life: time.Hour, Log: log})
	must(t, err)
	host, err := match.NewHost(t.Context(), match.Config{
		Store: db, Pool: pool, Games: catalog.Games(), Budget: games.Budget{Playouts: 500}, Log: log, Classes: school,
	})
	must(t, err)
	school.Open(host)
	public, err := ParsePublicURL(c.url)
	must(t, err)
	runs, err := arena.Open(t.Context(), arena.Config{Store: db, Pool: pool, Host: host, Log: log})
	must(t, err)
	site, err := New(Config{Store: db, Host: host, Pool: pool, Arena: runs, School: school, Public: public, Log: log})
	must(t, err)
	server.Config.Handler = site
	server.Start()
	t.Cleanup(func() {
		server.Close()
		site.CloseSockets()
		must(t, runs.Close())
		school.Close()
		host.Close()
		must(t, db.Close())
		if strings.Contains(c.log.String(), "level=ERROR") {
			t.Errorf("errors were logged:\n%s", c.log)
		}
	})
	return c.stranger()
}

// stranger is a client of the same site with no cookies yet.
func (c client) stranger() client {
	jar, _ := cookiejar.New(nil)
	c.http = &http.Client{Transport: c.http.Transport, Jar: jar, Timeout: time.Minute}
	return c
}

type answer struct {
	*http.Response
	body string
}

// send makes a request such as "GET /healthz". Headers come as names and values in turn.
func (c client) send(request, token, body string, headers ...string) answer {
	c.t.Helper()
	method, path, _ := strings.Cut(request, " ")
	r, err := http.NewRequest(method, c.url+strings.TrimPrefix(path, c.url), strings.NewReader(body))
	must(c.t, err)
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded") // what curl sends, whatever the body
	if token != "" {
		r.Header.Set("Authorization", "Bearer "+token)
	}
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	response, err := c.http.Do(r)
	must(c.t, err)
	text, err := io.ReadAll(response.Body)
	must(c.t, errors.Join(err, response.Body.Close()))
	return answer{response, string(text)}
}

// want makes a request, and checks its status and that its answer holds some text.
func (c client) want(request, token, body string, status int, text string) answer {
	c.t.Helper()
	a := c.send(request, token, body)
	if a.StatusCode != status || !strings.Contains(a.body, text) {
		c.t.Fatalf("%s %.200s\ngot  %d %.1500s\nwant %d with %s", request, body, a.StatusCode, a.body, status, text)
	}
	return a
}

type created struct {
	ID          string
	Tokens      []string
	Invitations []string
	api         string
}

func (c client) make(request, token, body string) (m created) {
	c.t.Helper()
	must(c.t, json.Unmarshal([]byte(c.want(request, token, body, http.StatusCreated, "").body), &m))
	m.api = "/api/v1/matches/" + m.ID
	return m
}

func (c client) create(body string) created {
	c.t.Helper()
	return c.make("POST /api/v1/matches", "", body)
}

func (c client) move(m created, seat, ply int, move string) answer {
	c.t.Helper()
	return c.want("POST "+m.api+"/moves", m.Tokens[seat], fmt.Sprintf(`{"ply":%d,"move":%q}`, ply, move), http.StatusOK, "")
}

func (c client) dial(path string) *websocket.Conn {
	c.t.Helper()
	conn, response, err := (&websocket.Dialer{Jar: c.http.Jar}).Dial("ws"+strings.TrimPrefix(c.url, "http")+path, nil)
	must(c.t, err)
	must(c.t, errors.Join(response.Body.Close(), conn.SetReadDeadline(time.Now().Add(time.Minute))))
	c.t.Cleanup(func() { _ = conn.Close() })
	return conn
}

// hear reads a socket until a message holds some text, and returns all that it read.
func (c client) hear(conn *websocket.Conn, text string) (messages []string) {
	c.t.Helper()
	for {
		_, message, err := conn.ReadMessage()
		if err != nil {
			c.t.Fatalf("waiting for %s: %v", text, err)
		}
		if messages = append(messages, string(message)); strings.Contains(string(message), text) {
			return messages
		}
	}
}

func (c client) awaitEnd(m created) {
	c.t.Helper()
	c.hear(c.dial(m.api+"/ws"), `"over":true`)
}
