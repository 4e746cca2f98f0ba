package lesson

import (
	"encoding/json"
	"fmt"

	"tiltyard/games"
	"tiltyard/games/text"
)

// Board is a position, given as the game that led to it.
type Board struct {
	Settings map[string]any `yaml:"params"`
	Params   games.Params   `yaml:"-"` // the settings, checked
	Seed     uint64
	Input    string         `yaml:"-"` // a contest's file in the seed's place, which only a teacher's own position has
	Moves    []string       // made so far
	Player   text.Message   // who made the moves of the learner's seat, if it was somebody else
	Waiting  bool           // the learner has just moved. Otherwise the learner has the seat that is to move
	Position games.Position `yaml:"-"` // after those moves
}

func (b *Board) prepare(game *games.Game) error {
	raw, err := json.Marshal(b.Settings)
	if err != nil {
		return err
	}
	if b.Params, err = game.Params(raw); err != nil {
		return err
	}
	return b.deal(game)
}

func (b *Board) deal(game *games.Game) error {
	start, err := game.Start(b.Params, games.Deal{Seed: b.Seed, Input: b.Input})
	if err != nil {
		return err
	}
	b.Position, err = After(start, b.Moves)
	return err
}

// After plays a list of moves.
func After(position games.Position, moves []string) (games.Position, error) {
	for i, move := range moves {
		var err error
		if position, _, err = position.Play(move); err != nil {
			return position, fmt.Errorf("move %d, %.40q: %w", i+1, move, err)
		}
	}
	return position, nil
}
