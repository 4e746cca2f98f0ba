package match

import (
	"context"
	"time"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// Suggest is the move that a strategy would make in a match that goes on.
func (h *Host) Suggest(m *Match, strategy string) (string, error) {
	move, err := h.ask(m, strategy, map[int]*play.Strategy{})
	return move.Text, err
}

// ask has a strategy choose the next move. Bots holds each seat's from move to move; losing it costs nothing but time.
func (h *Host) ask(m *Match, name string, bots map[int]*play.Strategy) (store.Move, error) {
	seat := m.position().Turn()
	bot, err := h.newBot(m, name, h.config.Budget, think.Play)
	if err != nil {
		return store.Move{}, err
	}
	if bots[seat] == nil || bots[seat].Player.Name() != bot.Player.Name() {
		bots[seat] = bot
	}
	decision, err := bots[seat].Move(h.life, m.state())
	return m.botMove(name, decision), err
}

// newBot seats a strategy that thinks in the turns on the pool of the match's owner.
func (h *Host) newBot(m *Match, name string, budget games.Budget, priority think.Priority) (*play.Strategy, error) {
	player, err := m.game.Player(name)
	owner := m.record.Owner
	return &play.Strategy{Player: player, Budget: budget, Explain: true, Schedule: func(ctx context.Context, job func() error) error {
		return h.config.Pool.Do(ctx, owner, priority, job)
	}}, err
}

// state is the match's latest position, to be played on from.
func (m *Match) state() *play.State {
	return &play.State{Deal: m.deal(), Position: m.position(), Ply: m.Plies()}
}

// botMove is how a strategy's choice of the next move is stored.
func (m *Match) botMove(name string, decision games.Decision) store.Move {
	move := store.Move{Text: decision.Move, Actor: ByStrategy, Strategy: name, Reasons: string(decision.Reasons)}
	if m.record.Seats[m.position().Turn()].Strategy == "" {
		move.Help = AutoPlay
	}
	return move
}

// playsHere reports whether the strategies of a locked table are this node's to play now. If two nodes play one show,
// the first to store each move wins.
func (t *table) playsHere() bool {
	if t.match.isShow() {
		return len(t.subscribers) > 0 || !t.gallery.empty() || time.Since(t.polledAt) < pollLasts
	}
	return !t.theirs
}

// wakeBots sees to it that a strategy's turn at a locked table is played, if that is this node's to do.
func (h *Host) wakeBots(t *table) {
	switch {
	case t.match.botToMove() == "":
		t.theirs = false
	case !t.driving && t.playsHere():
		t.driving = true
		h.workOn(t, h.drive)
	}
}

// drive makes one strategy's move at a table, if one is due.
func (h *Host) drive(t *table) (done bool, err error) {
	t.mu.Lock()
	m := t.match
	t.driving = m.botToMove() != "" && t.playsHere()
	done = !t.driving
	t.mu.Unlock()
	if done {
		return true, nil
	}
	move, err := h.ask(m, m.botToMove(), t.bots)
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
