package match

import "context"

// Relay shows a game while it is played somewhere other than at one of the host's tables. No strategy moves in it.
type Relay struct {
	host *Host
	id   string
}

// Relay stores a game that has no moves yet.
func (h *Host) Relay(ctx context.Context, p Played) (Relay, error) {
	p.Origin.Kind = FromJudge
	m, err := p.start()
	if err != nil {
		return Relay{}, err
	}
	m.settle()
	return Relay{h, m.ID()}, h.add(ctx, m)
}

// ID is the match's.
func (r Relay) ID() string { return r.id }

// Move adds the next move.
func (r Relay) Move(ctx context.Context, e Entry) error {
	_, err := r.host.update(ctx, r.id, func(m *Match) (*Match, error) {
		e.Note = fitNote(m.record.Moves, e.Note)
		return m.afterPlayed(e)
	})
	return err
}

// End says that no more moves will come. If the game is not over, the seat to move has failed.
func (r Relay) End(ctx context.Context, fault, lastNote string) error {
	_, err := r.host.update(ctx, r.id, func(m *Match) (*Match, error) { return m.cutShort(fault, lastNote), nil })
	return err
}
