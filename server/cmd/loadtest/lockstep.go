package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
)

// lockstep is one class that plays candy a turn at a time, and then waits for all that the end of a round brings.
type lockstep struct {
	Students int           `default:"30" help:"Students in the class."`
	Size     int           `default:"10" help:"Cells along a side of the box."`
	Every    time.Duration `default:"1s" help:"The time between turns."`
}

func (l lockstep) Validate() error {
	return errors.Join(between("students", l.Students, 1, 100), between("size", l.Size, 3, 12),
		between("every", l.Every, 10*time.Millisecond, 10*time.Second))
}

func (l lockstep) Run(ctx context.Context, s *server, r *report) error {
	c, err := s.openClass(ctx, l.Students, l.Size, true)
	if err != nil {
		return err
	}
	grid, err := c.openGrid(ctx, s)
	if err != nil {
		return err
	}
	var mapped time.Time
	var teacher errgroup.Group
	teacher.Go(func() error {
		defer func() { mapped = time.Now() }()
		return grid.hear(func(message []byte) bool {
			return bytes.Contains(message, []byte("mistake-map")) && !bytes.Contains(message, []byte("going through the games"))
		})
	})
	ended := time.Now()
	for ply := 0; ply < l.Size*l.Size && err == nil; ply++ {
		ended = ended.Add(l.Every)
		err = errors.Join(sleepUntil(ctx, ended), c.playTurn(ctx, s, ply))
	}
	var state struct {
		Students []struct{ Match string }
	}
	if err := errors.Join(err, s.call(ctx, c.api()+"/commands", c.Token, `{"do":"end"}`, &state)); err != nil {
		return err
	}
	var comparisons, reviews delays
	err = each(ctx, l.Students, l.Students, func(i int) error {
		return s.endScreen(ctx, match{ID: state.Students[i].Match, Tokens: []string{c.students[i].Token}}, ended, &comparisons, &reviews)
	})
	if err := errors.Join(err, teacher.Wait()); err != nil {
		return err
	}
	r.say("last turn to a comparison", "%v", &comparisons)
	r.say("last turn to a review", "%v", &reviews)
	r.say("last turn to the mistakes", "%d ms", mapped.Sub(ended).Milliseconds())
	return nil
}

func (c *class) playTurn(ctx context.Context, s *server, ply int) error {
	err := each(ctx, len(c.students), len(c.students), func(i int) error {
		return s.call(ctx, c.api()+"/answers", c.students[i].Token, fmt.Sprintf(`{"round":1,"ply":%d,"answer":%q}`, ply, tilt()), nil)
	})
	if err != nil {
		return err
	}
	return s.call(ctx, c.api()+"/commands", c.Token, fmt.Sprintf(`{"do":"next","ply":%d}`, ply), nil)
}
