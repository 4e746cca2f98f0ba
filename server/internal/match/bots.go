package match

import (
	"context"
	"fmt"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// mind is what a strategy carries from move to move in one seat. Losing it costs nothing but time.
type mind struct {
	strategy string
	memo     any
	spent    time.Duration
}

// Suggest is the move that a strategy would make in a match that goes on.
func (h *Host) Suggest(m *Match, strategy string) (string, error) {
	move, err := h.ask(h.life, m, strategy, map[int]*mind{}, h.config.Budget, think.Play)
	return move.Text, err
}

// ask has a strategy choose the next move, in the turn on the pool of the match's owner.
func (h *Host) ask(ctx context.Context, m *Match, name string, minds map[int]*mind, budget games.Budget, priority think.Priority) (store.Move, error) {
	seat := m.position().Turn()
	player, err := m.game.Player(name)
	if err != nil {
		return store.Move{}, err
	}
	b := minds[seat]
	if b == nil || b.strategy != name {
		b = &mind{strategy: name}
	}
	delete(minds, seat) // a memo that led to a failure is not tried again
	var decision games.Decision
	err = h.config.Pool.Do(ctx, m.record.Owner, priority, func() (err error) {
		began := time.Now()
		decision, err = player.Choose(m.position().View(seat), games.Thinking{
			Memo: b.memo, Budget: budget, Spent: b.spent, Rand: m.deal().Dice(m.Plies()), Explain: true,
		})
		b.spent += time.Since(began)
		return err
	})
	if err != nil {
		return store.Move{}, fmt.Errorf("%s at ply %d: %w", name, m.Plies(), err)
	}
	b.memo, minds[seat] = decision.Memo, b
	move := store.Move{Text: decision.Move, Actor: ByStrategy, Strategy: name, Reasons: string(decision.Reasons)}
	if m.record.Seats[seat].Strategy == "" {
		move.Help = AutoPlay
	}
	return move, nil
}

// wakeBots sees to it that a strategy's turn at a locked table is played, unless that is another node's to do.
func (h *Host) wakeBots(t *table) {
	switch {
	case t.match.botToMove() == "":
		t.theirs = false
	case !t.driving && !t.theirs:
		t.driving = true
		h.workOn(t, h.drive)
	}
}

// drive makes one strategy's move at a table, if one is due.
func (h *Host) drive(t *table) (done bool, err error) {
	t.mu.Lock()
	m := t.match
	t.driving = m.botToMove() != "" && !t.theirs
	done = !t.driving
	t.mu.Unlock()
	if done {
		return true, nil
	}
	move, err := h.ask(h.life, m, m.botToMove(), t.minds, h.config.Budget, think.Play)
	if err != nil {
		return false, err
	}
	pace := time.Duration(m.record.PaceMS) * time.Millisecond
	h.sleep(min(pace, time.Until(time.UnixMilli(m.record.UpdatedAt).Add(pace))))
	if err := h.life.Err(); err != nil {
		return false, err
	}
	_, err = h.update(h.life, t.id, func(now *Match) (*Match, error) {
		if now.Plies() != m.Plies() || now.botToMove() != move.Strategy {
			return now, nil
		}
		return now.after(move)
	})
	return false, err
}
