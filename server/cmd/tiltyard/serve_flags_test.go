package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/prometheus/client_golang/prometheus/testutil/promlint"

	"tiltyard/server/internal/store/storetest"
)

// serveWith serves in this process, and returns the site's URL with its final slash.
func serveWith(t *testing.T, db string, flags ...string) (site string, stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	said, out := io.Pipe()
	ended := make(chan error, 1)
	go func() {
		err := run(ctx, append([]string{"--addr", "127.0.0.1:0", "--log-level", "error", "--db", db}, flags...), console{nil, out, t.Output()})
		ended <- errors.Join(err, out.CloseWithError(err))
	}()
	stop = sync.OnceFunc(func() {
		cancel()
		must(t, <-ended)
	})
	t.Cleanup(stop)
	line, err := bufio.NewReader(said).ReadString('\n')
	must(t, err)
	return strings.TrimSpace(strings.TrimPrefix(line, "Tiltyard is at ")), stop
}

func askFrom(t *testing.T, forwardedFor, method, url string) (status int, body string) {
	t.Helper()
	request, err := http.NewRequest(method, url, nil)
	must(t, err)
	request.Header.Set("X-Forwarded-For", forwardedFor)
	return answerTo(t, request)
}

func answerTo(t *testing.T, request *http.Request) (status int, body string) {
	t.Helper()
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	text, err := io.ReadAll(response.Body)
	must(t, errors.Join(err, response.Body.Close()))
	return response.StatusCode, string(text)
}

func TestAForwardedAddressIsBelievedOnlyFromATrustedProxy(t *testing.T) {
	for _, c := range []struct {
		flags   string
		classes int
		shared  bool
	}{
		{"", 100, true},
		{"--trusted-proxy 10.0.0.0/8", 100, true},
		{"--trusted-proxy 10.0.0.0/8 --trusted-proxy 127.0.0.1 --limit-scale 2", 200, false},
	} {
		site, stop := serveWith(t, storetest.New(t), strings.Fields(c.flags)...)
		made := func(from string) bool {
			status, _ := askFrom(t, from, "POST", site+"api/v1/classes")
			return status == http.StatusCreated
		}
		classes := 0
		for classes < 300 && made("192.0.2.1") {
			classes++
		}
		if shared := !made("192.0.2.2"); classes < c.classes || classes > c.classes+5 || shared != c.shared {
			t.Errorf("with %q one address made %d classes, and another shared its limit: %v", c.flags, classes, shared)
		}
		stop()
	}
}

func TestMetricsAreOffUnlessAskedForAndNameNobody(t *testing.T) {
	site, _ := serveWith(t, storetest.New(t))
	if status, _ := askFrom(t, "", "GET", site+"metrics"); status != http.StatusNotFound {
		t.Errorf("without --metrics the answer is %d", status)
	}

	site, _ = serveWith(t, storetest.New(t), "--metrics")
	api := site + "api/v1/matches"
	m, err := call("POST", api, "", `{"game":"nim","params":{"piles":[9]},"seats":["human","human"]}`)
	must(t, err)
	for _, ply := range []int{0, 1, 1} { // a move that comes again is not another
		_, err = call("POST", api+"/"+m.ID+"/moves", m.Tokens[ply], fmt.Sprintf(`{"ply":%d,"move":"1 1"}`, ply))
		must(t, err)
	}
	socket, response, err := websocket.DefaultDialer.Dial("ws"+api[len("http"):]+"/"+m.ID+"/ws", nil)
	must(t, err)
	_, _, err = socket.ReadMessage()
	must(t, errors.Join(err, response.Body.Close()))
	if _, err := call("POST", api, "", strings.Repeat(" ", 513<<10)); err == nil {
		t.Error("a long body was taken")
	}
	askFrom(t, "", "GET", site+"nowhere/"+m.ID)
	askFrom(t, "", m.Tokens[0], site)

	_, text := askFrom(t, "", "GET", site+"metrics")
	for _, want := range []string{
		`tiltyard_requests_total{method="POST",route="/api/v1/matches/{id}/moves",status="200"} 3`,
		`tiltyard_request_duration_seconds_count{method="POST",route="/api/v1/matches/{id}/moves"} 3`,
		`tiltyard_refusals_total{limit="body"} 1`, `tiltyard_refusals_total{limit="sockets"} 0`,
		"tiltyard_moves_total 2", "tiltyard_open_sockets 1", "go_goroutines ",
	} {
		if !strings.Contains(text, "\n"+want) {
			t.Errorf("the metrics lack %s", want)
		}
	}
	if strings.Contains(text, m.ID) || strings.Contains(text, m.Tokens[0]) {
		t.Error("the metrics hold an id or a token")
	}
	if problems, err := promlint.New(strings.NewReader(text)).Lint(); err != nil || len(problems) > 0 {
		t.Errorf("the linter says %v %v", problems, err)
	}
	must(t, socket.Close())
}

func TestOldMatchesAreDeletedOnlyWhenAskedFor(t *testing.T) {
	db := storetest.New(t)
	site, stop := serveWith(t, db)
	var ids []string
	for _, age := range []time.Duration{25 * time.Hour, 23 * time.Hour} {
		m, err := call("POST", site+"api/v1/matches", "", `{"game":"nim","seats":["human","human"]}`)
		must(t, err)
		_, err = storetest.SQL(t, db).Exec(`UPDATE matches SET updated_at = $1 WHERE id = $2`, time.Now().Add(-age).UnixMilli(), m.ID)
		must(t, err)
		ids = append(ids, m.ID)
	}
	stop()
	site, stop = serveWith(t, db)
	_, err := call("GET", site+"api/v1/matches/"+ids[0], "", "")
	must(t, err)
	stop()

	site, _ = serveWith(t, db, "--keep-matches", "24h")
	for stored, left, began := storetest.SQL(t, db), 2, time.Now(); left == 2; time.Sleep(10 * time.Millisecond) {
		must(t, stored.QueryRow(`SELECT COUNT(*) FROM matches`).Scan(&left))
		if time.Since(began) > time.Minute {
			t.Fatal("nothing was deleted")
		}
	}
	for i, want := range []int{http.StatusNotFound, http.StatusOK} {
		if status, _ := askFrom(t, "", "GET", site+"api/v1/matches/"+ids[i]); status != want {
			t.Errorf("match %d gives %d, want %d", i, status, want)
		}
	}
}

func TestBadFlagsAreNamedAndAPasswordIsNot(t *testing.T) {
	t.Setenv("TILTYARD_DB", "postgres://yard:hunter2@/yard?host="+t.TempDir()) // no server has its socket there
	for flags, want := range map[string]string{
		"--trusted-proxy nginx":                       `"nginx" is not an address`,
		"--trusted-proxy 10.0.0.0/33":                 `"10.0.0.0/33" is not an address`,
		"--limit-scale 0":                             "--limit-scale must be from 1",
		"--keep-matches 5m":                           "--keep-matches must be at least 1h",
		"--keep-matches=-24h":                         "--keep-matches must be at least 1h",
		"--log-level debug":                           "database",
		"--db postgres://yard:hunter2@127.0.0.1:x/db": "URL",
		"--db mysql://yard:hunter2@127.0.0.1/db":      "postgres://",
	} {
		var said strings.Builder
		err := run(t.Context(), strings.Fields("--addr 127.0.0.1:0 "+flags), console{nil, &said, &said})
		if all := fmt.Sprint(&said, err); !strings.Contains(all, want) || strings.Contains(all, "hunter2") {
			t.Errorf("%s gives %s", flags, all)
		}
	}
}

func TestAnEmptyVariableIsOneThatIsNotSet(t *testing.T) {
	for field := range reflect.TypeFor[serveCommand]().Fields() {
		t.Setenv(field.Tag.Get("env"), "")
	}
	site, _ := serveWith(t, storetest.New(t))
	if status, _ := askFrom(t, "", "GET", site+"healthz"); status != http.StatusOK {
		t.Errorf("the health check gives %d", status)
	}
}

func TestASecondServerOnAFileIsToldWhereTheFirstIs(t *testing.T) {
	dir := t.TempDir()
	db, link := filepath.Join(dir, "db"), filepath.Join(dir, "link")
	site, stop := serveWith(t, db)
	names := []string{db}
	if os.Symlink(db, link) == nil { // Windows may not allow it
		names = append(names, link)
	}
	for _, name := range names {
		err := run(t.Context(), []string{"--addr", strings.Trim(site, "htp:/"), "--db", name}, console{nil, t.Output(), t.Output()})
		if want := "the Tiltyard at " + site + " is already serving " + name; !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	must(t, run(t.Context(), []string{"arena", "nim", "--strategy", "easy", "--seeds", "0-3", "--db", db}, console{nil, io.Discard, io.Discard}))
	stop()
	serveWith(t, db)
}

func TestOnLoopbackOnlyLocalNamesAreServed(t *testing.T) {
	for flags, refused := range map[string][]string{
		"":                                   {"rebound.example", "localhost.example:8080", "notlocalhost", "127.0.0.1.example"},
		"--trusted-proxy 127.0.0.1":          nil,
		"--public-url http://school.example": nil,
	} {
		listener, err := net.Listen("tcp", "127.0.0.1:0") // for a free port, which a public URL hides
		must(t, err)
		must(t, listener.Close())
		serveWith(t, storetest.New(t), append(strings.Fields(flags), "--addr", listener.Addr().String())...)
		for _, host := range append([]string{"rebound.example", "LocalHost.:1", "app.localhost", "127.0.0.2:80", "[::1]:8080"}, refused...) {
			request, err := http.NewRequest("GET", "http://"+listener.Addr().String()+"/api/v1/games", nil)
			must(t, err)
			request.Host = host
			status, body := answerTo(t, request)
			told := status == http.StatusForbidden && strings.Contains(body, "--public-url")
			if told != slices.Contains(refused, host) || !told && status != http.StatusOK {
				t.Errorf("with %q, %s gets %d %.100s", flags, host, status, body)
			}
		}
	}
}
