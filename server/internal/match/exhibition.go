package match

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// exhibitionKey keeps a class's exhibitions, which only it may see, apart from those of later games on its deal.
func (m *Match) exhibitionKey(lineup []string) string {
	return strings.TrimSpace(strings.Join(lineup, " ") + " " + m.record.ClassID)
}

// opening counts the first moves that were set, and that no player chose.
func (m *Match) opening() (plies int) {
	for plies < m.Plies() && m.record.Moves[plies].Actor == ByTeacher {
		plies++
	}
	return plies
}

func (h *Host) storedExhibition(ctx context.Context, m *Match, lineup []string) (*Match, error) {
	id, err := h.config.Store.Exhibition(ctx, m.record.Deal.ID, m.exhibitionKey(lineup))
	if err != nil {
		return nil, err
	}
	return h.load(ctx, id)
}

// exhibit returns the game that a line-up of strategies plays on a match's deal. It is played once and then kept, so
// that a result never changes although thinking against the clock does not repeat.
func (h *Host) exhibit(ctx context.Context, m *Match, lineup []string, priority think.Priority) (*Match, error) {
	key := m.exhibitionKey(lineup)
	return think.Share(ctx, h.config.Pool, m.record.Deal.ID+" "+key, func(ctx context.Context) (*Match, error) {
		if stored, err := h.storedExhibition(h.life, m, lineup); !errors.Is(err, store.ErrNotFound) {
			return stored, err
		}
		seats := make([]store.Seat, len(lineup))
		for i, name := range lineup {
			seats[i].Strategy = name
		}
		show := m.offspring(store.Origin{Kind: FromExhibition, ID: key, Ply: m.opening()}, seats, m.record.Owner)
		show.record.ClassID, show.record.Round = m.record.ClassID, m.record.Round
		for minds := map[int]*mind{}; !show.ended(); {
			move, err := h.ask(ctx, show, show.botToMove(), minds, h.config.Budget, priority)
			if err == nil {
				show, err = show.after(move)
			}
			if err != nil {
				return nil, err
			}
		}
		err := h.config.Store.Save(h.life, store.Change{After: &show.record})
		if errors.Is(err, store.ErrConflict) {
			return h.storedExhibition(h.life, m, lineup)
		}
		return show, err
	})
}

// rivalPoll is how often a node looks for the rival's game that another is playing.
const rivalPoll = 50 * time.Millisecond

// playRival plays the rival's whole game ahead of time. The view decides how much of it anybody sees.
func (h *Host) playRival(t *table) (done bool, err error) {
	t.mu.Lock()
	m, guest := t.match, t.guest
	t.mu.Unlock()
	if guest && time.Since(time.UnixMilli(m.record.CreatedAt)).Abs() < deadAfter {
		if _, err := h.config.Store.Exhibition(h.life, m.record.Deal.ID, m.exhibitionKey([]string{m.record.Rival})); err != nil {
			h.sleep(rivalPoll)
			return false, nil // a fault that lasts is met again below
		}
	}
	rival, err := h.exhibit(h.life, m, []string{m.record.Rival}, think.Play)
	if err != nil {
		return false, err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	next := *t.match
	next.rival, t.rivalling = rival, false
	h.publish(t, &next)
	return true, nil
}

// Standing is how one strategy does in somebody's place.
type Standing struct {
	Strategy string      `json:"strategy"`
	Scores   []games.Int `json:"scores"`
	Ending   string      `json:"ending"`
	ID       string      `json:"id"` // of the strategy's match
}

// Comparison sets one seat of a match beside the strategies.
type Comparison struct {
	Seat      int        `json:"seat"`
	Against   string     `json:"against,omitempty"` // the strategy in the other seat
	Standings []Standing `json:"standings"`
}

// Compare has each of the game's strategies play the match's deal from the viewer's seat, or else from an outside
// program's, or else from the first.
func (h *Host) Compare(ctx context.Context, m *Match, viewer Viewer) (Comparison, error) {
	if err := m.May(viewer, Reveal); err != nil {
		return Comparison{}, err
	}
	return h.Benchmark(ctx, m, append(m.seatsOf(viewer), max(0, slices.IndexFunc(m.record.Seats, isProgram)))[0])
}

// Benchmark is Compare for a given seat, and asks no policy.
func (h *Host) Benchmark(ctx context.Context, m *Match, seat int) (Comparison, error) {
	c := Comparison{Seat: seat}
	lineup := m.lineup()
	if len(lineup) == 2 {
		c.Against = lineup[1-c.Seat]
	}
	for _, strategy := range slices.Backward(m.game.Strategies()) {
		lineup[c.Seat] = strategy.ID
		show, err := h.exhibit(ctx, m, slices.Clone(lineup), think.Study)
		if err != nil {
			return Comparison{}, err
		}
		c.Standings = append(c.Standings, Standing{strategy.ID, Exact(show.position().Scores()), show.record.Ending, show.ID()})
	}
	return c, nil
}

// Exact makes scores safe to send as JSON.
func Exact(scores []int64) []games.Int {
	exact := make([]games.Int, len(scores))
	for i, score := range scores {
		exact[i] = games.Int(score)
	}
	return exact
}
