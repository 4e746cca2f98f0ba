package main

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// nearlyFinish makes games of candy that lack only their last move.
func (s *server) nearlyFinish(ctx context.Context, n int) ([]match, error) {
	all := make([]match, n)
	return all, each(ctx, n, 32, func(i int) (err error) {
		all[i], err = s.create(ctx, `{"game":"candy","seats":["human"]}`)
		for ply := 0; ply < candies-1 && err == nil; ply++ {
			err = s.post(ctx, all[i], ply, tilt())
		}
		return err
	})
}

// disturb gives the server thinking to do. The function that it returns stops that, and reports how much was done.
func (s *server) disturb(ctx context.Context, endings []match, flood int) func(*report) error {
	ctx, stop := context.WithCancel(ctx)
	var work errgroup.Group
	var comparisons, reviews delays
	var played atomic.Int64
	began := time.Now()
	untilStopped := func(do func() error) {
		work.Go(func() error {
			if err := do(); ctx.Err() == nil {
				return err
			}
			return nil
		})
	}
	for _, m := range endings {
		untilStopped(func() error { return s.finishAndReview(ctx, m, began, &comparisons, &reviews) })
	}
	for range flood {
		untilStopped(func() error {
			for ; ; played.Add(1) {
				if err := s.watchBot(ctx); err != nil {
					return err
				}
			}
		})
	}
	return func(r *report) error {
		stop()
		err := work.Wait()
		if len(endings) > 0 {
			r.say("comparisons that came", "%v", &comparisons)
			r.say("reviews that came", "%v", &reviews)
		}
		if flood > 0 {
			r.say("bots' matches meanwhile", "%d", played.Load())
		}
		return err
	}
}

// finishAndReview asks for what the page of a match asks for at its end.
func (s *server) finishAndReview(ctx context.Context, m match, began time.Time, comparisons, reviews *delays) error {
	if err := s.post(ctx, m, candies-1, tilt()); err != nil {
		return err
	}
	parts := []string{"/comparison", "/review"}
	return each(ctx, len(parts), len(parts), func(i int) error {
		err := s.call(ctx, m.page()+parts[i], m.Tokens[0], "", nil)
		if err == nil {
			[]*delays{comparisons, reviews}[i].since(began)
		}
		return err
	})
}

func (s *server) watchBot(ctx context.Context) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	m, err := s.create(ctx, `{"game":"candy","seats":["best"]}`)
	if err != nil {
		return err
	}
	line, err := s.dial(ctx, m.api(), "")
	if err != nil {
		return err
	}
	return line.await(candies)
}
