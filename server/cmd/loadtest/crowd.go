package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// The largest board of Nim has frames that soon fill the kernel's buffers for a socket that is not read.
	nimPiles, nimStones = 20, 27
	// drainWait is how long a stalled socket may stay silent once it is read, before it counts as still open.
	drainWait = 500 * time.Millisecond
)

// crowd watches one match through its page's socket.
type crowd struct {
	Spectators int           `default:"10000" help:"Spectators who read what they are sent."`
	Stalled    int           `help:"Spectators who do not."`
	Game       string        `default:"candy" enum:"candy,nim" help:"The contest's box, or the largest board of Nim."`
	Moves      int           `default:"99" help:"How many moves are made."`
	Every      time.Duration `default:"1s" help:"The time between them."`
}

func (c crowd) Validate() error {
	return errors.Join(between("spectators", c.Spectators, 1, 15000), between("stalled", c.Stalled, 0, 1000),
		between("moves", c.Moves, 1, map[string]int{"candy": candies, "nim": nimPiles * nimStones}[c.Game]),
		between("every", c.Every, 10*time.Millisecond, 10*time.Second))
}

func (c crowd) game() (setup string, move func(ply int) string) {
	if c.Game == "candy" {
		return `{"game":"candy","seats":["human"]}`, func(int) string { return tilt() }
	}
	piles := strings.Repeat(fmt.Sprint(",", nimStones), nimPiles)[1:]
	return `{"game":"nim","params":{"piles":[` + piles + `]},"seats":["human","human"]}`,
		func(ply int) string { return fmt.Sprint(1+ply%nimPiles, " 1") }
}

func (c crowd) Run(ctx context.Context, s *server, r *report) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	setup, move := c.game()
	m, err := s.create(ctx, setup)
	if err != nil {
		return err
	}
	lines := make([]socket, c.Stalled+c.Spectators)
	err = each(ctx, len(lines), 64, func(i int) (err error) {
		// Each has a cookie, as a browser that has played before does.
		if lines[i], err = s.dial(ctx, m.page(), fmt.Sprint("spectator", i)); err != nil {
			return err
		}
		return lines[i].await(0)
	})
	if err != nil {
		return err
	}
	start := time.Now().Add(c.Every)
	due := func(ply int) time.Time { return start.Add(time.Duration(ply) * c.Every) }
	var answers, pushes delays
	err = s.timeMoves(r, c.Moves, func() error {
		var group errgroup.Group
		for _, line := range lines[c.Stalled:] {
			group.Go(func() (err error) {
				for ply := 0; ply < c.Moves && err == nil; ply++ {
					err = line.await(ply + 1)
					pushes.since(due(ply))
				}
				return err
			})
		}
		for ply := range c.Moves {
			if err := errors.Join(sleepUntil(ctx, due(ply)), s.post(ctx, m, ply, move(ply))); err != nil {
				return err
			}
			answers.since(due(ply))
		}
		return group.Wait()
	})
	if err != nil {
		return err
	}
	r.say("move to the player's answer", "%v", &answers)
	r.say("move to a spectator", "%v", &pushes)
	if c.Stalled > 0 {
		r.say("stalled, and hung up on", "%d of %d", c.dropped(lines[:c.Stalled]), c.Stalled)
	}
	return s.sayMemory(r, "server memory")
}

// dropped counts the sockets that end before the last move, which shows that the server did have to wait for them.
func (c crowd) dropped(lines []socket) (n int) {
	for _, line := range lines {
		err := errors.Join(line.SetReadDeadline(time.Now().Add(drainWait)), line.await(c.Moves))
		if slow, ok := errors.AsType[net.Error](err); err != nil && (!ok || !slow.Timeout()) {
			n++
		}
	}
	return n
}
