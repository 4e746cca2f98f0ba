package web_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

func TestOneButtonLetsPhonesInEvenAfterARestart(t *testing.T) {
	t.Parallel()
	server := newProgram(t)
	server.start()
	teacher, wall := newVisitor(t, server), newVisitor(t, server)
	teacher.tolerate, wall.tolerate = outage, outage
	teacher.takeKey(server)
	teacher.open("/class")
	teacher.follow("#make-class")
	teacher.wait("#let-phones-in")
	page := eval[string](teacher, "location.href")
	wall.open(teacher.value("#projector-link"))
	for range 2 {
		wall.sees("#unreachable", "Let phones in")
		teacher.wait("#let-phones-in")
		teacher.follow("#let-phones-in")
		teacher.until("location.href === %q", page)
		teacher.wait(".lobby .qr")
		wall.wait(".lobby .qr")
		server.kill()
		server.start()
	}
}

func TestOneButtonDownloadsABackupThatHasTheClass(t *testing.T) {
	t.Parallel()
	server, restored := newProgram(t), newProgram(t)
	server.start()
	teacher := newVisitor(t, server)
	teacher.downloadTo(restored.dir)
	teacher.takeKey(server)
	teacher.open("/class")
	teacher.follow("#make-class")
	path := eval[string](teacher, "location.pathname")
	teacher.open("/class")
	teacher.press("#backup")
	var files []string
	for began := time.Now(); files == nil; time.Sleep(20 * time.Millisecond) {
		if files, _ = filepath.Glob(filepath.Join(restored.dir, "tiltyard-20??-??-??.db")); time.Since(began) > time.Minute {
			t.Fatal("nothing was downloaded")
		}
	}
	must(t, os.Rename(files[0], filepath.Join(restored.dir, "db")))
	restored.start()
	teacher.site = restored // a cookie is for every port
	teacher.open(path)
	teacher.wait("#backup")
}

// takeKey opens what a double click would. On Linux there is no key.
func (v *visitor) takeKey(server *program) {
	v.t.Helper()
	if key, err := os.ReadFile(filepath.Join(server.dir, "db-key")); err == nil {
		v.open("/?laptop-key=" + string(key))
	}
}

func (v *visitor) downloadTo(folder string) {
	v.t.Helper()
	_, err := chromedp.CallBrowser(v.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: "allow", BrowserContextID: chromedp.FromContext(v.ctx).BrowserContextID, DownloadPath: folder,
	})
	must(v.t, err)
}
