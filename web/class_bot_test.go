package web_test

import (
	"strings"
	"testing"
)

// commandByAPI gives a command to the class in window.made, through the API. The answer is left in window.answered.
func (v *visitor) commandByAPI(command string) {
	v.t.Helper()
	eval[bool](v, `window.answered = undefined, fetch("/api/v1/classes/" + made.code + "/commands",
		{method: "POST", headers: {Authorization: "Bearer " + made.token}, body: %q})
		.then((r) => r.json()).then((answer) => { window.answered = answer }), true`, command)
	v.until("window.answered?.code")
}

func TestABotGoesOnByItselfAfterAPauseAReloadAndARestart(t *testing.T) {
	t.Parallel()
	server := newProgram(t)
	server.start()
	proxy := &program{url: strings.Replace(behindProxy(t, server).url, laptop, "127.0.0.1", 1)}
	teacher, phones := newVisitor(t, server), []*visitor{newPhone(t, server), newPhone(t, proxy)}
	teacher.open("/join")
	eval[bool](teacher, `fetch("/api/v1/classes", {method: "POST", body: "{}"}).then((r) => r.json()).then((c) => { window.made = c }), true`)
	teacher.until("window.made")
	for i, phone := range phones {
		phone.tolerate = outage
		phone.joinClass(eval[string](teacher, "made.code"), []string{"Ana", "Bo"}[i])
	}
	teacher.commandByAPI(`{"do":"start","kind":"bots","game":"candy","params":{"size":3},"seeds":8}`)
	// It takes its time, and fails if it has lost count of its turns.
	phones[0].writeBot(`let turns = 0;`, `function move(view) {`,
		`  for (const end = Date.now() + 100; Date.now() < end; );`,
		`  if (++turns !== view.landed) throw new Error("lost count");`,
		`  return "FLBR"[turns % 4];`, `}`)
	phones[1].choosePython()
	phones[1].writeBot(`import time`, `turns = []`, `def move(view):`, `    time.sleep(0.1)`, `    turns.append(view)`,
		`    assert len(turns) == view.landed`, `    return "FLBR"[len(turns) % 4]`)
	// played waits until a phone's bot has played a seed more than it had. On a slow machine it may have played them all.
	played := func(phone *visitor) {
		const count = `parseInt(document.getElementById("panel").textContent.match(/(\d+)\s+of\s+8/)?.[1])`
		phone.until("%s >= 0", count)
		phone.until("%s > %d", count, min(eval[int](phone, count), 7))
	}
	for _, phone := range phones {
		phone.press("#hand-in")
	}
	played(phones[0])
	teacher.commandByAPI(`{"do":"pause","on":true}`)
	for _, phone := range phones {
		phone.wait("#pause-cover")
	}
	phones[1].open(eval[string](phones[1], "location.pathname"))
	teacher.commandByAPI(`{"do":"pause"}`)
	played(phones[0])
	phones[0].open(eval[string](phones[0], "location.pathname"))
	played(phones[0])
	server.kill()
	server.start()
	for _, phone := range phones {
		phone.sees("#panel", "Done.")
		if problem := phone.editorText("editor-problem"); problem != "" {
			t.Errorf("the bot has failed: %s", problem)
		}
	}
	teacher.commandByAPI(`{"do":"end"}`)
	if scores := eval[[]float64](teacher, "answered.students.map((s) => s.result.score)"); scores[0] == 0 || scores[1] == 0 {
		t.Errorf("the bots have the scores %v", scores)
	}
}
