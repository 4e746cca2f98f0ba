package lesson

import "tiltyard/games"

// Slip is a move that threw something away.
type Slip struct {
	Ply int // counted from the step's position
	Why Prose
}

// FirstSlip finds the learner's first mistake in a game that was played from the step's position, or returns nil.
// It is for duels, whose coach is exact and quick.
func (s *Step) FirstSlip(start games.Position, moves []string) (*Slip, error) {
	for ply, move := range moves {
		if start.Turn() == s.Seat() {
			assessment, err := weigh(s.game, start, move)
			if err != nil {
				return nil, err
			}
			if assessment.Mistake {
				return &Slip{ply, Paragraph(assessment.Why)}, nil
			}
		}
		var err error
		if start, _, err = start.Play(move); err != nil {
			return nil, err
		}
	}
	return nil, nil
}
