package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"
)

// restart kills the server while a class is moving as fast as it can, and starts it again at once.
type restart struct {
	Students int `default:"100" help:"How many students there are."`
}

func (c restart) Validate() error { return between("students", c.Students, 1, 100) }

func (c restart) Run(ctx context.Context, s *server, r *report) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	class, err := s.openClass(ctx, c.Students, side, false)
	if err != nil {
		return err
	}
	err = each(ctx, c.Students, c.Students, func(i int) error {
		if err := class.students[i].connect(ctx, s); err != nil {
			return err
		}
		return class.students[i].playTo(candies / 2)
	})
	if err != nil {
		return err
	}
	var playing sync.WaitGroup
	for _, p := range class.students[1:] {
		playing.Go(func() { _ = p.playTo(candies) }) // the kill cuts it short
	}
	err = class.students[0].playTo(candies * 3 / 4)
	s.kill()
	killed := time.Now()
	if playing.Wait(); err != nil {
		return err
	}

	var back delays
	err = each(ctx, c.Students+2, c.Students+2, func(i int) error {
		switch i {
		case c.Students:
			return s.start(ctx)
		case c.Students + 1:
			return reconnect(ctx, func() error {
				_, err := class.openGrid(ctx, s)
				return err
			}, func() { back.since(killed) })
		}
		p, seen := class.students[i], class.students[i].ply
		if err := reconnect(ctx, func() error { return p.connect(ctx, s) }, func() { back.since(killed) }); err != nil || p.ply >= seen {
			return err
		}
		return fmt.Errorf("student %d was shown move %d, and after the restart has only %d", p.ID, seen, p.ply)
	})
	r.say("kill to board or grid", "%v", &back)
	return err
}

// reconnect pauses as web/layout/connection.js does.
func reconnect(ctx context.Context, connect func() error, connected func()) error {
	for pause := 200 * time.Millisecond; ; pause = min(2*pause, 1500*time.Millisecond) {
		if err := sleepUntil(ctx, time.Now().Add(pause/2+rand.N(pause/2))); err != nil {
			return err
		}
		if connect() == nil {
			connected()
			return nil
		}
	}
}
