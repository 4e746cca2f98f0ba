//go:build unix

package web_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// timidNim is a contest program that takes one stone from the first of three piles that has any.
const timidNim = `
read count; read p1 p2 p3; read rule
while :; do
	for i in 1 2 3; do eval "left=\$p$i"; [ "$left" -gt 0 ] && break; done
	echo "$i 1"; eval "p$i=$((left - 1))"
	read pile count && [ -n "$count" ] || exit 0
	eval "p$pile=\$((p$pile - count))"
done`

// submit enters a shell script into the class, and runs it in a folder of its own.
func (c *class) submit(name, script string) *exec.Cmd {
	c.t.Helper()
	binary, err := install()
	must(c.t, err)
	dir := c.t.TempDir()
	must(c.t, os.WriteFile(filepath.Join(dir, "bot.sh"), []byte(script), 0o600))
	cmd := exec.Command(binary, "submit", c.site.url+"/join/"+c.code, "--name", name, "--", "sh", "bot.sh")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "HOME="+dir, "XDG_CONFIG_HOME="+dir, "XDG_DATA_HOME="+dir, "XDG_CACHE_HOME="+dir)
	cmd.Stdout = new(bytes.Buffer)
	cmd.Stderr = cmd.Stdout
	must(c.t, cmd.Start())
	c.t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() }) // it may have ended
	return cmd
}

func TestATournamentOfJavaScriptPythonAndAProgram(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	teacher, wall, ana, bo := c.teacher, c.projector(), c.student("Ana"), c.student("Bo")
	teacher.press("#own-round summary")
	teacher.fill("#own-game", "nim")
	teacher.fill("#round-nim [name=kind]", "tournament")
	teacher.fill("#round-nim [name=preset]", "classic")
	teacher.press("#round-nim button")

	ana.wait(`#entrant a[href*="/editor/nim?"][href*="piles=3"]`)

	// Ana enters a bot that would fail, and then a perfect one.
	ana.writeBot(`const move = () => [9, 9];`)
	ana.stretchTimeLimit(true)
	ana.press("#hand-in")
	ana.sees("#entrant", "Your bot is ready")
	ana.writeBot(`function move({ piles }) {`,
		`  const sum = piles.reduce((a, b) => a ^ b), i = piles.findIndex((p) => (p ^ sum) < p);`,
		`  return i < 0 ? [piles.findIndex((p) => p > 0) + 1, 1] : [i + 1, piles[i] - (piles[i] ^ sum)];`, `}`)
	ana.press("#hand-in")
	bo.choosePython()
	bo.writeBot("def move(view):", "    return [view.piles.index(max(view.piles)) + 1, 1]")
	bo.press("#hand-in")
	cy := c.submit("Cy", timidNim)
	di := c.submit("Di", `if [ -e played ]; then touch leaving; exec cat >/dev/null; fi; touch played`+timidNim)
	wall.sees(".progress", "4 of 4 bots ready")
	teacher.press("#do-next0")

	// Di's laptop dies in its second game.
	for began := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		if _, err := os.Stat(filepath.Join(di.Dir, "leaving")); err == nil {
			break
		} else if time.Since(began) > time.Minute {
			t.Fatal("Di's program has had no second game")
		}
	}
	must(t, di.Process.Kill())
	wall.sees(".featured", "Featured game")
	wall.sees(".ranks .strategy", "Perfect")
	wall.until(fitsTheWall)

	wall.sees("#verdict", "Ana wins the tournament")
	wall.sees(".featured", "The final, game 2 of 2")
	wall.sees(".featured", "The first mistake is move 1")
	wall.wait(".featured .line")
	wall.until(fitsTheWall + ` && document.querySelector(".stage").getBoundingClientRect().bottom <= chart.getBoundingClientRect().top`)
	teacher.wait("#standings #verdict")
	for _, row := range eval[[]string](teacher, `[...document.querySelectorAll("#standings li:not(.strategy)")].map((li) => li.textContent)`) {
		if dropped := strings.Contains(row, "Di"); dropped != strings.Contains(row, "forfeit") || dropped != (strings.Count(row, "offline") == 1) {
			t.Errorf("the table has the row %q", row)
		}
	}
	if err := cy.Wait(); err != nil || !strings.Contains(cy.Stdout.(*bytes.Buffer).String(), "Your place in the table is") {
		t.Errorf("Cy's command ends with %v, after\n%s", err, cy.Stdout)
	}
	bo.sees("#said", "Ana wins the tournament")
	bo.sees("#own-games", "Against Cy")
	ana.follow("#own-games a")
	ana.sees(".stage", "You win")

	// The tallest board leaves room for the chart too.
	c.command(`{do: "start", kind: "tournament", game: "candy", seeds: 1}`)
	c.submit("Ed", `read flavours; while read place; do echo F; done`)
	wall.sees(".names", "Ed")
	c.command(`{do: "next"}`)
	wall.wait(".candy-box")
	wall.until(fitsTheWall + ` && document.querySelector(".candy-box").getBoundingClientRect().bottom <= chart.getBoundingClientRect().top`)
}
