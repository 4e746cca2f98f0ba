// Tune measures changes to the strongest style of search. Each argument is a JSON object of fields of search.Style:
//
//	go run ./games/candy/internal/cmd/tune -games 200 -budget 200ms '{}' '{"Opening":1}'
//
// Every style plays the same games, which come from a random stream of the command's own and never from the game's
// seeds. Scores vary far more with luck than between styles, so it also reports them with the luck taken out: after
// each landing, playouts measure how much better or worse the player's plan has become. That is 0 on average.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"strings"
	"time"

	"tiltyard/games"
	"tiltyard/games/candy/internal/lanes"
	"tiltyard/games/candy/internal/search"
)

const (
	size    = 10
	candies = size * size
	// luckShare is the part of a plan's luck that shows in the score. A player repairs some of the rest.
	luckShare = 0.6
)

func main() {
	var r referee
	count := flag.Int("games", 200, "how many games each style plays")
	first := flag.Int("from", 0, "the first game")
	flag.DurationVar(&r.budget.Time, "budget", games.DefaultTime, "the time for a game")
	flag.Int64Var(&r.budget.Playouts, "playouts", 0, "the playouts for a game, in place of a time")
	flag.IntVar(&r.batches, "luck", 16, "the batches of playouts in each measure of luck")
	flag.Parse()
	r.engine, r.batch = lanes.New(), new(lanes.Batch)

	var baseline []float64
	for _, changes := range flag.Args() {
		style, decoder := search.Foresight, json.NewDecoder(strings.NewReader(changes))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&style); err != nil {
			log.Fatalf("%s: %v", changes, err)
		}
		var scores, steadied, gains []float64
		var thought time.Duration
		for game := range *count {
			score, luck, took := r.play(&style, rand.New(rand.NewPCG(uint64(*first+game), 2)))
			scores, steadied, thought = append(scores, score), append(steadied, score-luckShare*luck), thought+took
		}
		if baseline == nil {
			baseline = steadied
		}
		for game, score := range steadied {
			gains = append(gains, score-baseline[game])
		}
		fmt.Printf("score %s; without luck %s; over the first %s; %v a game: %s\n",
			mean(scores), mean(steadied), mean(gains), (thought / time.Duration(*count)).Round(time.Millisecond), changes)
	}
}

func mean(values []float64) string {
	var sum, squares float64
	for _, value := range values {
		sum, squares = sum+value, squares+value*value
	}
	n := float64(len(values))
	return fmt.Sprintf("%.0f ± %.0f", sum/n, math.Sqrt((squares-sum*sum/n)/n/(n-1)))
}

type referee struct {
	budget  games.Budget
	batches int
	engine  *lanes.Engine
	batch   *lanes.Batch
}

func (r *referee) play(style *search.Style, deal *rand.Rand) (score, luck float64, took time.Duration) {
	p := search.Position{Size: size, Box: make([]uint8, candies), Flavours: make([]uint8, candies)}
	for i := range p.Flavours {
		p.Flavours[i] = uint8(1 + deal.IntN(3))
	}
	thinking := games.Thinking{Budget: r.budget, Rand: rand.New(rand.NewPCG(deal.Uint64(), 3))}
	var plan []lanes.Tilt
	for range candies {
		land(&p, deal.IntN(candies-p.Landed))
		futures := lanes.Futures(deal.Uint64())
		if plan != nil {
			luck += r.worth(&p, plan, futures)
		}
		began := time.Now()
		choice := style.Choose(p, thinking)
		thinking.Spent += time.Since(began)
		thinking.Memo, plan = choice.Memo, choice.Memo.(*search.Memo).Plan
		if score = r.worth(&p, plan, futures); p.Landed < candies {
			luck -= score
		}
		r.engine.Start(r.batch, size, p.Box, choice.Move)
		p.Box, p.Last = r.engine.Box(r.batch, 0), choice.Move
	}
	return score, luck, thinking.Spent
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
