package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strconv"
	"strings"
	"testing"
)

// outage matches what a browser logs while the server is down.
const outage = "WebSocket connection|ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_INTERNET_DISCONNECTED|502"

// startForClass starts a server that answers to any name, as one behind a proxy does.
func startForClass(t *testing.T) *program {
	t.Helper()
	server := newProgram(t)
	server.args = []string{"--trusted-proxy", "127.0.0.1"}
	server.start()
	return server
}

// onLaptop is a site by its made-up name.
func onLaptop(address string) *program {
	return &program{url: strings.Replace(address, "127.0.0.1", laptop, 1)}
}

// behindProxy is the site through a school's proxy, which lets no websocket through.
func behindProxy(t *testing.T, site *program) *program {
	t.Helper()
	forward := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: site.addr})
	forward.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Upgrade") != "" {
			http.Error(w, "blocked", http.StatusForbidden)
			return
		}
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(proxy.Close)
	return onLaptop(proxy.URL)
}

func (v *visitor) fill(selector, text string) {
	v.t.Helper()
	v.wait(selector)
	eval[bool](v, `{ const field = document.querySelector(%q); field.value = %q; field.dispatchEvent(new Event("change", {bubbles: true})) }`, selector, text)
}

func (v *visitor) joinClass(code, name string) {
	v.t.Helper()
	v.open("/join")
	v.fill("#class-code", strings.ToLower(code))
	v.follow("#find-class")
	v.fill("#name", name)
	v.follow("#join")
}

// eat takes schnitzels once it is the student's turn at a ply of a round.
func (v *visitor) eat(round, ply, schnitzels int) {
	v.t.Helper()
	table := fmt.Sprintf(`.your-turn[data-round="%d"][data-ply="%d"]`, round, ply)
	v.wait("#class:not(.awaiting) " + table)
	eval[bool](v, `document.querySelector('%s [data-move="%d"]').dispatchEvent(new MouseEvent("click", {bubbles: true})), true`, table, schnitzels)
}

func TestAWholeLesson(t *testing.T) {
	t.Parallel()
	server := startForClass(t)
	site := onLaptop(server.url)
	teacher, wall := newVisitor(t, site), newVisitor(t, site)
	ana, bo, cy := newPhone(t, site), newPhone(t, site), newPhone(t, behindProxy(t, server))
	students := []*visitor{ana, bo, cy}
	for _, v := range []*visitor{teacher, wall, ana, bo, cy} {
		v.tolerate = outage + "|409"
		v.reduceMotion()
	}

	teacher.open("/class")
	teacher.follow("#make-class")
	teacher.wait(".lobby .qr")
	teacher.answers(true)
	if eval[bool](teacher, "isSecureContext") || teacher.count("#unreachable") > 0 {
		t.Fatal("the page is a secure context, or is said to be out of reach")
	}
	code := eval[string](teacher, "document.querySelector('.lobby .code').textContent")
	wall.open(teacher.value("#projector-link"))
	wall.until("location.pathname === '/class/%s/projector'", code)
	ana.joinClass(code, "Ana")
	bo.joinClass(code, "ANA")
	bo.sees("#problem", "is taken")
	bo.fill("#name", "李波")
	bo.follow("#join")
	cy.joinClass(code, "=Cy")
	wall.sees(".joined", "3 joined")
	teacher.fill("#plan-game", "schnitzel")

	// The class plays by vote, and the teacher breaks a tie.
	teacher.press("#entry1")
	for i, student := range students {
		student.eat(1, 0, i+1)
	}
	wall.sees(".progress", "3 of 3 answered")
	teacher.sees("#do-next1", "Break the tie")
	teacher.press("#do-next1")
	wall.sees("#stage", "Perfect ate")

	// Pairs, with a bot for the odd one out. A pause covers every phone.
	teacher.press("#entry2")
	teacher.until("document.querySelectorAll('.tile[data-paired]').length === 2")
	teacher.press("#pause")
	for _, student := range students {
		student.wait("#pause-cover")
	}
	teacher.press("#pause")
	cy.until("!document.querySelector('#pause-cover')")

	// A question: the votes, and then the truth.
	teacher.press("#entry3")
	for i, choice := range []int{4, 1, 4} {
		students[i].press(fmt.Sprintf(`.choices[data-round="3"] [data-choice="%d"]`, choice))
	}
	teacher.sees(".progress", "3 of 3")
	teacher.press("#do-reveal0")
	wall.wait(".tally:not(.judged) [style]")
	teacher.press("#do-end0")
	wall.sees(".tally .right", "2")
	bo.sees("#said", "Not this time")
	for entry := 4; entry <= 6; entry++ {
		teacher.press(fmt.Sprint("#entry", entry))
		cy.sees("#heading", fmt.Sprint("Round ", entry))
	}

	// Everybody plays 23 against the perfect opponent, and the server is killed in the middle of it.
	teacher.press("#entry7")
	ana.eat(7, 0, 3)
	bo.eat(7, 0, 1)
	ana.wait(`.your-turn[data-ply="2"]`)
	bo.wait(`.your-turn[data-ply="2"]`)
	server.kill()
	ana.wait("#connection[data-state=lost]")
	cy.eat(7, 0, 1) // it waits on the phone
	server.start()
	cy.wait(`.your-turn[data-ply="2"]`)
	ana.open("/join/" + code)
	for ply := 2; ply <= 8; ply += 2 {
		ana.wait(fmt.Sprintf(`.your-turn[data-ply="%d"]`, ply))
		ana.eat(7, ply, eval[int](ana, "Number(document.querySelector('#stage .words').textContent.match(/left (\\d+)/)[1]) %% 5"))
	}
	teacher.sees("#counts", "1 done")
	teacher.press(`[data-student="1"]`)
	teacher.press("#spotlight")
	wall.sees("#stage h2", "Ana wins")
	teacher.press("#show-round")
	teacher.press("#do-end0")
	wall.sees(".ranks li:first-child", "Ana")
	wall.sees(".ranks .strategy", "Perfect")
	teacher.sees(".mistake-map li", "李波, =Cy")
	bo.follow("#review")
	bo.sees("#review", "Threw away the win")
	bo.wait("#to-class[data-following]")
	teacher.press("#vote0")
	bo.sees("#heading", "Find a better move") // the phone comes back from the review by itself

	// Their own bots play secret seeds.
	teacher.press("#own-round summary")
	teacher.fill("#own-game", "nim")
	teacher.fill("#round-nim [name=kind]", "bots")
	teacher.fill("#round-nim [name=seeds]", "3")
	teacher.press("#round-nim button")
	for _, v := range []*visitor{bo, cy} {
		v.wait("#bot .cm-editor")
		v.press("#hand-in")
	}
	teacher.sees("#tile2", "3 of 3 seeds")
	teacher.sees("#tile3", "3 of 3 seeds") // from behind the proxy
	teacher.press("#do-end0")
	bo.sees("#said", "The round is over")

	eval[bool](teacher, `fetch(results.href.replace(".xlsx", ".csv")).then((r) => r.text()).then((text) => { window.file = text }), true`)
	teacher.until("window.file")
	rows := strings.Split(eval[string](teacher, "file"), "\r\n")
	if len(rows) != 5 || !strings.HasPrefix(rows[1], "Ana,200,unfinished,0,right,100,") {
		t.Fatalf("the results are %q", rows)
	}
	// The seeds are secret, so the starter's result is not known. But it is the same by polling as over a socket,
	// and it is all the points that Bo has.
	bos := strings.Split(rows[2], ",")
	score, points := bos[len(bos)-2], bos[len(bos)-1]
	earned, err := strconv.Atoi(points)
	want := fmt.Sprintf("'=Cy,%d,unfinished,0,right,100,no answer,0,no answer,0,unfinished,0,%s,%s", 100+earned, score, points)
	if err != nil || bos[1] != points || rows[3] != want {
		t.Errorf("the results are %q, and Cy's should be %q", rows, want)
	}
}

func TestAMatchIsPlayedWithoutASocket(t *testing.T) {
	t.Parallel()
	server := startForClass(t)
	v := newVisitor(t, behindProxy(t, server))
	v.tolerate = outage
	v.start("twopiles", "preset=own&param.a=1&param.b=2+10&opponent=optimal")
	v.wait("#connection[data-state=live]")
	v.turn(0)
	v.press(`[data-move="A"]`)
	v.turn(2)
	v.press(`[data-move="B"]`)
	v.over("You win")
}
