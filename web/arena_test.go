package web_test

import (
	"encoding/json"
	"errors"
	"os/exec"
	"strings"
	"testing"
)

func TestASweepIsFollowedLiveAndItsWorstSeedOpensBesideABetterGame(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.open("/arena?game=lottery&sweep.seeds=0-299&from=60&to=80&step=10")
	v.press(`label:has([name="mode"][value="sweep"])`)
	v.follow("#start")
	v.sees("#arena-count", "300 of 300 seeds")
	v.sees("#arena-state", "Finished")
	if dots, cells := v.count("#arena-sweep circle"), v.count(`#arena-pairs [data-lead="-1"]`); dots != 3 || cells != 2 {
		t.Errorf("the curve has %d dots, and x = 80 is behind %d others", dots, cells)
	}
	if eval[bool](v, "document.documentElement.scrollWidth > 360") {
		t.Error("the page is wider than the screen")
	}
	v.follow("#arena-worst-2 button")
	v.until(`location.pathname.includes("/beside/")`)
	v.sees("main", "x=80")
}

func TestARunsPageOutlivesItsServerAndCancels(t *testing.T) {
	t.Parallel()
	site := startProgram(t)
	v := newVisitor(t, site)
	v.tolerate = "ERR_"
	v.open("/arena?game=lottery&strategy=foresight&seeds=1-200000")
	v.follow("#start")
	v.wait("#arena-standings")
	site.kill()
	v.wait("#arena-lost:not([hidden])")
	site.start()
	v.wait("#arena-lost[hidden]")
	v.until(`document.querySelector("progress").value > %d`, eval[int](v, `document.querySelector("progress").value`))
	v.follow("#arena-cancel button")
	v.sees("#arena-state", "Stopped")
}

// arena runs the command on the program's database, and returns the link to all its runs.
func (p *program) arena(args ...string) string {
	p.t.Helper()
	binary, err := install()
	must(p.t, err)
	command := exec.CommandContext(p.t.Context(), binary, append([]string{"arena", "--db", "db", "--public-url", p.url, "--json"}, args...)...)
	command.Dir = p.dir
	out, err := command.Output()
	var run struct {
		History string `json:"history_url"`
	}
	must(p.t, errors.Join(err, json.Unmarshal(out, &run)))
	return strings.TrimPrefix(run.History, p.url)
}

func TestAHistoryLeadsToSeedsThatSortAndOpenBesideTheOtherVersion(t *testing.T) {
	t.Parallel()
	site := startProgram(t)
	site.arena("candy", "--strategy", "rule", "--seeds", "0-19", "--name", "v1")
	v := newPhone(t, site)
	v.open(site.arena("candy", "--strategy", "random", "--against", "v1", "--name", "v2"))
	v.sees("#arena-versions", "from v1")
	if dots := v.count("#arena-versions circle"); dots != 2 || eval[bool](v, "document.documentElement.scrollWidth > 360") {
		t.Errorf("the trend has %d dots, or the page is wider than the screen", dots)
	}
	v.follow("#arena-versions tbody a")
	v.sees("#arena-verdict", "Worse than v1")
	for _, first := range []string{"0", "19"} {
		v.press("#arena-by-seed")
		v.until(`document.querySelector("#arena-seeds tbody button").value === %q`, first)
	}
	v.until(`location.search.includes("sort=-seed") && document.documentElement.scrollWidth <= 360`)
	v.follow("#arena-seeds tbody button")
	v.until(`location.pathname.includes("/beside/")`)
	v.sees("main", "19")
}
