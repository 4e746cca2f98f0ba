package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"tiltyard/server/internal/arena"
)

func TestVersionsArePairedWithStoredOnes(t *testing.T) {
	t.Parallel()
	db := filepath.Join(t.TempDir(), "db")
	for _, step := range [][2]string{
		{"candy --strategy rule --against previous", "error: no earlier run of candy is stored"},
		{"candy --strategy rule --seeds 0-11 --name v1 --note first", "v1.*: first"},
		{"candy --strategy random --seeds 0-11 --name v2", `(?s)largest losses.*▼ Worse than v1: .* This is a drop of \d+%`},
		{"candy --strategy next-flavour --against previous", `(?s)seeds 0-11: .*run-3.*▲ Better than v2.*An earlier run did better. Worse than v1`},
		{"candy --strategy rule --seeds 6-20 --against v1 --no-store", "(?s)The same as v1.*Of 6 common seeds"},
		{"candy --strategy rule --seeds 50 --name apart", "cannot be paired with run-3, since they have no seed in common"},
		{"candy --strategy rule --seeds 60 --against v1", "^error: .*no seed in common: v1 has 0-11, and this run has 60"},
		{"candy --strategy rule --param size=4 --against v1", "^error: .*has the parameters"},
		{"nim --strategy easy --against v1", "^error: .*is a run of candy and not of nim"},
		{"candy --strategy rule --against v9", `^error: no run is called "v9"; the latest of candy are apart, run-3, v2, v1$`},
		{"candy --strategy rule --name previous", "^error: a run cannot be called"},
		{"candy --strategy rule --name v1 --resume", "^error: there is nothing to go on with: v1 has played all"},
		{"candy --history", `(?s)\nv1 .* best .*first\nv2 .*▼ −.* from v1.*\nrun-3 .*\napart .* 1\* .*trend: █▁[▂-▇] `},
		{"candy --history --name v1", "^error: --history plays nothing"},
		{"candy --history --json", `"name":"v2".*"verdict":"worse"`},
		{"candy --strategy random --against v1 --name 三本", `\nv1      \w.*\n(.*\n)*三本    \w.*▼ −.* from v1`},
	} {
		if got := runArena(t, append(strings.Fields(step[0]), "--db", db)...); !regexp.MustCompile(step[1]).MatchString(got) {
			t.Fatalf("%s gives\n%s\nwant %s", step[0], got, step[1])
		}
	}
}

func TestAProgramPlaysAFolderOfInputsAgainstTheSeedsThatTheyCameFrom(t *testing.T) {
	dir := t.TempDir()
	db, sheet, in := filepath.Join(dir, "db"), filepath.Join(dir, "out.csv"), filepath.Join(dir, "in")
	must(t, os.MkdirAll(filepath.Join(in, "old"), 0o700))
	for name, seed := range map[string]string{"0001.txt": "1", "0002.txt": "500", "0003.txt": "3"} {
		var text strings.Builder
		must(t, run(t.Context(), []string{"gen", "candy", "--seed", seed}, console{out: &text}))
		must(t, os.WriteFile(filepath.Join(in, name), []byte("\ufeff"+strings.ReplaceAll(text.String(), "\n", "\r\n")), 0o600))
	}
	must(t, os.WriteFile(filepath.Join(in, ".DS_Store"), []byte{0}, 0o600))
	runArena(t, "candy", "--strategy", "rule", "--seeds", "0-3", "--name", "v1", "--db", db)
	out := runArena(t, "candy", "--exec", selfCommand(t, "bot", "candy", "--strategy", "rule"), "--inputs", in, "--seeds", "1-2",
		"--time-limit", "1m", "--db", db, "--csv", sheet, "--json")
	var got struct {
		Against  struct{ Name, Verdict string }
		Entrants []struct {
			Time struct {
				Limit int `json:"limit_ms"`
			}
		}
	}
	if err := json.Unmarshal([]byte(out), &got); err != nil || got.Against.Verdict != "same" || got.Entrants[0].Time.Limit != 60_000 || !strings.Contains(out, `"seeds":1,`) {
		t.Fatalf("%v in %s", err, out)
	}
	score := arenaJSON(t, "candy", "--strategy", "rule", "--seeds", "500", "--no-store").Entrants[0].Total
	want := fmt.Sprintf(`^seed,entrant,score,verdict,seat,opponent,wall_ms,input\n1,.*\n2,.*,%d,accepted,0,,\d+,0002.txt\n$`, score)
	if text, err := os.ReadFile(sheet); !regexp.MustCompile(want).Match(text) {
		t.Errorf("the sheet is %s, %v", text, err)
	}
	must(t, os.WriteFile(filepath.Join(in, "0004.txt"), nil, 0o600))
	if out := runArena(t, "candy", "--strategy", "rule", "--inputs", in, "--no-store"); !strings.Contains(out, "in: 0004.txt: ") {
		t.Errorf("an empty file gives %s", out)
	}
}

func TestSeedsFiles(t *testing.T) {
	var long strings.Builder
	for i := range 3000 {
		fmt.Fprintln(&long, 7*i)
	}
	for text, want := range map[string]string{
		"0\n1\n2\n9\n":                          "0-2,9",
		"\ufeffseed\r\n 5 \r\n\r\n3 # hard\r\n": "5,3",
		"\xff\xfe1\x00\r\x00\n\x002\x00":        "1-2",
		"0007\r\"8\",\r１０-12;":                  "7-8,10-12",
		"3, 17 40-49\n":                         "3,17,40-49",
		"18446744073709551615\n0":               "18446744073709551615,0",
		long.String():                           "0,7,14,21,28,35,42,49,56,63,70,77,84,91,98,105,…",
		"0 10\n1 20\n":                          `-: line 1 is "0 10": write one seed`,
		"7\n12,345\n":                           `-: line 2 is "12,345"`,
		"12,345\n":                              `-: line 1 is "12,345"`,
		"1\n1.84467E+19\n":                      "-: line 2: write seeds as in",
		"4\n2-5\n":                              "-: seed 4 is listed twice",
		"# none\n":                              "-: it lists no seeds",
	} {
		seeds, err := readSeedsFlag(console{in: strings.NewReader(text)}, "-")
		if err == nil && seeds.Short() != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q gives %s, %v; want %s", text, seeds.Short(), err, want)
		}
	}
}

func TestTheCommitIsThatOfTheProgramsRepository(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("there is no git")
	}
	dir := t.TempDir()
	git := func(args ...string) string {
		out, err := exec.CommandContext(t.Context(), "git", append([]string{"-C", dir, "-c", "user.name=a", "-c", "user.email=a@example.com"}, args...)...).Output()
		must(t, err)
		return strings.TrimSpace(string(out))
	}
	script, log := filepath.Join(dir, "bot.py"), filepath.Join(dir, "log.txt")
	must(t, errors.Join(os.WriteFile(script, []byte("1"), 0o600), os.WriteFile(log, nil, 0o600)))
	git("init")
	git("add", "bot.py")
	git("commit", "--no-gpg-sign", "-m", "first")
	git("tag", "--no-sign", "-a", "v1", "-m", "a tag")
	command, head := [][]string{{"git", script, log}}, git("rev-parse", "HEAD")
	clean, before := gitCommit(t.Context(), command), checksums(programFiles(command))
	must(t, os.WriteFile(script, []byte("22"), 0o600))
	if dirty := gitCommit(t.Context(), command); clean != head || dirty != head+"-dirty" {
		t.Errorf("got %s and then %s, at %s", clean, dirty, head)
	}
	after := checksums(programFiles(command))
	if len(after) != 2 || after[script] == before[script] || after["git"] != before["git"] {
		t.Errorf("the checksums were %v, and are %v", before, after)
	}
	plan := func(sums map[string]string) arena.Plan {
		return arena.Plan{Entrants: []arena.Entrant{{Name: "bot"}}, Checksums: sums}
	}
	if same, other := unchangedFile(command[0], plan(after), plan(after)), unchangedFile(command[0], plan(after), plan(before)); same != script || other != "" {
		t.Errorf("%q is said to be unchanged, and then %q", same, other)
	}
}
