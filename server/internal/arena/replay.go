package arena

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tiltyard/games/play"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// Replay returns the id of the match that shows one of a run's games, and makes it the first time. It is the very game
// that was scored, or else there is a refusal.
func (a *Arena) Replay(ctx context.Context, r Run, seed uint64, lineup int) (string, error) {
	place := r.Seeds.place(seed)
	if place < 0 || place >= r.Done || lineup < 0 || lineup >= len(r.Lineups()) {
		return "", refusal.New(refusal.NotFound, messages.Get("replay.missing"))
	}
	return think.Share(ctx, a.config.Pool, fmt.Sprint("arena game ", r.ID, " ", place, " ", lineup), func(ctx context.Context) (string, error) {
		kept, err := a.config.Store.ArenaGame(ctx, r.ID, place, lineup)
		if kept.MatchID != "" || err != nil && !errors.Is(err, store.ErrNotFound) {
			return kept.MatchID, err
		}
		played := match.Played{Game: r.Game, Origin: store.Origin{Kind: match.FromArena, ID: r.ID}}
		if played.Params, played.Deal, err = r.Deal(seed); err != nil {
			return "", err
		}
		for _, i := range r.Lineups()[lineup] {
			name := r.Entrants[i].Strategy
			if name == "" {
				name = match.ProgramName(r.Alias(i).String())
			}
			played.Seats = append(played.Seats, name)
		}
		scored, err := a.storedGame(ctx, r, place, lineup)
		if err != nil {
			return "", err
		}
		played.Fault = scored.Verdict
		if err := a.addMoves(ctx, &played, r, place, lineup, scored, kept); err != nil {
			return "", err
		}
		m, err := a.config.Host.Record(a.life, played)
		if err != nil {
			return "", err
		}
		return a.config.Store.OpenArenaGame(a.life, r.ID, place, lineup, m.ID())
	})
}

var errChanged = refusal.New(refusal.Stale, messages.Get("replay.changed"))

// addMoves gives a game its moves: those that were kept, with their notes, or else those of playing it again, with
// their reasons.
func (a *Arena) addMoves(ctx context.Context, to *match.Played, r Run, place, lineup int, scored Played, kept store.ArenaGame) error {
	switch {
	case r.record.Rules != r.Game.Version:
		return errChanged
	case scored.Kept:
		var notes []string
		err := unpack(kept.MoveNotes, &notes)
		to.SetMoves(slices.Collect(strings.Lines(kept.Moves)), notes)
		return err
	case r.outside(r.Lineups()[lineup]):
		return refusal.New(refusal.NotFound, messages.Get("replay.no-moves"))
	}
	again := func(place int) (*play.State, error) {
		return r.playInSlices(ctx, func(ctx context.Context, job func() error) error {
			return a.config.Pool.Do(ctx, r.ID, think.Study, job)
		}, place, r.Lineups()[lineup], r.again(), true)
	}
	// An equal score proves little where it is 0 or 1, so the first seed must also repeat move for move.
	then, err := a.storedGame(ctx, r, 0, lineup)
	if err != nil {
		return err
	}
	now, err := again(0)
	if err != nil {
		return err
	}
	repeat, err := again(place)
	if err != nil {
		return err
	}
	if fingerprint(now.Texts()) != then.Print || !slices.Equal(repeat.Position.Scores(), scored.Scores) {
		return errChanged
	}
	for _, move := range repeat.Moves {
		to.Moves = append(to.Moves, match.Entry{Move: move.Move, Reasons: move.Reasons})
	}
	return nil
}

func (a *Arena) storedGame(ctx context.Context, r Run, place, lineup int) (o Played, err error) {
	err = r.read(ctx, a.config.Store, place, place+1, func(_ int, played seedGames) error {
		o = played[lineup]
		return nil
	})
	return o, err
}
