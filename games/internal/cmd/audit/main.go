// Command audit measures the coach of candy or the lottery: how its reviews split a strategy's scores into par, skill
// and luck, and how many planted blunders it catches.
package main

import (
	"flag"
	"fmt"
	"log"

	"tiltyard/games/internal/audit"
)

func main() {
	size := flag.Int("size", 10, "candy's cells along a side")
	vases := flag.Int("vases", 0, "audit the lottery with so many vases, in place of candy")
	players := flag.Int("players", 100, "the lottery's players")
	reviews := flag.Int("reviews", 0, "how many games of each strategy to review")
	blunders := flag.Int("blunders", 0, "how many blunders to plant in the games of each strategy")
	seed := flag.Uint64("seed", 1, "picks the deals")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() == 0 || *reviews+*blunders <= 0 {
		log.Fatal("usage: audit [-size N | -vases N -players N] [-reviews N] [-blunders N] STRATEGY...")
	}
	table, err := audit.Candy(*size)
	if *vases != 0 {
		table, err = audit.Lottery(*vases, *players)
	}
	if err != nil {
		log.Fatal(err)
	}
	for _, strategy := range flag.Args() {
		if *reviews > 0 {
			r, err := table.Review(strategy, *reviews, *seed)
			if err != nil {
				log.Fatal(err)
			}
			fmt.Printf("%s: score %v, par %v, skill %v, luck %v, flags %v\n", strategy, r.Score, r.Par, r.Skill, r.Luck, r.Flags)
		}
		if *blunders > 0 {
			b, err := table.Plant(strategy, *blunders, *seed)
			if err != nil {
				log.Fatal(err)
			}
			fmt.Printf("%s: caught %d of %d blunders, from %d moves tried; they lost %v, and the coach said %v\n",
				strategy, b.Caught, b.Planted, b.Tried, b.Real, b.Estimated)
		}
	}
}
