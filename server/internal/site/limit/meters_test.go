package limit

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"tiltyard/server/internal/site/request"
)

// bareLimit is the limit on requests with nothing behind it, so that a test can run it on a clock of its own.
func bareLimit() func(path, header, value string) (status int) {
	refusals := prometheus.NewCounterVec(prometheus.CounterOpts{Name: "refusals"}, []string{"limit"})
	s := New(&request.Responder{Log: slog.New(slog.DiscardHandler)}, refusals, 1)
	handler := request.FindClient(nil)(s.Requests(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})))
	return func(path, header, value string) int {
		r := &http.Request{
			Method: http.MethodGet, URL: &url.URL{Path: path}, RemoteAddr: "192.0.2.1:1",
			Header: http.Header{"Accept": {"application/json"}, header: {value}},
		}
		w := httptest.NewRecorder()
		handler.ServeHTTP(w, r)
		return w.Code
	}
}

func TestAClassPollsUndelayedWhileOthersAtItsAddressFlood(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		send, end := bareLimit(), time.Now().Add(30*time.Second)
		var all sync.WaitGroup
		var refused [3]atomic.Bool // the program is only slowed
		for i := range 600 {
			all.Go(func() {
				// A student's page, a script that fetches pages, and a program that has a token for each of its matches.
				as := [...][3]string{{"/", "Cookie", "tiltyard=noisy"}, {"/", "User-Agent", "curl"}, {"/api/", "Authorization", fmt.Sprint("Bearer ", i)}}
				kind := i / 200
				for time.Now().Before(end) {
					if send(as[kind][0], as[kind][1], as[kind][2]) != http.StatusOK {
						refused[kind].Store(true)
						time.Sleep(time.Second)
					}
				}
			})
		}
		for student := range 100 {
			all.Go(func() {
				for ; time.Now().Before(end); time.Sleep(time.Second) {
					began := time.Now()
					polled, arrived := send("/", "Cookie", fmt.Sprint("tiltyard=", student)), send("/", "User-Agent", "a phone")
					if polled != http.StatusOK || arrived != http.StatusOK || time.Since(began) > 0 {
						t.Errorf("a student gets %d and a newcomer %d, after %v", polled, arrived, time.Since(began))
						return
					}
				}
			})
		}
		all.Wait()
		if !refused[0].Load() || !refused[1].Load() {
			t.Error("a flood was not refused")
		}
	})
}

func TestOneRequestAtATimeIsSlowedAndNeverRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		send, began := bareLimit(), time.Now()
		for sent := range 7000 {
			if status := send("/api/", "Authorization", "Bearer one"); status != http.StatusOK {
				t.Fatalf("request %d gets %d", sent, status)
			}
		}
		if took := time.Since(began).Round(time.Second); took != 10*time.Second {
			t.Errorf("5,000 at once and 2,000 at 200 a second took %v", took)
		}
	})
}

func TestTheAddressIsTheLastHopThatIsNoTrustedProxy(t *testing.T) {
	proxies := make([]request.Proxy, 2)
	must(t, errors.Join(proxies[0].UnmarshalText([]byte("10.0.0.0/8")), proxies[1].UnmarshalText([]byte("::1"))))
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:5", "198.51.100.7", "192.0.2.1"},
		{"10.0.0.1:5", "198.51.100.7", "198.51.100.7"},
		{"[::1]:5", "203.0.113.9, 198.51.100.7, 10.2.2.2", "198.51.100.7"},
		{"[::ffff:10.0.0.1]:5", "::ffff:198.51.100.7", "198.51.100.7"},
		{"10.0.0.1:5", "", "10.0.0.1"},
		{"10.0.0.1:5", "198.51.100.7, nonsense", "10.0.0.1"},
		{"10.0.0.1:5", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"},
		{"[fe80::7%eth0]:5", "", "fe80::/64"},
	} {
		var got string
		r := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		request.FindClient(proxies)(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { got = request.Address(r) })).ServeHTTP(nil, r)
		if got != c.want {
			t.Errorf("%s forwarding for %q is %s, want %s", c.peer, c.forwarded, got, c.want)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
