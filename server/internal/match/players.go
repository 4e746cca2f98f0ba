package match

import (
	"context"
	"errors"

	"tiltyard/games"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// WithRival is a match whose rival, if it has one, has played its whole game.
func (h *Host) WithRival(ctx context.Context, m *Match) (_ *Match, err error) {
	if m.record.Rival == "" || m.rival != nil {
		return m, nil
	}
	next := *m
	next.rival, err = h.exhibit(ctx, m, []string{m.record.Rival}, think.Play)
	return &next, err
}

// Challenge is the set-up in which somebody else takes the place of a match's one person, on an equal deal that is a
// secret again.
func (m *Match) Challenge(id string, challenged Viewer) (Setup, error) {
	if err := m.May(Viewer{}, Reveal); err != nil {
		return Setup{}, err
	}
	setup := Setup{
		Game: m.game, Params: m.params, Deal: &games.Deal{Seed: m.record.Deal.Seed, Input: m.record.Deal.Input}, Unseen: true,
		Origin: store.Origin{Kind: FromChallenge, ID: id}, Owner: challenged,
	}
	for _, seat := range m.record.Seats {
		if seat.Strategy == "" {
			setup.Seats = append(setup.Seats, Seating{Holder: challenged})
		} else {
			setup.Seats = append(setup.Seats, Seating{Strategy: seat.Strategy})
		}
	}
	return setup, nil
}

// Reread brings the matches that are in memory up to date, after they were changed or deleted straight in the database.
func (h *Host) Reread(ctx context.Context, ids []string) (err error) {
	for _, id := range ids {
		t := h.hold(id)
		t.mu.Lock()
		if t.match != nil {
			unread := h.reload(ctx, t)
			if t.deleted = Missing(unread); !t.deleted {
				err = errors.Join(err, unread)
			}
		}
		h.unlock(t)
	}
	return err
}
