package main

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestEveryScenarioRunsAgainstTheProgram(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the generator reads /proc")
	}
	program := filepath.Join(t.TempDir(), "tiltyard")
	if output, err := exec.Command("go", "build", "-o", program, "tiltyard/server/cmd/tiltyard").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	for args, want := range map[string]string{
		"duels --matches 2 --plies 7 --rounds 1":                                                  `moves +14 in .*server CPU +\d+ µs.*generator CPU`,
		"duels --matches 2 --plies 8 --rounds 1 --through api":                                    `moves +16 in`,
		"classes --classes 2 --students 3 --moves 4 --every 20ms":                                 `push +24 times.*grid +24 times`,
		"classes --classes 1 --students 2 --skip 97 --moves 2 --every 50ms --reviews 1 --flood 1": `push +4 times.*grid +4 times.*reviews.*bots`,
		"lockstep --students 2 --size 3 --every 10ms":                                             `comparison +2 times.*review +2 times.*mistakes +\d+ ms`,
		"restart --students 3":                                                                    `grid +4 times`,
		"crowd --spectators 5 --moves 3 --every 10ms":                                             `spectator +15 times.*memory +[1-9]\d* MB`,
		"crowd --spectators 2 --stalled 1 --game nim --moves 3 --every 10ms":                      `spectator +6 times.*0 of 1`,
		"archive --matches 100 --visits 2":                                                        `memory at 100 .*/class +2 times`,
	} {
		var out strings.Builder
		err := run(t.Context(), append(strings.Fields(args), "--within", "1m", "--program", program), &out)
		if err != nil || !regexp.MustCompile("(?s)"+want).MatchString(out.String()) {
			t.Errorf("%s: %v, with\n%s", args, err, &out)
		}
	}
}

// The checks are called by themselves, so that a broken one sends nothing anywhere.
func TestOnlyLoopbackAndBoundedRunsAreTaken(t *testing.T) {
	good := options{Addr: "[::1]:0", DB: "postgres://me@127.0.0.1:5432/load?sslmode=disable", Within: time.Minute}
	if err := good.Validate(); err != nil {
		t.Error(err)
	}
	for _, spoil := range []func(*options){
		func(o *options) { o.Addr = ":8080" },
		func(o *options) { o.Addr = "192.0.2.1:8080" },
		func(o *options) { o.Addr = "school.test:8080" },
		func(o *options) { o.DB = "postgres://192.0.2.1:5432/load" },
		func(o *options) { o.DB = "postgres://127.0.0.1:5432,school.test:5432/load" },
		func(o *options) { o.DB += "&host=school.test" },
		func(o *options) { o.DB = "precious.db" },
		func(o *options) { o.Within = time.Hour },
	} {
		bad := good
		if spoil(&bad); bad.Validate() == nil {
			t.Errorf("%+v was taken", bad)
		}
	}
	if (crowd{Spectators: 1e6, Game: "candy", Moves: 1, Every: time.Second}).Validate() == nil {
		t.Error("a million spectators were taken")
	}
}

func TestPercentilesAreByNearestRank(t *testing.T) {
	var d delays
	for ms := range 200 {
		d.all = append(d.all, time.Duration(200-ms)*time.Millisecond)
	}
	if got, want := d.String(), "200 times: p50 100.0 ms, p99 198.0 ms, most 200.0 ms"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
