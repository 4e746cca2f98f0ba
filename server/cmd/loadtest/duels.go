package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
)

// duels are matches of Nim on one pile, all at once. Each player takes a stone as soon as they hear of their turn.
type duels struct {
	Matches int    `default:"50" help:"Matches at once."`
	Plies   int    `default:"100" help:"Moves in each."`
	Rounds  int    `default:"5" help:"How often to do it all, in one process."`
	Through string `default:"page" enum:"page,api" help:"The page's socket, which pushes HTML; or the API, which takes a POST and pushes JSON."`
}

func (d duels) Validate() error {
	return errors.Join(between("matches", d.Matches, 1, 1000), between("plies", d.Plies, 1, 2000), between("rounds", d.Rounds, 1, 50))
}

func (d duels) Run(ctx context.Context, s *server, r *report) (err error) {
	for round := 0; round < d.Rounds && err == nil; round++ {
		err = d.round(ctx, s, r)
	}
	return err
}

func (d duels) round(ctx context.Context, s *server, r *report) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	matches, players := make([]match, d.Matches), make([]socket, 2*d.Matches)
	err := each(ctx, d.Matches, 8, func(i int) (err error) {
		matches[i], err = s.create(ctx, fmt.Sprintf(`{"game":"nim","params":{"piles":[%d]},"seats":["human","human"]}`, d.Plies))
		for seat := 0; seat < 2 && err == nil; seat++ {
			players[2*i+seat], err = d.sit(ctx, s, matches[i], seat)
		}
		return err
	})
	if err != nil {
		return err
	}
	return s.timeMoves(r, d.Matches*d.Plies, func() error {
		return each(ctx, len(players), len(players), func(i int) error { return d.play(ctx, s, matches[i/2], players[i], i%2) })
	})
}

// sit opens a player's socket. A browser comes to its seat by the invitation.
func (d duels) sit(ctx context.Context, s *server, m match, seat int) (socket, error) {
	if d.Through == "api" {
		return s.dial(ctx, m.api(), m.Tokens[seat])
	}
	cookie := rand.Text()
	if err := s.call(ctx, strings.TrimPrefix(m.Invitations[seat], "http://"+s.addr), cookie, "join", nil); err != nil {
		return socket{}, err
	}
	return s.dial(ctx, m.page(), cookie)
}

func (d duels) play(ctx context.Context, s *server, m match, player socket, seat int) error {
	for ply := seat; ply < d.Plies; ply += 2 {
		err := player.await(ply)
		switch {
		case err != nil:
		case d.Through == "api":
			err = s.post(ctx, m, ply, "1 1")
		default:
			err = player.say(moveJSON(ply, "1 1"))
		}
		if err != nil {
			return err
		}
	}
	return player.await(d.Plies)
}
