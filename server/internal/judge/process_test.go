package judge

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tiltyard/games/candy"
	"tiltyard/games/lottery"
	"tiltyard/games/play"
)

// phone shows whether a process lives: it calls, and the line closes when it dies.
type phone struct {
	listener *net.TCPListener
	step     string
}

func newPhone(t *testing.T) phone {
	listener := must(net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}))
	t.Cleanup(func() { _ = listener.Close() })
	return phone{listener, "call " + listener.Addr().String()}
}

func (p phone) answer(t *testing.T) net.Conn {
	t.Helper()
	_ = p.listener.SetDeadline(time.Now().Add(patient))
	conn, err := p.listener.Accept()
	if err != nil {
		t.Fatal("the process never called:", err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	return conn
}

func wantDead(t *testing.T, conn net.Conn) {
	t.Helper()
	_ = conn.SetDeadline(time.Now().Add(10 * time.Second))
	if _, err := io.ReadAll(conn); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("a process outlived the judge")
	}
}

func TestGrandchildrenAreEnded(t *testing.T) {
	for verdict, steps := range map[Verdict][]string{
		Accepted:                  {"spawn quit 101", "spawn hang", "CALL", "say 100 F\n", "hang"},
		Verdict(play.Crashed):     {"spawn quit 3", "spawn hang", "CALL", "say 1 F\n", "hang"},
		Verdict(play.IllegalMove): {"spawn hang", "spawn hang", "CALL", "say 1 X\n", "hang"},
	} {
		phone := newPhone(t)
		steps[2] = phone.step
		if j := try(t, candy.Game, "", 0, patient, contestant(steps...)); j.Verdict != verdict {
			t.Errorf("got %s, want %s: %s", j.Verdict, verdict, j.Message)
		}
		wantDead(t, phone.answer(t))
	}
}

func TestCancellingEndsTheProgram(t *testing.T) {
	for _, before := range []string{"read 1", "answer 101 F\n"} {
		phone, done := newPhone(t), make(chan error)
		ctx, cancel := context.WithCancel(t.Context())
		go func() {
			_, err := Try(ctx, Trial{
				Game: candy.Game, Params: must(candy.Game.Params(nil)), TimeLimit: 5 * patient,
				Command: contestant(before, "spawn hang", phone.step, "hang"),
			})
			done <- err
		}()
		conn := phone.answer(t)
		cancel()
		if err := <-done; !errors.Is(err, context.Canceled) {
			t.Errorf("after %q: got %v", before, err)
		}
		wantDead(t, conn)
	}
}

// The judge says more in these 250 cases than a pipe holds.
func TestAProgramThatNeverReadsHoldsNothingUp(t *testing.T) {
	j := try(t, lottery.Game, "", 0, patient, contestant("say 250 "+strings.Repeat("1 0\n", 99)+"1 100\n"))
	if j.Verdict != WrongAnswer || j.Case != 250 {
		t.Errorf("%s: %s", j.Verdict, j.Message)
	}
}

func TestAFloodOnStderrIsCapped(t *testing.T) {
	j := try(t, candy.Game, "", 0, patient, contestant("mutter 1000000 0123456789", "mutter 1 the end", "exit 1"))
	if len(j.Stderr) != 1 {
		t.Fatalf("stderr was kept for %d turns", len(j.Stderr))
	}
	if text := j.Stderr[0].Text; len(text) != len(cutMark)+turnStderr || !strings.HasSuffix(text, "789the end") {
		t.Errorf("kept %d bytes: %.20q", len(text), text)
	}
}

func TestTheEarliestStderrGivesWay(t *testing.T) {
	l := new(log)
	for l.turn = 1; l.turn <= 1000; l.turn++ {
		for range 2 {
			must(l.Write(make([]byte, turnStderr/2)))
			l.settle()
		}
	}
	if n := len(l.stderr); n != allStderr/turnStderr || l.stderr[n-1].Turn != 1000 {
		t.Errorf("kept %d turns, up to turn %d", n, l.stderr[n-1].Turn)
	}
}

func TestACommandThatCannotStartIsAnError(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("bot.py", []byte("print('F')\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"no-such-program":            "cannot start no-such-program: executable file not found",
		"python3 bot.py":             "as words of their own",
		"bot.py":                     "for the file in this folder, write .",
		must(filepath.Abs("bot.py")): "interpreter",
	} {
		_, err := Try(t.Context(), Trial{Game: candy.Game, Params: must(candy.Game.Params(nil)), Command: []string{name}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}
