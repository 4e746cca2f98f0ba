package classroom

import (
	"cmp"

	"tiltyard/games"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
)

// puzzle is a question whose step is dealt from the round's seed.
type puzzle struct{ question }

func (puzzle) design(d *draft) error {
	if d.Level = int(cmp.Or(d.cmd.Level, 1)); !d.game.HasPuzzles() || d.cmd.Level < 0 || d.cmd.Level > games.PuzzleLevels {
		return refusal.New(refusal.Invalid, messages.Get("puzzle.level", "last", games.PuzzleLevels))
	}
	return nil
}

func (puzzle) load(r *round, live *liveRound) (err error) {
	if live.step, err = lesson.Puzzle(live.game, r.Level, uint64(r.Seed)); err != nil {
		return err
	}
	return live.loadStep()
}
