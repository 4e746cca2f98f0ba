package main

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// ending is a game of candy that will be played from a ply to its end, at an even pace.
type ending struct {
	match
	from    int
	lasting time.Duration
}

// beginGames makes games that are to last so long. Those that have no time lack only their last move.
func (s *server) beginGames(ctx context.Context, n int, lasting time.Duration) ([]ending, error) {
	all := make([]ending, n)
	return all, each(ctx, n, 32, func(i int) (err error) {
		e := &all[i]
		e.match, err = s.create(ctx, `{"game":"candy","seats":["human"]}`)
		for e.lasting = lasting; lasting == 0 && e.from < candies-1 && err == nil; e.from++ {
			err = s.post(ctx, e.match, e.from, tilt())
		}
		return err
	})
}

// disturb gives the server thinking to do. The function that it returns stops that, and reports how much was done.
func (s *server) disturb(ctx context.Context, endings []ending, flood int) func(*report) error {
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

func (s *server) finishAndReview(ctx context.Context, e ending, began time.Time, comparisons, reviews *delays) error {
	for ply := e.from; ply < candies; ply++ {
		due := began.Add(e.lasting * time.Duration(ply+1) / candies)
		if err := errors.Join(sleepUntil(ctx, due), s.post(ctx, e.match, ply, tilt())); err != nil {
			return err
		}
	}
	return s.endScreen(ctx, e.match, began.Add(e.lasting), comparisons, reviews)
}

// endScreen asks for what the page of a match asks for at its end.
func (s *server) endScreen(ctx context.Context, m match, ended time.Time, comparisons, reviews *delays) error {
	parts := []string{"/comparison", "/review"}
	return each(ctx, len(parts), len(parts), func(i int) error {
		err := s.call(ctx, m.page()+parts[i], m.Tokens[0], "", nil)
		if err == nil {
			[]*delays{comparisons, reviews}[i].since(ended)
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
