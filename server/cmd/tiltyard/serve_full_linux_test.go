package main

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// A limit of 0 on the size of files stands in for a full disk, which only root could make.
func TestOnAFullDiskResultsCanBeExportedAndPlayGoesOnOnceThereIsRoom(t *testing.T) {
	db := filepath.Join(t.TempDir(), "db")
	site, stop := serveWith(t, db)
	class, err := call("POST", site+"api/v1/classes", "", "")
	must(t, err)
	join, err := http.NewRequest("POST", site+"api/v1/classes/"+class.Code+"/students", strings.NewReader(`{"name":"Anna"}`))
	must(t, err)
	answerTo(t, join)
	stop()

	process, api := startServer(t, db, "sh", "-c", `ulimit -S -f 0 && exec "$@"`, "sh")
	site = strings.TrimSuffix(api, "api/v1/matches")
	request, err := http.NewRequest("GET", site+"api/v1/classes/"+class.Code+"/results.csv", nil)
	must(t, err)
	request.Header.Set("Authorization", "Bearer "+class.Token)
	if status, text := answerTo(t, request); status != http.StatusOK || !strings.Contains(text, "Anna") {
		t.Errorf("the results are %d %s", status, text)
	}
	const setup = `{"game":"nim","seats":["human","human"]}`
	if _, err := call("POST", api, "", setup); !strings.Contains(fmt.Sprint(err), "500") {
		t.Errorf("a new match gives %v", err)
	}
	if status, _ := askFrom(t, "", "GET", site+"healthz"); status != http.StatusServiceUnavailable {
		t.Errorf("the health check gives %d", status)
	}

	var own unix.Rlimit
	must(t, unix.Getrlimit(unix.RLIMIT_FSIZE, &own))
	must(t, unix.Prlimit(process.Process.Pid, unix.RLIMIT_FSIZE, &own, nil))
	_, err = call("POST", api, "", setup)
	must(t, err)
	run, err := call("POST", site+"api/v1/arena", "", `{"game":"nim","strategies":["easy"],"seeds":"0-3"}`)
	must(t, err)
	for began := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		if _, text := askFrom(t, "", "GET", site+"api/v1/arena/"+run.ID); strings.Contains(text, `"state":"finished"`) {
			break
		} else if time.Since(began) > time.Minute {
			t.Fatalf("the arena's run stays %s", text)
		}
	}
}
