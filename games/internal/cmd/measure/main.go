// Measure plays a strategy of a one-seat game over a range of seeds, one game at a time, and prints its mean score.
// The figures in docs/programmers/strategies come from it.
package main

import (
	"flag"
	"fmt"
	"log"
	"time"

	"tiltyard/games"
	"tiltyard/games/candy"
	"tiltyard/games/internal/sample"
	"tiltyard/games/lottery"
)

func main() {
	var budget games.Budget
	id := flag.String("game", "candy", "candy or lottery")
	name := flag.String("strategy", games.Best, "the strategy")
	raw := flag.String("params", "{}", "the game's parameters")
	first := flag.Uint64("from", 0, "the first seed")
	cases := flag.Uint64("cases", 100, "how many seeds")
	flag.DurationVar(&budget.Time, "budget", 0, "the time for a game")
	flag.Int64Var(&budget.Playouts, "playouts", 0, "the playouts for a game, in place of a time")
	flag.IntVar(&budget.Threads, "threads", 1, "the threads for a game")
	flag.Parse()
	log.SetFlags(0)

	game := map[string]*games.Game{candy.Game.ID: candy.Game, lottery.Game.ID: lottery.Game}[*id]
	if game == nil || *cases < 2 {
		log.Fatal("name a game, candy or lottery, and at least two cases")
	}
	params, err := game.Params([]byte(*raw))
	if err != nil {
		log.Fatal(err)
	}
	player, err := game.Player(*name)
	if err != nil {
		log.Fatal(err)
	}
	var scores []float64
	var total, slowest time.Duration
	for i := range *cases {
		began := time.Now()
		result, err := game.Run(params, games.Deal{Seed: *first + i}, []games.Player{player}, budget)
		if err != nil {
			log.Fatalf("seed %d: %v", *first+i, err)
		}
		took := time.Since(began)
		scores, total, slowest = append(scores, float64(result.Scores[0])), total+took, max(slowest, took)
	}
	mean, standardError := sample.Mean(scores)
	fmt.Printf("%s: mean %.6g ± %.4g over %d cases; %v a game, slowest %v\n", player.Name(), mean, standardError, *cases,
		(total / time.Duration(*cases)).Round(time.Microsecond), slowest.Round(time.Microsecond))
}
