package referee

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/store"
)

const (
	// remindEvery is how often a bot without a game is told that it is still waiting.
	remindEvery = 5 * time.Second
	// betweenPolls is how long a bot that polls counts as connected after a request, since it has no line until the next.
	betweenPolls = 3 * time.Second
	// linePatience keeps a silent line for several games, so that its bot is known as too slow, and not as offline.
	linePatience = 6 * MoveTime
)

// errCutShort ends a bot's game when its match has ended without it.
var errCutShort = errors.New("the match has been cut short")

// Bot is one bot's line, with what is needed to play on it. A bot may have only one at a time.
type Bot struct {
	ID     int
	Line   remote.Line
	Series remote.Series // its Watch and Patience are the referee's to set
	// Check ends the bot's play with an error. It is asked before each move, and each time that [Referee.Run] is called.
	Check func() error
	// Idle is a further check, for a bot that has been without a game for some time.
	Idle func() error
	// Report hears how each game went for the bot, but not of its deal.
	Report func(number int, game remote.Played) error
}

// Play plays a bot's games as they come, until its line or its check fails.
func (r *Referee) Play(ctx context.Context, bot Bot) (err error) {
	p := player{Bot: bot, referee: r, signal: make(chan struct{}, 1)}
	r.mu.Lock()
	r.signals[bot.ID] = p.signal
	r.mu.Unlock()
	defer func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if delete(r.signals, bot.ID); errors.Is(err, remote.ErrAwaited) {
			r.seen[bot.ID] = time.Now()
		}
	}()
	for remind := time.Now(); ; remind = time.Now().Add(remindEvery) {
		var g *game
		err = p.await(ctx, func() bool {
			g = r.gameOf(bot.ID)
			return g != nil || !time.Now().Before(remind)
		})
		switch {
		case err != nil:
		case g == nil:
			if err = cmp.Or(bot.Check(), bot.Idle()); err == nil {
				err = remote.Wait(bot.Line)
			}
		default:
			err = p.play(ctx, g)
		}
		if err != nil {
			return err
		}
	}
}

// Connected reports whether a bot has a line to this node.
func (r *Referee) Connected(bot int) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.signals[bot] != nil || time.Since(r.seen[bot]) < betweenPolls
}

// player is a bot at play.
type player struct {
	Bot
	referee *Referee
	signal  chan struct{}
}

// await returns once a condition holds, which is tested under the referee's lock.
func (p player) await(ctx context.Context, met func() bool) error {
	for {
		p.referee.mu.Lock()
		done := met()
		p.referee.mu.Unlock()
		if done {
			return nil
		}
		if err := p.Check(); err != nil {
			return err
		}
		select {
		case <-p.signal:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// now is a game's match as it stands, and whether it has ended.
func (p player) now(g *game) (m *match.Match, ended bool) {
	p.referee.mu.Lock()
	defer p.referee.mu.Unlock()
	return g.match, g.turn == games.Nobody
}

// play plays the rest of a game. The series has its own copy of the game, which this keeps in step with the match.
func (p player) play(ctx context.Context, g *game) error {
	m, _ := p.now(g)
	setup := remote.Setup{
		Deal: games.Deal{Seed: g.Deal.Seed}, Seat: slices.Index(g.Bots, p.ID), Other: opponent{p, g}, Begun: m.Now(match.Viewer{}).Moves(),
	}
	p.Series.Patience = linePatience
	p.Series.Watch = func(now remote.Moment) error { return p.keepStep(ctx, g, now) }
	played := remote.Played{Setup: setup}
	err := p.Series.Play(ctx, p.Line, []remote.Setup{setup}, func(game remote.Played) error {
		if played = game; game.Fault == "" {
			return nil
		}
		m, _ := p.now(g)
		return p.referee.host.Forfeit(ctx, m, game.Fault)
	})
	if err != nil && !errors.Is(err, errCutShort) {
		return err
	}
	m, _ = p.now(g)
	end := m.Now(match.Viewer{})
	if end.Ending == match.Unfinished { // the whole tournament has been ended, which Check is about to say
		return nil
	}
	played.Deal, played.Scores = games.Deal{}, Scores(end)
	if end.Resigner == setup.Seat {
		played.Fault = play.Fault(end.Fault)
	}
	return p.Report(g.Number, played)
}

// keepStep stores the bot's move, if that is what has led to a moment, and returns once the bot may go on from there.
func (p player) keepStep(ctx context.Context, g *game, now remote.Moment) error {
	r := p.referee
	if m, _ := p.now(g); now.Ply > m.Plies() {
		if err := r.host.Direct(ctx, m, store.Move{Text: now.Moves[now.Ply-1].Move, Actor: match.ByPerson}); err != nil {
			return err
		}
	}
	switch m, ended := p.now(g); {
	case now.Turn == games.Nobody && now.Ply == m.Plies():
		return nil
	case ended && now.Ply >= m.Plies():
		return errCutShort
	case ended: // the opponent's last move is still to be read
		return nil
	}
	if err := p.Check(); err != nil {
		return err
	}
	return p.await(ctx, func() bool { return !r.lockstep || now.Ply <= r.open })
}

// opponent is the [play.Seat] whose moves are read from the match.
type opponent struct {
	player
	game *game
}

func (o opponent) Move(ctx context.Context, s *play.State) (games.Decision, error) {
	g := o.game
	if err := o.await(ctx, func() bool { return g.match.Plies() > s.Ply || g.turn == games.Nobody }); err != nil {
		return games.Decision{}, err
	}
	m, _ := o.now(g)
	if m.Plies() <= s.Ply {
		return games.Decision{}, errCutShort
	}
	return games.Decision{Move: m.Now(match.Viewer{}).Entry(s.Ply).Move}, nil
}

// Refused cannot happen, since the match has taken the move under the same rules.
func (opponent) Refused(_ *play.State, _ string, why error) error { return why }

// Scores is the scores of a match that has ended. Whoever forfeits has 0 and has lost, however far ahead they were.
func Scores(end match.View) []int64 {
	scores := slices.Clone(end.Scores)
	if end.Ending == match.Resigned {
		for seat := range scores {
			scores[seat] = max(scores[seat], 1)
		}
		scores[end.Resigner] = 0
	}
	return scores
}
