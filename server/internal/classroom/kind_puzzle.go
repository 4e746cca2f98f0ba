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
	if d.cmd.Params == nil {
		return nil
	}
	like, err := d.game.Params(d.cmd.Params)
	if err == nil {
		_, err = d.game.Puzzle(d.Level, uint64(d.Seed), like)
	}
	if err == nil {
		d.Params, err = like.MarshalJSON()
	}
	return refusal.Wrap(refusal.Invalid, err)
}

// puzzleRules is the parameters whose rules a round's puzzles keep. It is zero if the teacher left them to the game.
func puzzleRules(r *round, game *games.Game) (games.Params, error) {
	if r.Params == nil {
		return games.Params{}, nil
	}
	return game.Params(r.Params)
}

func (puzzle) load(r *round, live *liveRound) error {
	like, err := puzzleRules(r, live.game)
	if err != nil {
		return err
	}
	if live.step, err = lesson.Puzzle(live.game, r.Level, uint64(r.Seed), like); err != nil {
		return err
	}
	live.params = live.step.Board.Params
	return live.loadStep()
}

func (puzzle) deal(r *round, game *games.Game, seed uint64) (string, error) {
	like, err := puzzleRules(r, game)
	if err != nil {
		return "", err
	}
	params, err := game.Puzzle(r.Level, seed, like)
	if err != nil {
		return "", err
	}
	encoded, err := params.MarshalJSON()
	return string(encoded), err
}

// pose takes the puzzle that the student was dealt. In a round all have the one of its seed.
func (k puzzle) pose(e *exercise) (err error) {
	dealt := e.attempt.Params
	if dealt == "" {
		if dealt, err = k.deal(e.round, e.game, uint64(e.Seed)); err != nil {
			return err
		}
	}
	params, err := e.game.Params([]byte(dealt))
	if err == nil {
		e.step, err = lesson.PuzzleAt(e.game, params)
	}
	return err
}
