package classes

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"tiltyard/server/internal/lan"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/classes"
)

type noButtons struct{ Laptop }

func (noButtons) Buttons(*http.Request) string { return "" }
func (noButtons) Pass(*http.Request) string    { return "" }

func TestAContainerDoesNotGiveOutItsOwnAddress(t *testing.T) {
	t.Parallel()
	listener, err := lan.Listen(":0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	s := &server{Config: Config{Responder: new(request.Responder), Listener: listener, Laptop: noButtons{}}}
	for url, want := range map[string]pages.Unreachable{"http://localhost:8080": pages.InContainer, "http://192.168.1.23:8080": 0} {
		r := httptest.NewRequest("GET", url+"/class", nil)
		r.RemoteAddr = "172.17.0.1:50000" // the host, which forwards a port
		if got := s.addressFor(r); got.url != url || got.Unreachable != want {
			t.Errorf("a teacher at %s gets %+v", url, got)
		}
	}
}
