package match

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// The methods in this file are for the class that a match belongs to. They ask no policy.

// ClassSetup is what the matches of one round have in common.
type ClassSetup struct {
	ClassID string
	Number  int
	Game    *games.Game
	Params  games.Params
	Deal    store.Deal
	Known   bool     // the deal is no secret
	Opening []string // the moves that every match begins with
	Pace    time.Duration
}

// ClassMatch is one match of a round. Its id is the caller's, so that making it twice makes it once.
type ClassMatch struct {
	ID    string
	Seats []store.Seat
	Deal  store.Deal // zero for the round's
}

// Start is the position in which the round's matches begin. It refuses one that cannot be played.
func (s ClassSetup) Start() (games.Position, error) {
	m, err := s.begin()
	if err != nil {
		return games.Position{}, err
	}
	return m.position(), nil
}

func (s ClassSetup) begin() (*Match, error) {
	setup := Setup{Game: s.Game, Params: s.Params, Deal: &games.Deal{Seed: s.Deal.Seed, Input: s.Deal.Input}, Seats: make([]Seating, len(s.Game.Seats))}
	m, err := setup.match()
	for i := 0; i < len(s.Opening) && err == nil; i++ {
		m, err = m.after(store.Move{Text: s.Opening[i], Actor: ByTeacher})
	}
	if err == nil && m.ended() {
		err = refusal.New(refusal.Invalid, messages.Get("class.over-at-start"))
	}
	return m, err
}

// Arrange stores those of a round's matches that are not stored yet.
func (h *Host) Arrange(ctx context.Context, s ClassSetup, matches []ClassMatch) (err error) {
	var start *Match
	for _, wanted := range matches {
		if deal := cmp.Or(wanted.Deal, s.Deal); start == nil || start.record.Deal != deal {
			if start, err = s.beginOn(deal); err != nil {
				return err
			}
		}
		if err := h.add(ctx, s.seated(start, wanted)); err != nil && !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
	return nil
}

// Draft is a match as Arrange would store it for a class.
func (s ClassSetup) Draft(classID string, wanted ClassMatch) (*Match, error) {
	s.ClassID = classID
	start, err := s.beginOn(cmp.Or(wanted.Deal, s.Deal))
	if err != nil {
		return nil, err
	}
	return s.seated(start, wanted), nil
}

func (s ClassSetup) beginOn(deal store.Deal) (*Match, error) {
	s.Deal = deal
	start, err := s.begin()
	if err == nil {
		start.record.Deal, start.record.KnownDeal = deal, s.Known
	}
	return start, err
}

func (s ClassSetup) seated(start *Match, wanted ClassMatch) *Match {
	m := start.offspring(store.Origin{Kind: FromRound, Ply: start.Plies()}, slices.Clone(wanted.Seats), s.ClassID)
	m.record.ID, m.record.ClassID, m.record.Round, m.record.PaceMS = wanted.ID, s.ClassID, s.Number, int(s.Pace.Milliseconds())
	m.settle()
	return m
}

// Direct makes a move on somebody's behalf, unless that ply has been played. Without a text, the strategy chooses it.
func (h *Host) Direct(ctx context.Context, m *Match, move store.Move) error {
	if m.ended() {
		return nil
	}
	if move.Text == "" {
		var err error
		if move.Text, err = h.Suggest(m, move.Strategy); err != nil {
			return err
		}
	}
	_, err := h.update(ctx, m.ID(), func(now *Match) (*Match, error) {
		if now.ended() || now.Plies() != m.Plies() {
			return now, nil
		}
		return now.after(move)
	})
	return err
}

// Forfeit ends a match against the program whose turn it is, unless that ply has been played.
func (h *Host) Forfeit(ctx context.Context, m *Match, fault play.Fault) error {
	_, err := h.update(ctx, m.ID(), func(now *Match) (*Match, error) {
		if now.ended() || now.Plies() != m.Plies() {
			return now, nil
		}
		return now.edit(func(next *Match) {
			next.record.Ending, next.record.Resigner, next.record.Fault = Resigned, now.position().Turn(), string(fault)
		}), nil
	})
	return err
}

// StandIn has a strategy play a seat for some plies.
func (h *Host) StandIn(ctx context.Context, id string, seat int, strategy string, plies int) error {
	_, err := h.update(ctx, id, func(m *Match) (*Match, error) {
		until := min(m.Plies()+plies, games.MaxPlies)
		name, err := realName(m.game, strategy)
		if err != nil || m.ended() || m.record.Seats[seat].StandInUntil >= until {
			return m, err
		}
		return m.edit(func(next *Match) { next.record.Seats[seat].StandIn, next.record.Seats[seat].StandInUntil = name, until }), nil
	})
	return err
}

// Conclude is for the end of a round: it leaves a match unfinished if it is still going, and opens its deal.
func (h *Host) Conclude(ctx context.Context, id string) (*Match, error) {
	return h.update(ctx, id, func(m *Match) (*Match, error) {
		if !m.secret() {
			return m, nil
		}
		return m.edit(func(next *Match) {
			if next.record.Deal.Opened = true; !m.ended() {
				next.record.Ending = Unfinished
			}
		}), nil
	})
}

// Peek returns a match as it stands.
func (h *Host) Peek(ctx context.Context, id string) (*Match, error) {
	t, err := h.lock(ctx, id)
	if err != nil {
		return nil, err
	}
	defer h.unlock(t)
	return t.match, nil
}

// Missing reports whether an error says that there is no such match.
func Missing(err error) bool { return errors.Is(err, errNoSuchMatch) }

// Next is the match in which this one goes on after an undo, or "".
func (m *Match) Next() string {
	if m.record.Ending != Abandoned {
		return ""
	}
	return m.record.NextID
}

// Holders names who holds each seat; "" is a strategy.
func (m *Match) Holders() []string {
	holders := make([]string, len(m.record.Seats))
	for i, seat := range m.record.Seats {
		holders[i] = seat.Holder
	}
	return holders
}

// Check gives the stored form of a move that could be made now, or a [refusal.Error] that says why it is illegal.
func (m *Match) Check(move string) (string, error) {
	_, stored, err := m.position().Play(move)
	if err != nil {
		return "", refusal.Wrap(refusal.Illegal, err)
	}
	return stored, nil
}
