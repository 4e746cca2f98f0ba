package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"
)

// selfCommand is tiltyard as an outside program.
func selfCommand(t *testing.T, args ...string) string {
	t.Helper()
	t.Setenv(asProgram, "1")
	return shellquote.Join(append([]string{os.Args[0]}, args...)...)
}

func TestACommandThatTakesAShellIsRefused(t *testing.T) {
	for _, command := range []string{
		"go run . | sed -u s/F/L/", "go a|b", "go 2>log", "go <in", "go a && b", "go a; b", "go a\nb", "go $HOME", `go "a $HOME"`,
		"go `id`", "go bots/*.go", "go ~/bot", "go # remark", "KEY=1 go", `go "it's" | b 'c'`, `go \\|`,
	} {
		if _, err := arenaWords(command); !strings.Contains(fmt.Sprint(err), "takes a shell") {
			t.Errorf("%q gives %v", command, err)
		}
	}
	for command, want := range map[string][]string{
		`go 'a | $b' "c > *"`: {"go", "a | $b", "c > *"}, `go a\|b "\$x"`: {"go", "a|b", "$x"},
		" go --x=1 a#b c~1 ''#\n": {"go", "--x=1", "a#b", "c~1", "#"},
	} {
		if got, err := arenaWords(command); !slices.Equal(got, want) {
			t.Errorf("%q gives %q, %v", command, got, err)
		}
	}
}

func TestTheAdviceOnAShellCanBeTypedAsItIs(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no sh")
	}
	const command = "KEY=\"$HOME\" bot 'a b' `id` \\; | cat"
	flag, err := exec.CommandContext(t.Context(), "sh", "-c", "printf %s "+throughShell(command)).Output()
	must(t, err)
	if words, err := arenaWords(string(flag)); !slices.Equal(words, []string{"sh", "-c", command}) {
		t.Errorf("got %q, %v", words, err)
	}
}

func TestAProgramThatNeverMovedWinsNothing(t *testing.T) {
	dead, other, sound := selfCommand(t, "dance"), selfCommand(t, "sing"), selfCommand(t, "bot", "nim")
	never := map[string]int{"crashed": 1, "not-started": 1}
	for _, c := range []struct {
		args     []string
		total    int // the second entrant's
		verdicts map[string]int
	}{
		{[]string{"nim", "--exec", other}, 0, never},
		{[]string{"twopiles", "--exec", selfCommand(t, "sing")}, 0, never},
		{[]string{"nim", "--exec", sound}, 2, map[string]int{"accepted": 2}},
		// The first player has to take the only stone, and loses.
		{[]string{"nim", "--strategy", "best", "--param", "piles=1", "--param", "misere=true"}, 1, map[string]int{"accepted": 2}},
	} {
		r := arenaJSON(t, append([]string{c.args[0], "--seeds", "0", "--no-store", "--time-limit", "1m", "--exec", dead}, c.args[1:]...)...)
		if e := r.Entrants; e[0].Total != 0 || e[0].Verdicts["accepted"] != 0 || e[1].Total != c.total || !reflect.DeepEqual(e[1].Verdicts, c.verdicts) {
			t.Errorf("%q: %+v", c.args, e)
		}
	}
}

func TestACrashedProgramsStderrIsShownOnce(t *testing.T) {
	out := runArena(t, "candy", "--seeds", "0-2", "--no-store", "--time-limit", "1m", "--exec", selfCommand(t, "bot", "chess"))
	if strings.Count(out, `stderr | tiltyard: this command takes one of`) != 1 {
		t.Errorf("got\n%s", out)
	}
}

func TestAJudgedReplayNamesOnlyProgramsAndFiles(t *testing.T) {
	script := filepath.Join(t.TempDir(), "bot.py")
	must(t, os.WriteFile(script, nil, 0o600))
	if got := programTitle([]string{"go", "API_KEY=hunter2", script, "--token", "hunter2"}); got != "go bot.py" {
		t.Errorf("got %q", got)
	}
}
