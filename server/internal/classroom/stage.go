package classroom

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// stage is what a room works out about its latest round. Room.mu guards the fields that change.
type stage struct {
	number   int
	game     *games.Game
	params   games.Params
	step     *lesson.Step    // what a question asks or a talk shows; nil if there is none
	maths    any             // of the step's board
	start    games.View      // of the position in which the round begins
	openings remote.Openings // of the games that bots play on the round's own seeds
	turns    int             // in lockstep
	source   *stage          // of the round whose position a vote is on

	boards  map[string]*board // by the holder of a seat
	resumed time.Time         // since when students have been able to act
	study   *Analysis
}

// board is a match at one revision. Its view is made once, however many look at it.
type board struct {
	*match.Match
	holders []string
	view    func() *match.View
	named   atomic.Pointer[namedView] // the last one that was asked for
}

// namedView is a board's view with the names that one role has for its students at one revision of the class.
type namedView struct {
	revision int
	hidden   bool
	view     *match.View
}

func newBoard(m *match.Match) *board {
	return &board{Match: m, holders: m.Holders(), view: sync.OnceValue(func() *match.View { return new(m.Now(match.Viewer{})) })}
}

// covered reports whether a strategy made a seat's last move.
func (b *board) covered(seat int) bool {
	v := b.view()
	return v.Ply >= 2 && int(v.Entry(v.Ply-2).Seat) == seat && v.Entry(v.Ply-2).By == match.ByStrategy
}

// current is the class, and the stage of its latest round if that is ready.
func (r *Room) current() (*class, *stage) {
	c := r.class.Load()
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stage == nil || r.stage.number != len(c.rounds) {
		return c, nil
	}
	return c, r.stage
}

// boardOf is the match in which a holder has a seat, and that seat. It is nil if there is none.
func (r *Room) boardOf(st *stage, holder string) (*board, int) {
	r.mu.Lock()
	b := st.boards[holder]
	r.mu.Unlock()
	if b == nil {
		return nil, 0
	}
	return b, slices.Index(b.holders, holder)
}

// allBoards lists the round's matches as they stand, each once.
func (r *Room) allBoards(st *stage) (all []*board) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for holder, b := range st.boards {
		if cmp.Or(b.holders...) == holder {
			all = append(all, b)
		}
	}
	return all
}

// prepare works out a round's stage. It thinks.
func (s *School) prepare(classID string, r *round) (st *stage, err error) {
	st = &stage{number: r.Number, boards: map[string]*board{}, resumed: time.Now()}
	if st.game, err = s.host.Game(r.Game); err != nil {
		return nil, err
	}
	if st.params, err = st.game.Params(r.Params); err != nil {
		return nil, fmt.Errorf("round %d: %w", r.Number, err)
	}
	return st, s.config.Pool.Do(s.life, classID, think.Play, func() (err error) {
		if st.step = s.Lesson(r.Game).Step(r.Step); r.Kind == Puzzle {
			if st.step, err = lesson.Puzzle(st.game, r.Level, uint64(r.Seed)); err != nil {
				return err
			}
		}
		if r.Lockstep {
			if st.turns, err = countTurns(st); err != nil {
				return err
			}
		}
		switch {
		case r.Kind == Solo || r.Kind == Pairs || r.Kind == Vote:
			start, err := s.matchRound(classID, r, st).Start()
			if err == nil {
				st.start = start.View(games.Nobody)
			}
			return err
		case st.step != nil:
			st.start = st.step.Board.Position.View(st.step.Seat())
			if st.step.Maths != "" {
				st.maths, err = st.game.Maths(st.start, games.Thinking{})
			}
		}
		return err
	})
}

// countTurns plays a game to see how long it is. The games that run in lockstep take as many turns whatever is played.
func countTurns(st *stage) (int, error) {
	player, err := st.game.Player(absentee)
	if err != nil {
		return 0, err
	}
	result, err := st.game.Run(st.params, games.Deal{}, slices.Repeat([]games.Player{player}, len(st.game.Seats)), botBudget)
	return result.Plies, err
}

// pastStage is the stage of a round that has its results. The last stage may be it or have it, with its study done.
func (r *Room) pastStage(round *round, last *stage) (*stage, error) {
	for st := last; st != nil; st = st.source {
		if st.number == round.Number {
			return st, nil
		}
	}
	st, err := r.school.prepare(r.id, round)
	if err != nil {
		return nil, err
	}
	for student, result := range round.Results {
		m, err := r.school.host.Peek(r.life, result.Match)
		if err != nil {
			return nil, err
		}
		st.boards[holder(student)] = newBoard(m)
	}
	return st, nil
}

func (s *School) matchRound(classID string, r *round, st *stage) match.ClassSetup {
	round := match.ClassSetup{
		ClassID: classID, Number: r.Number, Game: st.game, Params: st.params, Known: r.Known, Opening: r.Opening,
		Deal: store.Deal{ID: r.DealID, Seed: uint64(r.Seed)},
	}
	if len(st.game.Seats) > 1 && s.config.Pace != nil {
		round.Pace = s.config.Pace(st.game)
	}
	return round
}

// follow keeps a match's board current. The caller holds settling.
func (r *Room) follow(st *stage, id string) error {
	follower, err := r.school.host.Follow(r.life, id, func(m *match.Match) {
		b := newBoard(m)
		holders := b.holders
		r.mu.Lock()
		for _, holder := range holders {
			// A match that was taken back still changes when the terms do, and must not replace the one that goes on.
			if known := st.boards[holder]; holder != "" && (known == nil || known.ID() == id || known.Next() == id) {
				st.boards[holder] = b
			}
		}
		r.mu.Unlock()
		common := slices.Contains(holders, match.WholeClass)
		first, second := studentOf(holders[0]), studentOf(holders[len(holders)-1])
		r.wake(func(student int) bool { return common || student == first || student == second })
		if m.Next() != "" {
			r.nudge()
		}
	})
	if err == nil {
		r.followers[id] = follower
	}
	return err
}

func (r *Room) unfollow() {
	r.settling.Lock()
	defer r.settling.Unlock()
	r.dropFollowers()
}

func (r *Room) dropFollowers() {
	for _, follower := range r.followers {
		follower.Close()
	}
	clear(r.followers)
}
