package judge

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"tiltyard/games"
)

func tool(t *testing.T, name string) string {
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	}
	if err != nil {
		t.Skip(err)
	}
	return path
}

// A game's two starters are one strategy, so they must make the same moves. It has to be legal, and easy to better.
func TestStarters(t *testing.T) {
	// A version manager's python3 can be a script that takes longer to start than Python does.
	python := string(must(exec.Command(tool(t, "python3"), "-c", "import sys; print(sys.executable, end='')").Output()))
	compiler := tool(t, "g++")
	for _, game := range judged {
		t.Run(game.ID, func(t *testing.T) {
			source, binary := filepath.Join("..", "..", "..", "games", game.ID, "starters", "bot"), filepath.Join(t.TempDir(), "bot.exe")
			if out, err := exec.Command(compiler, "-Wall", "-Werror", "-o", binary, source+".cpp").CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, out)
			}
			// Unbuffered output, which an environment can ask for, would hide a missing flush.
			script := []string{python, "-I", "-S", source + ".py"}
			for _, command := range [][]string{script, {binary}} {
				if j := try(t, game, "", 0, patient, command); j.Verdict != Accepted && j.Verdict != WrongAnswer {
					t.Fatalf("%q: %s: %s\n%s", command, j.Verdict, j.Message, stderrOf(j.Report))
				}
			}
			var total, best int64
			for seed := range uint64(4) {
				play := func(side Side) (Played, int64) {
					// In a duel it has each seat against each kind of opponent, and so meets both results.
					sides, seat := []Side{side}, 0
					if len(game.Seats) == 2 {
						seat = int(seed % 2)
						sides = slices.Insert(sides, 1-seat, builtIn(game, []string{"random", games.Best}[seed/2]))
					}
					o := must(Play(t.Context(), setup(game, "", seed, sides...)))
					if o.Verdict != Accepted {
						t.Fatalf("%q, seed %d: %s: %s\n%s", side.Command, seed, o.Verdict, o.Message, stderrOf(o.Report))
					}
					return o, o.Scores[seat]
				}
				inPython, score := play(Side{Command: script})
				if inCpp, _ := play(Side{Command: []string{binary}}); !slices.Equal(inPython.Moves, inCpp.Moves) {
					t.Errorf("seed %d: Python played %q, and C++ %q", seed, inPython.Moves, inCpp.Moves)
				}
				_, strong := play(builtIn(game, games.Best))
				total, best = total+score, best+strong
			}
			if total >= best {
				t.Errorf("the starter scores %d, and the best strategy only %d", total, best)
			}
		})
	}
}
