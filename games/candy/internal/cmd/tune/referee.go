package main

import (
	"math/rand/v2"
	"time"

	"tiltyard/games"
	"tiltyard/games/candy/internal/lanes"
	"tiltyard/games/candy/internal/search"
)

const (
	size    = 10
	candies = size * size
	// luckShare is the part of a plan's luck that shows in the score. A player repairs the rest.
	luckShare = 0.5
)

// referee plays games and measures their luck: how much better or worse each landing made the player's plan. That is 0
// on average, so taking it off a score loses nothing but noise.
type referee struct {
	budget  games.Budget
	batches int // of playouts, in each measure of a plan
	engine  *lanes.Engine
	batch   *lanes.Batch
}

// play returns a game's score without its luck, and the time that the player took.
func (r *referee) play(style *search.Style, game uint64) (float64, time.Duration) {
	deal := rand.New(rand.NewPCG(game*0x9e3779b97f4a7c15, game))
	p := search.Position{Size: size, Box: make([]uint8, candies), Flavours: make([]uint8, candies)}
	for i := range p.Flavours {
		p.Flavours[i] = uint8(1 + deal.IntN(3))
	}
	thinking := games.Thinking{Budget: r.budget, Rand: rand.New(rand.NewPCG(deal.Uint64(), 3))}
	var plan []lanes.Tilt
	var expected, luck float64
	for range candies {
		land(&p, deal.IntN(candies-p.Landed))
		futures := lanes.Futures(deal.Uint64())
		if plan != nil {
			luck += r.worth(&p, plan, futures) - expected
		}
		began := time.Now()
		choice := style.Choose(p, thinking)
		thinking.Spent += time.Since(began)
		thinking.Memo, plan = choice.Memo, choice.Memo.(*search.Memo).Plan
		expected = r.worth(&p, plan, futures)
		r.engine.Start(r.batch, size, p.Box, choice.Move)
		p.Box, p.Last = r.engine.Box(r.batch, 0), choice.Move
	}
	return expected - luckShare*luck, thinking.Spent
}

// land puts the next candy on an empty cell, counted from 0.
func land(p *search.Position, rank int) {
	for cell, flavour := range p.Box {
		if flavour == 0 {
			if rank--; rank < 0 {
				p.Box[cell] = p.Flavours[p.Landed]
				p.Landed++
				return
			}
		}
	}
}

// worth is the mean score of following a plan to the end.
func (r *referee) worth(p *search.Position, plan []lanes.Tilt, futures lanes.Futures) float64 {
	var sum int64
	var squares lanes.Squares
	for i := range r.batches {
		r.engine.Start(r.batch, size, p.Box, plan[p.Landed-1])
		r.engine.Play(r.batch, p.Flavours[p.Landed:], plan[p.Landed:], futures+lanes.Futures(i))
		r.engine.Score(r.batch, &squares)
		sum += squares.Sum()
	}
	return float64(sum) / float64(r.batches*lanes.Width) * search.Points(p.Flavours)
}
