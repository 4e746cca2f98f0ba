package arena

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/match"
)

// slice is how long a game keeps its turn on the pool, give or take a move.
const slice = 2 * time.Millisecond

// turn runs a job when it may think.
type turn func(ctx context.Context, job func() error) error

// bout is one game between strategies, played a move at a time.
type bout struct {
	plan    Plan
	lineup  Lineup
	seed    uint64
	budget  games.Budget
	explain bool
}

// again is the budget under which the plan's games are played again. After a run against the clock it is the least
// there is, which changes nothing for a strategy that does not search.
func (p Plan) again() games.Budget { return games.Budget{Playouts: max(p.Budget.Playouts, 1)} }

func (p Plan) players(lineup Lineup) (players []games.Player, err error) {
	players = make([]games.Player, len(lineup))
	for seat := 0; seat < len(lineup) && err == nil; seat++ {
		players[seat], err = p.Game.Player(p.Entrants[lineup[seat]].Strategy)
	}
	return players, err
}

// play returns the game's outcome with its moves, and under explain the moves with their reasons too.
func (b bout) play(ctx context.Context, take turn) (o Outcome, explained []match.Entry, err error) {
	players, err := b.plan.players(b.lineup)
	if err != nil {
		return o, nil, err
	}
	var position games.Position
	deal, minds := games.Deal{Seed: b.seed}, make([]games.Thinking, len(players))
	going := func() bool { return !position.Over() && len(o.Moves) < games.MaxPlies }
	moves := func() (err error) {
		if len(o.Moves) == 0 { // dealing takes thought too, where it paints a picture
			if position, err = b.plan.start(b.seed); err != nil {
				return err
			}
		}
		for began, charged := time.Now(), time.Duration(0); going() && charged < slice; {
			seat, ply := position.Turn(), len(o.Moves)
			mind := &minds[seat]
			mind.Budget, mind.Rand, mind.Explain = b.budget, deal.Dice(ply), b.explain
			decision, err := players[seat].Choose(position.View(seat), *mind)
			if err == nil {
				position, decision.Move, err = position.Play(decision.Move)
			}
			if err != nil {
				return fmt.Errorf("%s at ply %d: %w", players[seat].Name(), ply, err)
			}
			if o.Moves = append(o.Moves, decision.Move); b.explain {
				explained = append(explained, match.Entry{Move: decision.Move, Reasons: decision.Reasons})
			}
			elapsed := time.Since(began)
			mind.Memo, mind.Spent, charged = decision.Memo, mind.Spent+elapsed-charged, elapsed
		}
		return nil
	}
	for len(o.Moves) == 0 || going() {
		if err := take(ctx, moves); err != nil {
			return o, nil, err
		}
	}
	if o.Scores = position.Scores(); !position.Over() {
		o.Verdict = Unfinished
	}
	return o, explained, nil
}

func fingerprint(moves []string) uint32 { return crc32.ChecksumIEEE([]byte(strings.Join(moves, "\n"))) }

// playToKeep plays a game between strategies so that it can be shown later. No strategy says whether it looks at the
// clock, so a game against the clock is played again at once, and keeps its moves unless they come out the same.
func (p Plan) playToKeep(ctx context.Context, take turn, place int, lineup Lineup) (Outcome, error) {
	b := bout{plan: p, lineup: lineup, seed: p.Seeds.At(place), budget: p.Budget}
	o, _, err := b.play(ctx, take)
	repeat := o
	if err == nil && p.Budget.Playouts == 0 {
		b.budget = p.again()
		repeat, _, err = b.play(ctx, take)
	}
	if place == 0 {
		o.Print = fingerprint(repeat.Moves)
	}
	if o.Kept = !slices.Equal(o.Moves, repeat.Moves); !o.Kept {
		o.Moves = nil
	}
	return o, err
}

// playWhole plays a game between strategies in one go, on the game's own types. It is the fastest way, and has no moves.
func (p Plan) playWhole(seed uint64, lineup Lineup) (Outcome, error) {
	players, err := p.players(lineup)
	if err != nil {
		return Outcome{}, err
	}
	result, err := p.Game.Run(p.Params, games.Deal{Seed: seed}, players, p.Budget)
	o := Outcome{Scores: result.Scores}
	if result.Stopped {
		o.Verdict = Unfinished
	}
	return o, err
}
