package main

import (
	"context"
	"fmt"
	"math/rand/v2"
)

// The contest's box, and the length of a game in it.
const side, candies = 10, 100

func tilt() string { return string("FBLR"[rand.N(4)]) }

// class is in a round of candy.
type class struct {
	Code, Token string
	students    []*student
}

type student struct {
	ID    int
	Token string
	class *class
	line  socket
	ply   int // the last that it has been pushed
}

func (c *class) api() string { return "/api/v1/classes/" + c.Code }

func (s *server) openClass(ctx context.Context, students, size int, lockstep bool) (*class, error) {
	c := &class{}
	if err := s.call(ctx, "/api/v1/classes", "", "{}", c); err != nil {
		return nil, err
	}
	for i := range students {
		c.students = append(c.students, &student{class: c})
		if err := s.call(ctx, c.api()+"/students", "", fmt.Sprintf(`{"name":"Student %d"}`, i+1), c.students[i]); err != nil {
			return nil, err
		}
	}
	for _, command := range []string{
		fmt.Sprintf(`{"do":"lockstep","on":%t}`, lockstep), fmt.Sprintf(`{"do":"start","kind":"solo","game":"candy","params":{"size":%d}}`, size),
	} {
		if err := s.call(ctx, c.api()+"/commands", c.Token, command, nil); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// openGrid returns once the teacher's page has been sent for the first time.
func (c *class) openGrid(ctx context.Context, s *server) (socket, error) {
	grid, err := s.dial(ctx, "/class/"+c.Code+"/teacher", c.Token)
	if err != nil {
		return grid, err
	}
	return grid, grid.hear(func([]byte) bool { return true })
}

// connect returns once the student sees their board.
func (p *student) connect(ctx context.Context, s *server) (err error) {
	if p.line, err = s.dial(ctx, "/class/"+p.class.Code+"/student", p.Token); err != nil {
		return err
	}
	return p.line.hear(func(message []byte) bool {
		p.ply = plyIn(message)
		return p.ply >= 0
	})
}

// move returns once the move has been pushed back.
func (p *student) move() error {
	if err := p.line.say(fmt.Sprintf(`{"send":{"round":1,"ply":%d,"answer":%q}}`, p.ply, tilt())); err != nil {
		return err
	}
	if err := p.line.await(p.ply + 1); err != nil {
		return err
	}
	p.ply++
	return nil
}

// playTo moves without a pause.
func (p *student) playTo(ply int) (err error) {
	for p.ply < ply && err == nil {
		err = p.move()
	}
	return err
}
