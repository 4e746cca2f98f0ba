package main

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/errgroup"
)

// classes play candy to a clock, with their teachers' grids open. A delay runs from when a move was due, so one that
// is held up by the last counts against the server too.
type classes struct {
	Classes  int           `default:"40" help:"How many classes there are."`
	Students int           `default:"50" help:"Students in each."`
	Every    time.Duration `default:"2s" help:"The time between a student's moves."`
	Skip     int           `help:"Moves that each student makes before the clock starts."`
	Moves    int           `default:"99" help:"Moves that each student makes to the clock."`
	Reviews  int           `help:"Other games of candy that end together, and are reviewed at once."`
	Lasting  time.Duration `help:"How long those games go on beside the classes. Without it, they end as the clock starts."`
	Flood    int           `help:"Matches of candy's best strategy that are kept going meanwhile."`
}

func (c classes) Validate() error {
	return errors.Join(between("classes", c.Classes, 1, 100), between("students", c.Students, 1, 100),
		between("every", c.Every, 10*time.Millisecond, 10*time.Second), between("skip", c.Skip, 0, candies-2),
		between("moves", c.Moves, 1, candies-1-c.Skip), // a tile no longer counts the moves of a game that is over
		between("reviews", c.Reviews, 0, 1000), between("lasting", c.Lasting, 0, time.Duration(c.Moves)*c.Every), between("flood", c.Flood, 0, 1000))
}

// timetable says when each student's moves are due.
type timetable struct {
	classes
	first map[*student]time.Time
}

func (t timetable) due(p *student, ply int) time.Time {
	return t.first[p].Add(time.Duration(ply-t.Skip) * t.Every)
}

func (c classes) Run(ctx context.Context, s *server, r *report) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	all, students, err := c.gather(ctx, s)
	if err != nil {
		return err
	}
	endings, err := s.beginGames(ctx, c.Reviews, c.Lasting)
	if err != nil {
		return err
	}
	grids := make([]socket, len(all))
	err = errors.Join(each(ctx, len(students), 64, func(i int) error { return students[i].connect(ctx, s) }),
		each(ctx, len(all), 4, func(i int) (err error) {
			grids[i], err = all[i].openGrid(ctx, s)
			return err
		}))
	if err != nil {
		return err
	}

	t, start := timetable{c, map[*student]time.Time{}}, time.Now().Add(100*time.Millisecond)
	for _, p := range students {
		t.first[p] = start.Add(rand.N(c.Every))
	}
	var pushes, tiles delays
	calm := s.disturb(ctx, endings, c.Flood)
	err = s.timeMoves(r, len(students)*c.Moves, func() error {
		group, ctx := errgroup.WithContext(ctx)
		context.AfterFunc(ctx, hangUp)
		for i, grid := range grids {
			group.Go(func() error { return t.watch(all[i], grid, &tiles) })
		}
		for _, p := range students {
			group.Go(func() error { return t.play(ctx, p, &pushes) })
		}
		return group.Wait()
	})
	r.say("move to push", "%v", &pushes)
	r.say("move to the teacher's grid", "%v", &tiles)
	return errors.Join(err, calm(r), s.sayMemory(r, "server memory"))
}

// gather makes the classes and plays the moves that are skipped. It leaves nobody connected, since a socket that is not
// read answers no ping.
func (c classes) gather(ctx context.Context, s *server) (all []*class, students []*student, err error) {
	all = make([]*class, c.Classes)
	err = each(ctx, len(all), 4, func(i int) (err error) {
		all[i], err = s.openClass(ctx, c.Students, side, false)
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	for _, class := range all {
		students = append(students, class.students...)
	}
	return all, students, each(ctx, len(students), 64, func(i int) error {
		ctx, hangUp := context.WithCancel(ctx)
		defer hangUp()
		if err := students[i].connect(ctx, s); err != nil {
			return err
		}
		return students[i].playTo(c.Skip)
	})
}

func (t timetable) play(ctx context.Context, p *student, pushes *delays) error {
	for p.ply < t.Skip+t.Moves {
		due := t.due(p, p.ply)
		if err := errors.Join(sleepUntil(ctx, due), p.move()); err != nil {
			return err
		}
		pushes.since(due)
	}
	return nil
}

// watch times every move until a tile shows it or a later one.
func (t timetable) watch(c *class, grid socket, tiles *delays) error {
	shown, left := make([]int, len(c.students)), len(c.students)*t.Moves
	return grid.hear(func(message []byte) bool {
		for tile := range bytes.SplitSeq(message, []byte(`{"id":"tile`)) {
			i, next := numberAfter(tile, "")-1, numberAfter(tile, "· move ")
			for ; i >= 0 && t.Skip+shown[i] < next-1; shown[i]++ {
				tiles.since(t.due(c.students[i], t.Skip+shown[i]))
				left--
			}
		}
		return left == 0
	})
}
