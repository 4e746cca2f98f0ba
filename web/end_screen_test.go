package web_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"net/http"
	"strings"
	"testing"
)

// scrolledTo waits until the whole height of an element is on the screen.
func (v *visitor) scrolledTo(selector string) {
	v.t.Helper()
	v.until(`((box) => box?.height > 0 && box.top >= -1 && box.bottom <= innerHeight + 1)(
		document.querySelector(%q)?.getBoundingClientRect())`, selector)
}

func (v *visitor) takeStones(move string) {
	v.t.Helper()
	v.press(`[data-move="` + move + `"]`)
	v.press(".nim-take")
}

func TestOnAPhoneTheAnswerAndTheVerdictComeIntoSight(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.start("nim", "preset=own&param.piles=1+2&opponent=here")
	for ply, move := range []string{"2 2", "1 1"} {
		v.turn(ply)
		v.takeStones(move)
	}
	v.over("Second player wins")

	v.press("#review summary")
	v.shows(0)
	v.scrolledTo("#review .mistakes details p")
	v.sees("#review .mistakes details[open] p", "pile 2")
	v.inView("#stage .board")
	v.scrolledTo("#review summary")
	v.press("#open-review")
	v.shows(2)
	v.inView("#result button")

	v.follow("#review form button")
	v.turn(0)
	v.sees("#retry", "Can you find it")
	v.scrolledTo("#retry")
	v.takeStones("2 1")
	v.sees("#retry.good", "That's it")
	v.scrolledTo("#retry")
}

func TestAReviewOrComparisonThatFailedCanBeFetchedAgain(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.start("signboard", "preset=own&param.grid=3&seed=1&opponent=alone")
	v.turn(0)
	v.wait("#connection[data-state=live]")
	eval[bool](v, "window.working = fetch, window.fetch = () => Promise.reject(new TypeError('down')), true")
	for _, move := range []string{".signboard-done", ".signboard-done.primary"} {
		v.press(move)
	}
	v.sees("#review", "The review could not be fetched.")
	v.sees("#comparison", "could not be fetched.")
	v.press("#review button")
	v.until("review.textContent.trim() === 'The review could not be fetched. Try again'")

	eval[bool](v, "window.fetch = working, true")
	v.press("#comparison button")
	v.wait("#comparison .standings")
	v.press("#review button")
	v.sees("#review", "You made one mistake")
	v.wait("#marks .seat0")
}

func TestASpectatorGetsTheChartAndTheReasonsOnlyAtTheEnd(t *testing.T) {
	t.Parallel()
	site := startProgram(t)
	player, window := newVisitor(t, site), newVisitor(t, site)
	player.start("nim", "preset=own&param.piles=2+2&opponent=optimal")
	window.open(player.address())
	window.shows(0)
	player.turn(0)
	player.takeStones("1 1")
	window.shows(2)
	if n := window.count("#chart .line, #stage .why, #show-maths"); n != 0 {
		t.Errorf("%d things on the page give an opinion", n)
	}
	player.turn(2)
	player.takeStones("1 1")
	window.over("Perfect wins")
	window.until("document.querySelector('#chart .line')?.getAttribute('d').split('L').length === 5")
	window.keys(",,")
	window.shows(2)
	window.sees("#stage .why", "Why Perfect did that")
}

func TestShareKeepsTheMathsAndTheTruth(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.open("/watch?game=lottery&seed=2&player=stuff&pace=4")
	v.follow("#start")
	v.wait("#comparison .standings")
	v.open(v.address() + "?ply=3")
	v.shows(3)
	v.press("#sight label:last-child")
	v.press("#maths-switch")
	shown := func() {
		t.Helper()
		v.shows(3)
		v.wait("#stage .maths")
		v.sees("#stage .words", "In truth")
	}
	shown()
	_, embedded, _ := strings.Cut(v.value("#embed-code"), `src="`)
	embedded, _, _ = strings.Cut(embedded, `"`)
	for _, address := range []string{v.value("#ply-link"), html.UnescapeString(embedded)} {
		v.open(address)
		shown()
	}
}

func TestThePlayerGetsEveryFrameOfALargeForest(t *testing.T) {
	t.Parallel()
	const plies = 24
	site := startProgram(t)
	v := newVisitor(t, site)
	tree := func(twigs int) string { return "(" + strings.Repeat("()", twigs) + ")" }
	var moves []string
	for ply := range plies {
		moves = append(moves, fmt.Sprintf(`{"move":"%d %s","seat":%d,"by":"person"}`, 1+ply%8, tree(198-ply/8), ply%2))
	}
	response, err := http.Post(site.url+"/api/v1/replays", "application/json", strings.NewReader(fmt.Sprintf(
		`{"format":"tiltyard-replay","version":1,"game":"trees","rules":1,"seed":"1","params":{"trees":[%s%q]},"seats":["human","human"],
		"moves":[%s],"ending":"resigned","resigner":0,"scores":[0,1]}`,
		strings.Repeat(`"`+tree(199)+`",`, 7), tree(199), strings.Join(moves, ","))))
	must(t, err)
	var made struct{ ID string }
	must(t, errors.Join(json.NewDecoder(response.Body).Decode(&made), response.Body.Close()))
	v.open("/m/" + made.ID)
	v.until("document.querySelector('#chart .line')?.getAttribute('d').split('L').length === %d", plies+1)
	if runs := eval[int](v, "performance.getEntriesByType('resource').filter((entry) => entry.name.includes('/frames')).length"); runs < 2 {
		t.Errorf("the frames came in %d answers, so they are too small for this test", runs)
	}
}
