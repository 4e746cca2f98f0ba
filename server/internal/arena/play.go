package arena

import (
	"context"
	"hash/crc32"
	"slices"
	"strings"
	"time"

	"tiltyard/games"
	"tiltyard/games/play"
)

// slice is how long a game keeps its turn on the pool, give or take a move.
const slice = 2 * time.Millisecond

// scheduler runs some thinking when its turn comes.
type scheduler func(ctx context.Context, job func() error) error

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

// playInSlices plays a game between strategies a few moves at a time, so that others can think in between.
func (p Plan) playInSlices(ctx context.Context, schedule scheduler, place int, lineup Lineup, budget games.Budget, explain bool) (*play.State, error) {
	players, err := p.players(lineup)
	if err != nil {
		return nil, err
	}
	seats := make([]play.Seat, len(players))
	for seat, player := range players {
		seats[seat] = &play.Strategy{Player: player, Budget: budget, Explain: explain}
	}
	params, deal, err := p.Deal(p.Seeds.At(place))
	if err != nil {
		return nil, err
	}
	game := &play.State{Deal: deal}
	playSlice := func() (err error) {
		if game.Ply == 0 { // dealing takes thought too, where it paints a picture
			if game.Position, err = p.startFrom(params, deal); err != nil {
				return err
			}
		}
		first, began := game.Ply, time.Now()
		return game.Run(ctx, seats, func() error {
			if game.Ply > first && time.Since(began) >= slice {
				return play.ErrPause
			}
			return nil
		})
	}
	for game.Ply == 0 || !game.Ended() {
		if err := schedule(ctx, playSlice); err != nil {
			return nil, err
		}
	}
	return game, nil
}

func fingerprint(moves []string) uint32 { return crc32.ChecksumIEEE([]byte(strings.Join(moves, "\n"))) }

// playToKeep plays a game between strategies so that it can be shown later. No strategy says whether it looks at the
// clock, so a game against the clock is played again at once, and keeps its moves unless they come out the same.
func (p Plan) playToKeep(ctx context.Context, schedule scheduler, place int, lineup Lineup) (Played, error) {
	var took time.Duration // without the waits for a turn
	game, err := p.playInSlices(ctx, func(ctx context.Context, job func() error) error {
		return schedule(ctx, func() error {
			defer func(began time.Time) { took += time.Since(began) }(time.Now())
			return job()
		})
	}, place, lineup, p.Budget, false)
	repeat := game
	if err == nil && p.Budget.Playouts == 0 {
		repeat, err = p.playInSlices(ctx, schedule, place, lineup, p.again(), false)
	}
	if err != nil {
		return Played{}, err
	}
	o := Played{Scores: game.Position.Scores(), MS: everySeat(lineup, took)}
	if game.Stopped() {
		o.Verdict = Unfinished
	}
	if place == 0 {
		o.Print = fingerprint(repeat.Texts())
	}
	if repeat != game && !slices.Equal(game.Texts(), repeat.Texts()) {
		o.Kept, o.Moves = true, game.Texts()
	}
	return o, nil
}

// playWhole plays a game between strategies in one go, on the game's own types. It is the fastest way, and has no moves.
func (p Plan) playWhole(seed uint64, lineup Lineup) (Played, error) {
	players, err := p.players(lineup)
	if err != nil {
		return Played{}, err
	}
	params, deal, err := p.Deal(seed)
	if err != nil {
		return Played{}, err
	}
	began := time.Now()
	result, err := p.Game.Run(params, deal, players, p.Budget)
	o := Played{Scores: result.Scores, MS: everySeat(lineup, time.Since(began))}
	if result.Stopped {
		o.Verdict = Unfinished
	}
	return o, err
}

func everySeat(lineup Lineup, took time.Duration) []int64 {
	return slices.Repeat([]int64{took.Milliseconds()}, len(lineup))
}
