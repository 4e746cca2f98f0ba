// Load takes the figures in docs/hosts/performance.md. It starts a real tiltyard on loopback, plays a bounded scenario against
// it, prints what it measured, and stops it. It reads CPU time and memory from /proc, and so runs on Linux.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"time"

	"github.com/alecthomas/kong"
)

const longest = 20 * time.Minute

type options struct {
	Program string        `required:"" type:"existingfile" help:"The tiltyard to start."`
	Addr    string        `default:"127.0.0.1:0" help:"The loopback address to start it on."`
	DB      string        `name:"db" help:"A PostgreSQL URL on loopback, in place of a new SQLite file."`
	Within  time.Duration `default:"6m" help:"Give up after this long."`

	Duels    duels    `cmd:"" help:"The server's CPU time for a move of Nim between two connected players."`
	Classes  classes  `cmd:"" help:"The time from a student's move to its push, and to the teacher's grid."`
	Lockstep lockstep `cmd:"" help:"How long a class waits for its reviews at the end of a round of candy."`
	Restart  restart  `cmd:"" help:"How soon a class is back after a kill, and whether it lost a move."`
	Crowd    crowd    `cmd:"" help:"Memory and delay with many spectators of one match."`
	Archive  archive  `cmd:"" help:"Memory and the speed of pages as matches pile up."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	var o options
	parser, err := kong.New(&o, kong.Name("loadtest"))
	if err != nil {
		return err
	}
	command, err := parser.Parse(args)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, o.Within, fmt.Errorf("gave up after %v; --within allows longer", o.Within))
	defer cancel()
	s, err := newServer(o)
	if err != nil {
		return err
	}
	figures := new(report)
	if err = s.start(ctx); err == nil {
		command.BindTo(ctx, (*context.Context)(nil))
		err = command.Run(s, figures)
	}
	_, unwritten := io.WriteString(out, figures.String())
	return errors.Join(cmp.Or(context.Cause(ctx), err), unwritten, s.close())
}

func (o *options) Validate() error {
	return errors.Join(onLoopback(o.Addr), databaseOnLoopback(o.DB), between("within", o.Within, time.Second, longest))
}

func between[N int | time.Duration](flag string, n, least, most N) error {
	if n < least || n > most {
		return fmt.Errorf("--%s must be from %v to %v", flag, least, most)
	}
	return nil
}
