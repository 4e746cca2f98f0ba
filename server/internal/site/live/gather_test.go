package live

import (
	"net"
	"strings"
	"testing"
	"time"
)

type recordingConn struct {
	net.Conn
	got strings.Builder
}

func (c *recordingConn) Write(p []byte) (int, error) { return c.got.Write(p) }

func (*recordingConn) SetWriteDeadline(time.Time) error { return nil }

func TestWhatIsHeldLeavesOnceAndInOrder(t *testing.T) {
	conn := &recordingConn{}
	g := &gatherer{Conn: conn}
	write := func(text string) func() error {
		return func() error {
			_, err := g.Write([]byte(text))
			return err
		}
	}
	hold := func(text string) func() error { return func() error { return g.hold(write(text)) } }
	for i, step := range []struct {
		do   func() error
		sent string
	}{{hold("a"), ""}, {write("B"), "aB"}, {g.flush, "aB"}, {hold("c"), "aB"}, {g.flush, "aBc"}, {write("D"), "aBcD"}} {
		if must(t, step.do()); conn.got.String() != step.sent {
			t.Fatalf("after step %d, %q has been sent in place of %q", i, &conn.got, step.sent)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
