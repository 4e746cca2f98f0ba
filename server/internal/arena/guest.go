package arena

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// Guest is the one entrant of a run that is played from outside, such as a bot in its author's browser. Its caller
// plays every game that the guest is in, the opponent's moves included, and the arena's jobs play all the others.
//
//	seeds, err := arena.ParseSeeds("0-99")
//	guest, err := a.Invite(ctx, token, arena.Plan{Game: game, Params: params, Seeds: seeds,
//		Entrants: []arena.Entrant{{Name: "My bot"}, {Strategy: "rule"}}})
//	defer guest.Close()
//	for seed, ok := guest.Next(); ok; seed, ok = guest.Next() {
//		var played []arena.Played
//		for _, fixture := range guest.Fixtures() {
//			played = append(played, play(seed, fixture)) // opponents think under guest.Run.Budget
//		}
//		if err := guest.Report(ctx, played); err != nil { ... }
//	}
//
// The run's page is /arena/ID, from the start. A Guest is for one goroutine at a time.
type Guest struct {
	Run   Run // as it was made
	arena *Arena
	place int
}

// Fixture is one of the games that a guest plays on every seed.
type Fixture struct {
	Seat     int    // the guest's
	Opponent string // the strategy in the other seat, or "" in a game of one seat
}

// Invite makes a run in which exactly one entrant has no strategy. The token, a visitor's, owns the run. The limits
// are those of [Arena.Start], and a plan that breaks one gets a [refusal.Error].
func (a *Arena) Invite(ctx context.Context, token string, plan Plan) (*Guest, error) {
	run, err := a.add(ctx, token, plan, withGuest)
	if err != nil {
		return nil, err
	}
	a.guests.Store(run.ID, true)
	return &Guest{Run: run, arena: a}, nil
}

// Fixtures lists the guest's games on one seed: just one, or in a duel one in each seat against each strategy.
func (g *Guest) Fixtures() (fixtures []Fixture) {
	lineups := g.Run.Lineups()
	for _, i := range g.Run.share(true) {
		f := Fixture{Seat: slices.IndexFunc(lineups[i], func(e int) bool { return g.Run.Entrants[e].Strategy == "" })}
		if g.Run.Duel() {
			f.Opponent = g.Run.Entrants[lineups[i][1-f.Seat]].Strategy
		}
		fixtures = append(fixtures, f)
	}
	return fixtures
}

// Next is the seed that the guest is to play, until Report moves on from it. It returns false after the last.
func (g *Guest) Next() (seed uint64, ok bool) {
	if g.place == g.Run.Seeds.Len() {
		return 0, false
	}
	return g.Run.Seeds.At(g.place), true
}

// Report stores the games of the next seed, one for each fixture. Once the run has been cancelled it returns a
// [refusal.Error] with the code [refusal.Stale].
func (g *Guest) Report(ctx context.Context, played []Played) (err error) {
	share, all := g.Run.share(true), make(seedGames, len(g.Run.Lineups()))
	if len(played) != len(share) {
		return fmt.Errorf("a seed has %d fixtures, and %d were reported", len(share), len(played))
	}
	for i, lineup := range share {
		if all[lineup], err = g.Run.scored(played[i]); err != nil {
			return err
		}
	}
	p, err := g.Run.progress(true, g.place, []seedGames{all})
	if err == nil {
		err = g.arena.config.Store.AdvanceArenaRun(ctx, p)
	}
	if errors.Is(err, store.ErrConflict) {
		return refusal.New(refusal.Stale, messages.Get("run.ended"))
	}
	if err == nil {
		g.place++
	}
	return err
}

// Close says that the guest will report no more. The run ends once the strategies have played the seeds that the guest
// did. If the guest's server dies, another arena does the same for it.
func (g *Guest) Close() {
	g.arena.guests.Delete(g.Run.ID)
	if err := g.arena.config.Store.DismissArenaGuest(context.WithoutCancel(g.arena.life), g.Run.ID); err != nil {
		g.arena.config.Log.Error("cannot end a guest's run", "run", g.Run.ID, "error", err)
	}
}
