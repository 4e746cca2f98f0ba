// Train learns a network for the lottery's strongest strategy by fitted value iteration: the network plays, and learns
// to give each position the value that the planner finds by looking one night ahead. It starts from nothing, runs on
// one thread from a fixed random stream, and makes up its own games, so it never meets a seed of the real game.
package main

import (
	"flag"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"time"

	"tiltyard/games/lottery/internal/belief"
	"tiltyard/games/lottery/internal/value"
)

const (
	examplesARound = 1600
	stepsARound    = 12
	batch          = 256
	memory         = 60_000 // examples; older ones carry the judgement of a worse network
	topRate        = 8e-4
	topTrace       = 0.7
	// lag is how far the network that plays moves toward the one that learns in a round. It averages out the steps' noise.
	lag = 0.15

	reports         = 5
	evaluationCases = 3000
)

// size is the vases and the players of a game.
type size struct{ vases, players int }

var (
	contest = size{20, 100}
	small   = size{6, 24}
)

func main() {
	anySize := flag.Bool("any-size", false, "learn all sizes, in place of the contest's alone")
	rounds := flag.Int("rounds", 1000, "how many rounds of playing and learning")
	out := flag.String("out", "", "the file to write")
	flag.Parse()
	log.SetFlags(0)
	if *out == "" || *rounds < 1 {
		log.Fatal("name a file to write, and at least one round")
	}

	next, evaluated := func(*rand.Rand) size { return contest }, contest
	if *anySize {
		next, evaluated = drawSize, small
	}
	began := time.Now()
	network := train(*rounds, next, func(round int, network *value.Network) {
		loss, margin := evaluate(network, evaluated, evaluationCases)
		log.Printf("round %d, %v: with %d vases and %d players it loses %.4f%% ± %.4f", round,
			time.Since(began).Round(time.Second), evaluated.vases, evaluated.players, 100*loss, 100*margin)
	})
	if err := os.WriteFile(*out, network.Encode(), 0o600); err != nil {
		log.Fatal(err)
	}
}

func train(rounds int, next func(*rand.Rand) size, report func(round int, network *value.Network)) *value.Network {
	dice := rand.New(rand.NewPCG(2019, 2))
	student := &learner{network: value.Untrained(dice)}
	player := new(*student.network)
	table, examples, taught := newTable(player, dice), make([]example, memory), 0
	for round := 1; round <= rounds; round++ {
		// A long trace carries the draw's outcome back to the first nights quickly, but is biased, so it fades out.
		left := 1 - float64(round)/float64(rounds)
		for taught < round*examplesARound {
			for _, e := range table.practise(next(dice), float32(topTrace*left*left)) {
				examples[taught%memory] = e
				taught++
			}
		}
		rate := topRate * (0.01 + left*math.Sqrt(left)) * min(1, float64(round)/50)
		for range stepsARound {
			for range batch {
				student.study(&examples[dice.IntN(min(taught, memory))])
			}
			student.step(float32(rate))
		}
		follow(player, student.network, lag)
		if round*reports%rounds < reports {
			report(round, player)
		}
	}
	return player
}

// drawSize favours the small preset, and sizes with few enough nights for each vase that the game can be lost.
func drawSize(dice *rand.Rand) size {
	vases := 2 + dice.IntN(belief.MaxVases-1)
	switch dice.IntN(10) {
	case 0, 1, 2:
		return small
	case 3:
		return size{vases, 2 + dice.IntN(belief.MaxPlayers-1)}
	case 4, 5, 6:
		vases = 2 + dice.IntN(vases-1)
	}
	return size{vases, 2 + dice.IntN(7*vases)}
}
