package ladder

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
)

// countAtOnce bounds the matches that one request replays. A longer backlog is worked off over several.
const countAtOnce = 100

// Ladders keeps every player's medals and best scores.
type Ladders struct {
	Store *store.Store
	Host  *match.Host
	Log   *slog.Logger
}

// Record is all that one player has achieved.
type Record struct {
	medals []store.Medal
	bests  []store.Best
}

// RecordOf first counts the matches that the viewer has finished since it was last asked. So nothing is lost if a page
// closes or the server stops just as a match ends.
func (l *Ladders) RecordOf(ctx context.Context, viewer match.Viewer) (Record, error) {
	if viewer.Player() == "" {
		return Record{}, nil
	}
	if err := l.count(ctx, viewer); err != nil && !errors.Is(err, store.ErrConflict) && ctx.Err() == nil {
		l.Log.Error("cannot count a player's matches", "error", err) // they are tried again, and a full database must not close the home page
	}
	medals, errMedals := l.Store.Medals(ctx, viewer.Player())
	bests, errBests := l.Store.Bests(ctx, viewer.Player())
	return Record{medals, bests}, cmp.Or(errMedals, errBests)
}

func (l *Ladders) count(ctx context.Context, viewer match.Viewer) (unread error) {
	ids, err := l.Store.Uncounted(ctx, viewer.Player(), countAtOnce)
	if err != nil {
		return err
	}
	var counted []string
	var won Record
	for _, id := range ids {
		m, err := l.Host.Get(ctx, id, viewer)
		if err == nil {
			m, err = l.Host.WithRival(ctx, m)
		}
		if err != nil {
			unread = cmp.Or(unread, err)
			continue
		}
		counted = append(counted, id)
		won.add(m.Now(viewer))
	}
	if len(counted) == 0 {
		return unread
	}
	return cmp.Or(l.Store.Count(ctx, viewer.Player(), counted, won.medals, won.bests), unread)
}

// add notes what a finished match has won.
func (r *Record) add(v match.View) {
	result, ok := ResultOf(v)
	if result.WinsMedal() {
		r.medals = append(r.medals, store.Medal{Game: v.Game.ID, Opponent: result.Opponent, MatchID: v.ID})
	}
	// In a duel a score says more of the deal and the opponent than of the player.
	if ok && result.Void == "" && v.Game.Points && len(v.Seats) == 1 && result.Score > 0 {
		r.bests = append(r.bests, store.Best{Game: v.Game.ID, Preset: result.Preset.ID, Score: result.Score, MatchID: v.ID})
	}
}

// Rung is one opponent on a player's ladder.
type Rung struct {
	games.StrategyInfo
	Won     bool
	MatchID string // in which it was won, if that is still stored
	Next    bool   // it is the one to try now
}

// Rungs is the player's ladder in a game. The next rung is the one above the highest medal, and from the top the lowest
// that was skipped.
func (r Record) Rungs(game *games.Game) []Rung {
	var rungs []Rung
	next := 0
	for i, info := range game.Rungs() {
		rungs = append(rungs, Rung{StrategyInfo: info})
		if won := slices.IndexFunc(r.medals, func(m store.Medal) bool { return m.Game == game.ID && m.Opponent == info.ID }); won >= 0 {
			rungs[i].Won, rungs[i].MatchID, next = true, r.medals[won].MatchID, i+1
		}
	}
	if next == len(rungs) {
		next = slices.IndexFunc(rungs, func(r Rung) bool { return !r.Won })
	}
	if next >= 0 {
		rungs[next].Next = true
	}
	return rungs
}

// Best is the player's best score on a preset.
func (r Record) Best(game *games.Game, preset games.Preset) (store.Best, bool) {
	i := slices.IndexFunc(r.bests, func(b store.Best) bool { return b.Game == game.ID && b.Preset == preset.ID })
	if i < 0 {
		return store.Best{}, false
	}
	return r.bests[i], true
}

// Medals counts the player's medals in all games.
func (r Record) Medals() int { return len(r.medals) }
