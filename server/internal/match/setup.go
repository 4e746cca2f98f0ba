package match

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

const (
	maxPace = 10 * time.Second // between two moves by strategies
	// MaxInput is the most bytes of a contest's input, which is stored as it came.
	MaxInput = 64 << 10
)

// Setup is what a new match is made from.
type Setup struct {
	Game   *games.Game
	Params games.Params
	Deal   *games.Deal // nil for a secret seed of the server's choosing
	Unseen bool        // the server chose Deal, and the players have not seen it
	ID     string      // "" for a new one
	Origin store.Origin
	Seats  []Seating
	Rival  string // a strategy to play the same deal, in a game of one seat
	Pace   time.Duration
	Owner  Viewer
	Listed bool
	Beside string // the id of a match on an equal deal
}

// Seating fills a seat with a strategy or, without one, with a person.
type Seating struct {
	Strategy string
	Holder   Viewer
	Inviter  Viewer // who may hand the seat, once, to somebody else
}

// Create starts a match.
func (h *Host) Create(ctx context.Context, setup Setup) (*Match, error) {
	m, err := setup.playable()
	if err == nil && setup.Listed {
		err = h.checkListing(ctx, m)
	}
	if err != nil {
		return nil, err
	}
	return h.start(ctx, m)
}

// start stores a new match, and sets its strategies going.
func (h *Host) start(ctx context.Context, m *Match) (*Match, error) {
	create := func() (*Match, error) { return m, h.add(ctx, m) }
	if m.people() > 0 && m.record.Rival == "" { // a strategy moves only as often as the person does
		return create()
	}
	return h.withBots(ctx, create)
}

func (h *Host) add(ctx context.Context, m *Match) error {
	if m.record.ClassID == "" {
		if err := Admit(ctx, weightOf(m.record)); err != nil {
			return err
		}
		m.record.Owner = ownerFor(ctx, m.record.Owner)
	}
	m, err := h.underTerms(ctx, m)
	if err != nil {
		return err
	}
	if err := h.config.Store.Save(context.WithoutCancel(ctx), store.Change{After: &m.record}); errors.Is(err, store.ErrNotText) {
		return refusal.Wrap(refusal.Invalid, err)
	} else if err != nil {
		return err
	}
	h.openTable(m)
	return nil
}

// playable is the match, unless it could not be played to its end.
func (s Setup) playable() (*Match, error) {
	m, err := s.match()
	if err != nil {
		return nil, err
	}
	return m, refusal.Wrap(refusal.Invalid, s.Game.CheckLength(m.position()))
}

func (s Setup) match() (*Match, error) {
	record, err := s.record()
	if err != nil {
		return nil, err
	}
	m, err := derive(s.Game, record)
	if err != nil {
		return nil, refusal.Wrap(refusal.Invalid, err)
	}
	if m.position().Over() {
		return nil, refusal.New(refusal.Invalid, messages.Get("setup.no-move"))
	}
	if least := m.position().Shortest(); least > games.MaxPlies {
		return nil, refusal.New(refusal.Invalid, messages.Get("setup.too-long", "least", fmt.Sprint(least), "most", fmt.Sprint(games.MaxPlies)))
	}
	m.settle()
	return m, nil
}

// CheckSeats refuses a number of seats that is not the game's.
func CheckSeats(game *games.Game, seats int) error {
	if seats != len(game.Seats) {
		return refusal.New(refusal.Invalid, messages.Get("setup.seats", "game", game.ID, "needed", len(game.Seats), "got", fmt.Sprint(seats)))
	}
	return nil
}

func (s Setup) record() (r store.Match, err error) {
	switch err := CheckSeats(s.Game, len(s.Seats)); {
	case err != nil:
		return r, err
	case s.Rival != "" && len(s.Seats) != 1:
		return r, refusal.New(refusal.Invalid, messages.Get("setup.rival"))
	case s.Deal != nil && len(s.Deal.Input) > MaxInput:
		return r, refusal.New(refusal.Invalid, messages.Get("setup.input-size", "most", MaxInput>>10))
	case s.Pace < 0 || s.Pace > maxPace:
		return r, refusal.New(refusal.Invalid, messages.Get("setup.pace", "most", fmt.Sprint(maxPace.Milliseconds())))
	}
	params, err := s.Params.MarshalJSON()
	if err != nil {
		return r, err
	}
	r = store.Match{
		ID: cmp.Or(s.ID, NewID()), Game: s.Game.ID, Rules: s.Game.Version, Params: string(params), Origin: s.Origin,
		Deal: store.Deal{ID: NewID(), Seed: SecretSeed()}, KnownDeal: s.Deal != nil && !s.Unseen,
		PaceMS: int(s.Pace.Milliseconds()), Owner: s.Owner.Player(), CreatedAt: time.Now().UnixMilli(),
		Listed: s.Listed, BesideID: s.Beside,
	}
	if s.Deal != nil {
		r.Deal.Seed, r.Deal.Input = s.Deal.Seed, s.Deal.Input
	}
	for i, seating := range s.Seats {
		seat := store.Seat{Holder: seating.Holder.Player(), Invitation: seating.Inviter.invitation(r.ID, i).key}
		if seat.Strategy, err = realName(s.Game, seating.Strategy); err != nil {
			return r, err
		}
		r.Seats = append(r.Seats, seat)
	}
	r.Rival, err = realName(s.Game, s.Rival)
	return r, err
}

// realName is the name under which a strategy is stored, which is never an alias. No strategy has no name.
func realName(game *games.Game, name string) (string, error) {
	if name == "" {
		return "", nil
	}
	player, err := game.Player(name)
	if err != nil {
		return "", refusal.Wrap(refusal.Invalid, err)
	}
	return player.Name(), nil
}

// SecretSeed draws a seed that nobody can guess.
func SecretSeed() uint64 {
	var b [8]byte
	rand.Read(b[:])
	return binary.LittleEndian.Uint64(b[:])
}
