// Package daily is the deal that everybody on a server plays once a day.
//
// Its seed is drawn at random when the day's first player starts, so there is nothing to learn before that. Each try has
// a deal of its own with that seed, so one that ends opens nobody else's.
package daily

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
)

const (
	oneDay = 24 * time.Hour
	// grace is how long after its day a try can still be finished. By then others may be showing the deal.
	grace = time.Hour
	// scoreAtOnce bounds the matches that one request replays.
	scoreAtOnce = 50
)

// Daily deals each day's game, and keeps the players' tries.
type Daily struct {
	Store *store.Store
	Host  *match.Host
	Games []*games.Game
	Log   *slog.Logger
	Now   func() time.Time
}

// suits reports whether a game can be the day's. Its scores must rank its players, and its luck must keep arriving, so
// that there is no one best line for everybody to find.
func suits(game *games.Game) bool { return len(game.Seats) == 1 && game.Points && game.Chance }

// Game is today's, which is played on its first preset. The games that suit take turns.
func (d *Daily) Game() *games.Game { return d.gameAt(d.Now()) }

func (d *Daily) gameAt(t time.Time) *games.Game {
	suited := slices.DeleteFunc(slices.Clone(d.Games), func(game *games.Game) bool { return !suits(game) })
	return suited[t.Unix()/int64(oneDay.Seconds())%int64(len(suited))]
}

// Today is the day's name.
func (d *Daily) Today() string { return match.DayOf(d.Now()) }

// Left is the time until the next deal.
func (d *Daily) Left() time.Duration {
	now := d.Now()
	return now.Truncate(oneDay).Add(oneDay).Sub(now)
}

// Start returns the viewer's one match of today, which it makes if need be. The try is stored first and names the
// match, so two requests at once, or a crash between the two steps, still lead to one match.
func (d *Daily) Start(ctx context.Context, viewer match.Viewer) (*match.Match, error) {
	try, err := d.claim(ctx, viewer)
	if err != nil {
		return nil, err
	}
	m, err := d.Host.Get(ctx, try.MatchID, viewer)
	if !match.Missing(err) || try.State != store.TryPlaying {
		return m, err
	}
	setup, err := d.setup(ctx, try, viewer)
	if err != nil {
		return nil, err
	}
	if m, err = d.Host.Create(ctx, setup); errors.Is(err, store.ErrConflict) {
		return d.Host.Get(ctx, try.MatchID, viewer)
	}
	return m, err
}

// claim is the viewer's try of today, new or not.
func (d *Daily) claim(ctx context.Context, viewer match.Viewer) (store.Try, error) {
	if err := match.Admit(ctx, 1); err != nil {
		return store.Try{}, err
	}
	now := d.Now()
	day, game := match.DayOf(now), d.gameAt(now)
	err := d.Store.StartTry(ctx,
		store.DailyDeal{Day: day, Game: game.ID, Params: game.Presets[0].Params, Seed: match.SecretSeed()},
		store.Try{Player: viewer.Player(), Day: day, MatchID: match.NewID(), StartedAt: now.UnixMilli()})
	if err != nil {
		return store.Try{}, err
	}
	tries, err := d.Store.Tries(ctx, viewer.Player())
	if try := tryOn(tries, day); try != nil {
		return *try, nil
	}
	return store.Try{}, cmp.Or(err, store.ErrConflict) // unless reading failed, the player was deleted meanwhile
}

func tryOn(tries []store.Try, day string) *store.Try {
	if i := slices.IndexFunc(tries, func(t store.Try) bool { return t.Day == day }); i >= 0 {
		return &tries[i]
	}
	return nil
}

func (d *Daily) setup(ctx context.Context, try store.Try, viewer match.Viewer) (match.Setup, error) {
	deal, err := d.Store.DailyDeal(ctx, try.Day)
	if err != nil {
		return match.Setup{}, err
	}
	game, err := d.Host.Game(deal.Game)
	if err != nil {
		return match.Setup{}, err
	}
	params, err := game.Params([]byte(deal.Params))
	return match.Setup{
		Game: game, Params: params, Deal: &games.Deal{Seed: deal.Seed}, Unseen: true, ID: try.MatchID,
		Origin: store.Origin{Kind: match.FromDaily, ID: try.Day}, Seats: []match.Seating{{Holder: viewer}}, Owner: viewer,
	}, err
}
