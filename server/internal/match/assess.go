package match

import (
	"context"
	"crypto/sha256"
	"fmt"

	"tiltyard/games"
	"tiltyard/server/internal/think"
)

// keptAssessments is how many judgements of single moves stay in memory. That takes about 30 MB.
const keptAssessments = 1 << 16

// moveKey stands for a move with all that led to it. The coach says the same of it in every match that has it, such as
// a classmate's, or the one before an undo.
type moveKey [sha256.Size]byte

// moveKeys has a key for each ply.
func (m *Match) moveKeys() []moveKey {
	r := &m.record
	keys, key := make([]moveKey, m.Plies()), sha256.Sum256(fmt.Appendf(nil, "%q %q %d %q", r.Game, r.Params, r.Deal.Seed, r.Deal.Input))
	for ply, move := range r.Moves {
		key = sha256.Sum256(append(key[:], move.Text...))
		keys[ply] = key
	}
	return keys
}

// assessor has the moves of one match judged.
type assessor struct {
	host     *Host
	match    *Match
	priority think.Priority
	keys     []moveKey
	memos    map[int]any // by seat
}

func (h *Host) newAssessor(m *Match, priority think.Priority) assessor {
	return assessor{h, m, priority, m.moveKeys(), map[int]any{}}
}

// missing lists the plies that a review would still have to have judged.
func (a assessor) missing() (plies []int) {
	for ply := a.match.opening(); ply < len(a.keys); ply++ {
		if _, ok := a.host.assessments.Get(a.keys[ply]); !ok {
			plies = append(plies, ply)
		}
	}
	return plies
}

// assess takes a turn on the pool only for a move that has not been judged.
func (a assessor) assess(ctx context.Context, ply int) (games.Assessment[string], error) {
	known, m := a.host.assessments, a.match
	assessment, ok := known.Get(a.keys[ply])
	if ok {
		return assessment, nil
	}
	err := a.host.config.Pool.Do(ctx, m.record.Owner, a.priority, func() (err error) {
		if assessment, ok = known.Get(a.keys[ply]); ok { // it was judged while this waited
			return nil
		}
		// The dice come from the ply alone. They owe nothing to the deal, and two players in one position are told the same.
		seat := m.positions[ply].Turn()
		t := games.Thinking{Memo: a.memos[seat], Rand: games.Deal{}.Dice(ply)}
		if assessment, err = m.game.Weigh(m.positions[ply].View(seat), m.record.Moves[ply].Text, t); err == nil {
			a.memos[seat], assessment.Memo = assessment.Memo, nil
			known.Add(a.keys[ply], assessment)
		}
		return err
	})
	return assessment, err
}
