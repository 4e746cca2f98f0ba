package site

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"tiltyard/server/internal/store/storetest"
)

func TestTheTeacherSeesTheDateOnWhichAnIdleClassGoes(t *testing.T) {
	t.Parallel()
	path := storetest.New(t)
	c := clientOn(t, path).newClass() // it is kept for an hour
	teacher := c.browser(c.Links.Teacher)
	if page := teacher.want("GET /class", "", "", http.StatusOK, c.Code).body; strings.Contains(page, "will be deleted") {
		t.Error("a class that is in use is said to be going")
	}

	lastUsed := time.Now().Add(-45 * time.Minute)
	_, err := storetest.SQL(t, path).Exec(`UPDATE classes SET active_at = $1, revision = revision + 1`, lastUsed.UnixMilli())
	must(t, err)
	teacher.want("GET /class", "", "", http.StatusOK, lastUsed.Add(time.Hour).Format(">2 January 2006, 15:04"))

	teacher.want("GET /class/"+c.Code, "", "", http.StatusOK, "")
	teacher.want("POST /class/"+c.Code+"/teacher/poll", "", "{}", http.StatusOK, "")
	for began := time.Now(); strings.Contains(teacher.send("GET /class", "", "").body, "will be deleted"); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatal("opening the class did not keep it")
		}
	}
}
