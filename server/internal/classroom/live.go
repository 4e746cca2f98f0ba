package classroom

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/think"
)

// liveRound is what a room works out about a round, and keeps in memory only.
type liveRound struct {
	room       *Room
	number     int
	game       *games.Game
	params     games.Params
	step       *lesson.Step    // what a question asks or a talk shows; nil if there is none
	maths      any             // of the step's board
	start      games.View      // of the position in which the round begins
	openings   remote.Openings // of the games that bots play on the round's own seeds
	turns      int             // in lockstep
	tournament *liveTournament
	source     *liveRound // of the round whose position a vote is on

	marking  atomic.Pointer[marking]  // of a question that has ended
	analysis atomic.Pointer[Analysis] // nil until it is begun

	mu      sync.Mutex
	matches map[string]*matchState // by the holder of a seat
	resumed time.Time              // since when students have been able to act
}

// roundState is a round at one revision of its class, with all that its kind needs to act on it.
type roundState struct {
	*round
	live  *liveRound
	class *class
	room  *Room
}

// current is the latest round. Only its class and room are set while there is none, or it is still being prepared.
func (r *Room) current() roundState {
	c, live := r.class.Load(), r.live.Load()
	if live == nil || live.number != len(c.rounds) {
		return roundState{class: c, room: r}
	}
	return roundState{c.latest(), live, c, r}
}

// source is the round that a vote's position came from. For any other round it is the round itself.
func (at roundState) source() roundState {
	if at.live.source != nil {
		at.round, at.live = &at.class.rounds[at.Source-1], at.live.source
	}
	return at
}

// think runs work in the pool, as the class's.
func (r *Room) think(priority think.Priority, work func() error) error {
	return r.school.config.Pool.Do(r.life, r.id, priority, work)
}

// prepare makes a round live, with no matches yet.
func (r *Room) prepare(round *round) (live *liveRound, err error) {
	live = &liveRound{room: r, number: round.Number, matches: map[string]*matchState{}, resumed: time.Now()}
	if live.game, err = r.school.host.Game(round.Game); err != nil {
		return nil, err
	}
	if live.params, err = live.game.Params(round.Params); err != nil {
		return nil, fmt.Errorf("round %d: %w", round.Number, err)
	}
	return live, r.think(think.Play, func() (err error) {
		if live.step, err = r.school.stepOf(round); err != nil {
			return err
		}
		return round.kind.load(round, live)
	})
}

// prepareConcluded is for an earlier round. The last live round may be it or have it, with its analysis done.
func (r *Room) prepareConcluded(round *round, last *liveRound) (*liveRound, error) {
	for live := last; live != nil; live = live.source {
		if live.number == round.Number {
			return live, nil
		}
	}
	live, err := r.prepare(round)
	if err != nil {
		return nil, err
	}
	stored, err := r.school.config.Store.Attempts(r.life, r.id, round.Activity.ID, round.Activity.ID)
	if err != nil {
		return nil, err
	}
	for _, attempt := range stored[0] {
		if attempt.Match == "" {
			continue
		}
		m, err := r.school.host.Peek(r.life, attempt.Match)
		if err != nil {
			return nil, err
		}
		live.matches[holder(attempt.Student)] = newMatchState(m)
	}
	return live, nil
}

// matchOf is the match in which a holder has a seat, and that seat. It is nil if there is none.
func (l *liveRound) matchOf(holder string) (*matchState, int) {
	l.mu.Lock()
	m := l.matches[holder]
	l.mu.Unlock()
	if m == nil {
		return nil, 0
	}
	return m, slices.Index(m.holders, holder)
}

// allMatches lists the round's matches as they stand, each once.
func (l *liveRound) allMatches() (all []*matchState) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for holder, m := range l.matches {
		if cmp.Or(m.holders...) == holder {
			all = append(all, m)
		}
	}
	return all
}

func (l *liveRound) update(m *matchState) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, holder := range m.holders {
		// A match that was taken back still changes when the terms do, and must not replace the one that goes on.
		if known := l.matches[holder]; holder != "" && (known == nil || known.ID() == m.ID() || known.Next() == m.ID()) {
			l.matches[holder] = m
		}
	}
}

func (l *liveRound) resume() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.resumed = time.Now()
}

// running is how long students have been able to act since the round began, or its last pause ended.
func (l *liveRound) running() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return time.Since(l.resumed)
}

// matchState is a match at one revision. Its view is made once, however many look at it.
type matchState struct {
	*match.Match
	holders []string
	view    func() *match.View
	named   atomic.Pointer[namedView] // the last one that was asked for
}

// namedView is a match's view with its students' names.
type namedView struct {
	naming
	view *match.View
}

// naming is all that students' names depend on.
type naming struct {
	revision int           // of the class
	hiddenIn text.Language // the language of the labels that replace them, or "" if they are shown
}

func newMatchState(m *match.Match) *matchState {
	return &matchState{Match: m, holders: m.Holders(), view: sync.OnceValue(func() *match.View { return new(m.Now(match.Viewer{})) })}
}

// loadStep is for a round that begins at its step's board, if it has a step. It thinks.
func (l *liveRound) loadStep() (err error) {
	if l.step == nil || l.step.NoBoard {
		return nil
	}
	if l.start = l.step.Board.Position.View(l.step.Seat()); l.step.Maths != "" {
		l.maths, err = l.game.Maths(l.start, games.Thinking{})
	}
	return err
}
