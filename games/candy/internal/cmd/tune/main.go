// Tune compares settings of the strongest style of search. Each argument is a field of search.Style with two values to
// compare, or with one to use throughout:
//
//	go run ./games/candy/internal/cmd/tune -pairs 1000 -budget 200ms Patience=2/4 Opening=2/3 Exact=4
//
// A setting is worth a few thousand points and a game varies by fifty thousand, so all the settings are measured at
// once. Each game is played twice: with a random choice of values, and with all the others. The games come from a
// random stream of the command's own, never from the game's seeds.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"strings"
	"time"

	"tiltyard/games"
	"tiltyard/games/candy/internal/lanes"
	"tiltyard/games/candy/internal/search"
	"tiltyard/games/internal/sample"
)

// setting is a field of the style, and what its second value has gained over its first in each pair of games.
type setting struct {
	name   string
	values []string
	gains  []float64
}

func (s *setting) apply(style *search.Style, value int) {
	decoder := json.NewDecoder(strings.NewReader(fmt.Sprintf("{%q:%s}", s.name, s.values[value%len(s.values)])))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(style); err != nil {
		log.Fatalf("%s: %v", s.name, err)
	}
}

func main() {
	r := referee{engine: lanes.New(), batch: new(lanes.Batch)}
	pairs := flag.Uint64("pairs", 1000, "how many games to play twice")
	first := flag.Uint64("from", 0, "the first game")
	flag.DurationVar(&r.budget.Time, "budget", games.DefaultTime, "the time for a game")
	flag.Int64Var(&r.budget.Playouts, "playouts", 0, "the playouts for a game, in place of a time")
	flag.IntVar(&r.batches, "luck", 6, "the batches of playouts in each measure of luck")
	flag.Parse()
	log.SetFlags(0)
	var settings []*setting
	for _, argument := range flag.Args() {
		name, values, _ := strings.Cut(argument, "=")
		settings = append(settings, &setting{name: name, values: strings.Split(values, "/")})
	}

	var means []float64
	var thought time.Duration
	dice := rand.New(rand.NewPCG(*first, 1))
	for pair := range *pairs {
		// Bit i of picks is the value that setting i has in the first game.
		picks, scores := dice.Uint64(), [2]float64{}
		for game := range scores {
			style := search.Foresight
			for i, s := range settings {
				s.apply(&style, int(picks>>i&1)^game)
			}
			score, took := r.play(&style, *first+pair)
			scores[game], thought = score, thought+took
		}
		for i, s := range settings {
			second := 1 - picks>>i&1
			s.gains = append(s.gains, scores[second]-scores[1-second])
		}
		means = append(means, (scores[0]+scores[1])/2)
	}
	fmt.Printf("mean %s in %v a game\n", mean(means), (thought / time.Duration(2*len(means))).Round(time.Millisecond))
	for _, s := range settings {
		if len(s.values) > 1 {
			fmt.Printf("%s %s over %s: %s\n", s.name, s.values[1], s.values[0], mean(s.gains))
		}
	}
}

func mean(values []float64) string {
	value, standardError := sample.Mean(values)
	return fmt.Sprintf("%.0f ± %.0f", value, standardError)
}
