package judge

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/heaps"
	"tiltyard/games/lottery"
	"tiltyard/games/nim"
	"tiltyard/games/schnitzel"
	"tiltyard/games/trees"
	"tiltyard/games/twopiles"
)

var (
	duels  = []*games.Game{nim.Game, schnitzel.Game, twopiles.Game, heaps.Game, trees.Game}
	judged = append([]*games.Game{candy.Game, lottery.Game}, duels...)
)

// patient is a time limit that no test should reach, however busy the machine.
const patient = time.Minute

// contestant is a command that runs the test binary as a program which takes these steps, and then exits.
func contestant(steps ...string) []string {
	return append([]string{os.Args[0], "contestant"}, steps...)
}

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "contestant" {
		in := bufio.NewReader(os.Stdin)
		for i, step := range os.Args[2:] {
			if err := act(in, step, os.Args[3+i:]); err != nil {
				panic(err)
			}
		}
		return
	}
	// The race detector would make each contestant sleep for a second as it exits.
	if err := os.Setenv("GORACE", os.Getenv("GORACE")+" atexit_sleep_ms=0"); err != nil {
		panic(err)
	}
	m.Run()
}

// act takes one step: a verb, a space and its object. The object of a verb that repeats starts with the count.
func act(in *bufio.Reader, step string, rest []string) (err error) {
	verb, object, _ := strings.Cut(step, " ")
	first, text, _ := strings.Cut(object, " ")
	n, _ := strconv.Atoi(first)
	switch verb {
	case "say":
		_, err = os.Stdout.WriteString(strings.Repeat(text, n))
	case "recite": // a file
		_, err = os.Stdout.Write(must(os.ReadFile(object)))
	case "mutter":
		_, err = os.Stderr.WriteString(strings.Repeat(text, n))
	case "flood":
		for err == nil {
			_, err = os.Stdout.WriteString(strings.Repeat(object, 1000))
		}
	case "read", "answer", "debug":
		for i := 0; i < n && err == nil; i++ {
			var line string
			if line, err = in.ReadString('\n'); verb == "debug" {
				fmt.Fprint(os.Stderr, "read ", line)
			}
			fmt.Print(text)
		}
	case "echo": // the rest of stdin, to stderr
		_, err = io.Copy(os.Stderr, in)
	case "bot":
		game := judged[slices.IndexFunc(judged, func(g *games.Game) bool { return g.ID == first })]
		var player games.Player
		if player, err = game.Player(text); err == nil {
			err = player.Speak(in, os.Stdout, games.Budget{Playouts: 1})
		}
	case "sleep":
		time.Sleep(time.Duration(n) * time.Millisecond)
	case "hang":
		time.Sleep(10 * patient)
	case "close":
		err = os.Stdout.Close()
	case "exit":
		os.Exit(n)
	case "quit": // after reading some lines
		if err = act(in, "read "+first, nil); err == nil {
			os.Exit(0)
		}
	case "spawn": // a child that shares the pipes and takes the remaining steps; the parent then takes the object
		child := exec.Command(os.Args[0], contestant(rest...)[1:]...)
		child.Stdin, child.Stdout, child.Stderr = os.Stdin, os.Stdout, os.Stderr
		if err = child.Start(); err == nil {
			err = act(in, object, nil)
		}
	case "call": // holds a connection for as long as it lives, and at the most until the test hangs up
		var conn net.Conn
		if conn, err = net.Dial("tcp", object); err == nil {
			go func() { _, _ = io.Copy(io.Discard, conn); os.Exit(0) }()
		}
	case "judge": // a contestant that takes the remaining steps
		_, err = Try(context.Background(), Trial{
			Game: candy.Game, Params: must(candy.Game.Params(nil)), TimeLimit: patient, Command: contestant(rest...),
		})
	case "leave":
		err = leaveGroup()
	default:
		err = fmt.Errorf("no step %q", step)
	}
	return err
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func try(t *testing.T, game *games.Game, params string, seed uint64, limit time.Duration, command []string) Judgement {
	t.Helper()
	j, err := Try(t.Context(), Trial{
		Game: game, Params: must(game.Params([]byte(params))), Deal: games.Deal{Seed: seed}, Command: command, TimeLimit: limit,
	})
	if err != nil {
		t.Fatal(err)
	}
	return j
}
