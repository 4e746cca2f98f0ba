package web_test

import "testing"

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
