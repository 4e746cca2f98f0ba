package web_test

import (
	"net/http"
	"strings"
	"testing"
)

// hasStored asks the server whether it has the match that the page shows.
func (v *visitor) hasStored() bool {
	v.t.Helper()
	response, err := http.Get("http://" + v.site.addr + eval[string](v, "document.getElementById('match').dataset.url"))
	must(v.t, err)
	must(v.t, response.Body.Close())
	return response.StatusCode == http.StatusOK
}

func TestAPositionBecomesAMatchWithItsFirstMove(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.open("/play/nim?preset=own&param.piles=1+3+4&opponent=optimal")
	v.follow("#get-link")
	v.turn(0)
	link := v.location()
	if !strings.HasSuffix(link, "/play/nim?piles=1,3,4&against=optimal") || v.value("#position-link") != link || v.hasStored() {
		t.Fatalf("%s offers %s, or is stored already", link, v.value("#position-link"))
	}
	v.takeStones("3 2")
	v.turn(2)
	v.until("location.pathname.includes('/m/') && location.search === ''")
	v.open(v.location())
	v.turn(2)

	// Whatever else needs the match stores it too.
	v.open(link)
	v.turn(0)
	v.press("#hint")
	v.wait("#hints li")
	v.open(link)
	v.turn(0)
	v.press("#maths-switch")
	v.wait("#stage .maths")
	v.open(link)
	v.turn(0)
	eval[bool](v, "window.confirm = () => true, true")
	v.follow("#resign button")
	v.sees("#stage h2", "You")
	v.wait("#again")
}
