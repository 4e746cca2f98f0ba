package match

import (
	"cmp"
	"context"
	"encoding/base32"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// Link is a position that anybody may play from, each in a match of their own.
//
// Opening one makes a draft: a match that is shown, and not stored. Each draft has a random ticket, from which its id
// and its deal are worked out with the server's secret. So any node can store the same match later, the ticket tells
// nothing of the deal, and a ticket cannot start a second match on that deal for as long as the deal is stored.
type Link struct {
	Game   *games.Game
	Params games.Params
	Seed   *Seed    // nil for a secret deal
	Moves  []string // those that lead to the position
	// Against is the opponent, or the rival in a game of one seat. Without one, the player has every seat.
	Against string
	Seat    *int // the player's; nil for the one that is to move
}

// Draft is the match that [Host.Keep] would store. An opponent who is to move has done so.
func (h *Host) Draft(ctx context.Context, link Link, ticket string, player Viewer) (*Match, error) {
	m, err := h.draft(ctx, link, ticket, player)
	if err == nil && m.record.Rival != "" { // its board is shown, though it has not played yet
		m.rival = m.offspring(store.Origin{Kind: FromExhibition, Ply: m.Plies()}, nil, "")
	}
	return m, err
}

// Keep stores a draft. For its player to ask again is harmless.
func (h *Host) Keep(ctx context.Context, link Link, ticket string, player Viewer) (*Match, error) {
	m, err := h.draft(ctx, link, ticket, player)
	if err != nil {
		return nil, err
	}
	spent, err := h.config.Store.HasDeal(ctx, m.record.Deal.ID) // which outlasts a match that its player deletes
	if err != nil {
		return nil, err
	}
	if !spent {
		if _, err := h.start(ctx, m); !errors.Is(err, store.ErrConflict) {
			return m, err
		}
	}
	if m, err = h.Get(ctx, m.ID(), player); Missing(err) || err == nil && m.May(player, Sit) != nil {
		return nil, refusal.New(refusal.Taken, messages.Get("link.taken"))
	}
	return m, err
}

func (h *Host) draft(ctx context.Context, link Link, ticket string, player Viewer) (*Match, error) {
	params, err := link.Params.MarshalJSON()
	if err != nil {
		return nil, err
	}
	derive := func(purpose string) []byte {
		return h.secret.Derive(fmt.Sprintf("%s %q %q %q %q", purpose, ticket, link.Game.ID, params, link.Moves))
	}
	seed := cmp.Or(link.Seed, new(Seed(binary.LittleEndian.Uint64(derive("seed")))))
	m, err := link.position(games.Deal{Seed: uint64(*seed)})
	if err != nil {
		return nil, err
	}
	r := &m.record
	r.ID, r.Deal.ID, r.Origin = idOf(derive("id")), idOf(derive("deal")), store.Origin{Kind: FromLink, Ply: m.Plies()}
	r.KnownDeal = link.Seed != nil || m.Plies() > 0 // whoever chose the moves may have chosen the opponent's mistakes
	if err := link.seat(m, player); err != nil {
		return nil, err
	}
	r.Owner = ownerFor(ctx, "") // a ticket costs nothing, so it must not bring a turn on the pool
	if m, err = h.playOut(ctx, m, think.Play); err != nil {
		return nil, err
	}
	if m.ended() {
		return nil, refusal.New(refusal.Invalid, messages.Get("link.over"))
	}
	return m.edit(func(next *Match) { next.record.Owner = player.Player() }), nil
}

// position is a match that has reached the link's position, with nobody in its seats.
func (l Link) position(deal games.Deal) (*Match, error) {
	m, err := Setup{Game: l.Game, Params: l.Params, Deal: &deal, Seats: make([]Seating, len(l.Game.Seats))}.playable()
	if err != nil {
		return nil, err
	}
	for ply, move := range l.Moves {
		if m, err = m.after(store.Move{Text: move, Actor: ByTeacher}); err != nil {
			return nil, refusal.New(refusal.Invalid, messages.Get("record.illegal", "move", fmt.Sprint(ply+1), "problem", err))
		}
		if m.ended() {
			return nil, refusal.New(refusal.Invalid, messages.Get("link.over"))
		}
	}
	return m, nil
}

// seat fills the seats of a match that nobody else has seen yet.
func (l Link) seat(m *Match, player Viewer) error {
	against, err := realName(l.Game, l.Against)
	if err != nil {
		return err
	}
	own, seats := *cmp.Or(l.Seat, new(m.position().Turn())), m.record.Seats
	for i := range seats {
		if i == own || against == "" {
			seats[i].Holder = player.Player()
		} else {
			seats[i].Strategy = against
		}
	}
	if len(seats) == 1 {
		m.record.Rival = against
	}
	return nil
}

// idOf makes 16 bytes into an id like those of [NewID].
func idOf(digest []byte) string {
	return strings.ToLower(base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(digest[:16]))
}
