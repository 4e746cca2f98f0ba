package main

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// archive stores short public matches of Nim, of which one in ten is left unfinished. It times the pages after the first
// hundredth of them and after all, for a visitor who has played and has a class.
type archive struct {
	Matches int `default:"100000" help:"How many matches are stored."`
	Visits  int `default:"200" help:"How often each page is asked for."`
}

func (a archive) Validate() error {
	return errors.Join(between("matches", a.Matches, 100, 1_000_000), between("visits", a.Visits, 1, 10000))
}

func (a archive) Run(ctx context.Context, s *server, r *report) error {
	class, err := s.openClass(ctx, 1, side, false)
	if err != nil {
		return err
	}
	first, err := s.store(ctx, 0)
	if err != nil {
		return err
	}
	pages := [][3]string{
		{"/", "/", first.Tokens[0]}, {"a match", first.page(), first.Tokens[0]}, {"/watch", "/watch"},
		{"/watch?game=candy", "/watch?game=candy"}, {"/arena", "/arena", class.Token}, {"/class", "/class", class.Token},
	}
	stored := 1
	for _, percent := range []int{1, 25, 50, 75, 100} {
		goal := a.Matches * percent / 100
		err := each(ctx, goal-stored, 32, func(i int) error {
			_, err := s.store(ctx, stored+i)
			return err
		})
		if stored = goal; err != nil {
			return err
		}
		if err := s.sayMemory(r, fmt.Sprint("memory at ", stored)); err != nil {
			return err
		}
		for i := 0; i < len(pages) && (percent == 1 || percent == 100); i++ {
			var visits delays
			err := each(ctx, a.Visits, 1, func(int) error {
				defer visits.since(time.Now())
				return s.call(ctx, pages[i][1], pages[i][2], "", nil)
			})
			if err != nil {
				return err
			}
			r.say("  "+pages[i][0], "%v", &visits)
		}
	}
	return nil
}

func (s *server) store(ctx context.Context, i int) (match, error) {
	m, err := s.create(ctx, `{"game":"nim","params":{"piles":[1,1]},"seats":["human","optimal"],"public":true}`)
	if err != nil || i%10 == 9 {
		return m, err
	}
	return m, s.post(ctx, m, 0, "1 1")
}
