package store

import (
	"context"
	"database/sql"
)

// Pairing is one game of a tournament.
type Pairing struct {
	Activity, Number   int
	Round              int
	Players            [2]int
	Finished, Walkover bool
	Scores             [2]int64
	Faults             [2]string
}

func readPairings(ctx context.Context, tx *sql.Tx, class string, activity int) ([]Pairing, error) {
	return list(ctx, tx, func(p *Pairing) []any {
		return []any{&p.Activity, &p.Number, &p.Round, &p.Players[0], &p.Players[1], &p.Finished, &p.Walkover, &p.Scores[0], &p.Scores[1], &p.Faults[0], &p.Faults[1]}
	}, `SELECT activity, number, round, first_id, second_id, finished, walkover, first_score, second_score, first_fault, second_fault
		FROM pairings WHERE class_id = $1 AND activity = $2 ORDER BY number`, class, activity)
}

func (w *writing) pairing(class string, p Pairing) {
	w.exec(`INSERT INTO pairings (class_id, activity, number, round, first_id, second_id, finished, walkover, first_score, second_score, first_fault, second_fault)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
		ON CONFLICT (class_id, activity, number) DO UPDATE SET finished = $7, first_score = $9, second_score = $10, first_fault = $11, second_fault = $12`,
		class, p.Activity, p.Number, p.Round, p.Players[0], p.Players[1], p.Finished, p.Walkover, p.Scores[0], p.Scores[1], p.Faults[0], p.Faults[1])
}
