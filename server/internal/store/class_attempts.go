package store

import (
	"context"
	"strconv"
	"strings"
)

// Attempt is one student's work on one activity.
type Attempt struct {
	Student, Ply          int
	Answer                string
	Finish, Unranked      string
	Score                 float64
	Points, Missed, Turns int
	Hinted                bool
	Match                 string
	Params                string
	FinishedAt            int64
}

// Attempts reads a list for each of a class's activities from first to last, by student.
func (s *Store) Attempts(ctx context.Context, class string, first, last int) ([][]Attempt, error) {
	return readAttempts(ctx, s.readers, class, first, last, "")
}

// AttemptsOf reads one student's attempt at each activity from first to last. Where they have none, its Student is 0.
func (s *Store) AttemptsOf(ctx context.Context, class string, student, first, last int) ([]Attempt, error) {
	lists, err := readAttempts(ctx, s.readers, class, first, last, "AND student = $4", student)
	own := make([]Attempt, len(lists))
	for i, found := range lists {
		if found != nil {
			own[i] = found[0]
		}
	}
	return own, err
}

func readAttempts(ctx context.Context, db querier, class string, first, last int, and string, more ...any) ([][]Attempt, error) {
	type row struct {
		activity int
		Attempt
	}
	rows, err := list(ctx, db, func(a *row) []any {
		return []any{
			&a.activity, &a.Student, &a.Ply, &a.Answer, &a.Finish, &a.Unranked, &a.Score, &a.Points, &a.Missed, &a.Turns, &a.Hinted, &a.Match,
			&a.Params, &a.FinishedAt,
		}
	}, `SELECT activity, student, ply, answer, finish, unranked, score, points, missed, turns, hinted, match_id, params, finished_at
		FROM attempts WHERE class_id = $1 AND activity BETWEEN $2 AND $3 `+and+` ORDER BY activity, student`, append([]any{class, first, last}, more...)...)
	attempts := make([][]Attempt, last-first+1)
	for _, row := range rows {
		attempts[row.activity-first] = append(attempts[row.activity-first], row.Attempt)
	}
	return attempts, err
}

// Marks says which students answered one activity rightly, and which wrongly.
type Marks struct {
	Activity     int
	Right, Wrong []int
}

// Marks lists them for every activity at which somebody has a grade, in order. It reads a row for each activity, which
// is many times quicker than [Store.Attempts].
func (s *Store) Marks(ctx context.Context, class string) ([]Marks, error) {
	return list(ctx, s.readers, func(m *Marks) []any { return []any{&m.Activity, (*numbers)(&m.Right), (*numbers)(&m.Wrong)} },
		`SELECT activity,
			string_agg(CAST(student AS TEXT), ' ') FILTER (WHERE finish = 'right'),
			string_agg(CAST(student AS TEXT), ' ') FILTER (WHERE finish = 'wrong')
		FROM attempts WHERE class_id = $1 AND finish <> '' GROUP BY activity ORDER BY activity`, class)
}

// numbers scans a text of numbers between spaces, or NULL for none.
type numbers []int

func (n *numbers) Scan(value any) error {
	text, _ := value.(string)
	for field := range strings.FieldsSeq(text) {
		number, err := strconv.Atoi(field)
		if err != nil {
			return err
		}
		*n = append(*n, number)
	}
	return nil
}

// The writes below are for homework. An attempt there concerns one student alone, so it is no revision of the class.

// OpenAttempts stores a student's attempts, which have nothing but their Params, at the activities from first on. One
// that is there already stays as it is. It returns ErrConflict if the class has been deleted.
func (s *Store) OpenAttempts(ctx context.Context, class string, first int, attempts []Attempt, now int64) error {
	return s.write(ctx, func(w *writing) {
		w.touch(class, now)
		for i, a := range attempts {
			w.exec(`INSERT INTO attempts (class_id, activity, student, ply, answer, finish, unranked, score, points, missed, turns, hinted, match_id, params)
				VALUES ($1, $2, $3, 0, '', '', '', 0, 0, 0, 0, FALSE, '', $4) ON CONFLICT DO NOTHING`, class, first+i, a.Student, a.Params)
		}
	})
}

// AdvanceAttempt stores an answer, and any grade. It returns ErrConflict unless the attempt is still unfinished, and at a ply.
func (s *Store) AdvanceAttempt(ctx context.Context, class string, activity, ply int, a Attempt, now int64) error {
	return s.updateAttempt(ctx, class, activity, ply, a, now, "AND finish = ''")
}

// ReviseAttempt is AdvanceAttempt for an attempt whose grade may change.
func (s *Store) ReviseAttempt(ctx context.Context, class string, activity, ply int, a Attempt, now int64) error {
	return s.updateAttempt(ctx, class, activity, ply, a, now, "")
}

func (s *Store) updateAttempt(ctx context.Context, class string, activity, ply int, a Attempt, now int64, and string) error {
	return s.write(ctx, func(w *writing) {
		w.touch(class, now)
		w.claim(`UPDATE attempts SET ply = $5, answer = $6, finish = $7, score = $8, points = $9, finished_at = $10
			WHERE class_id = $1 AND activity = $2 AND student = $3 AND ply = $4 `+and,
			class, activity, a.Student, ply, a.Ply, a.Answer, a.Finish, a.Score, a.Points, a.FinishedAt)
	})
}

// NoteHint records that a student has had a hint. It returns ErrConflict if their attempt is finished.
func (s *Store) NoteHint(ctx context.Context, class string, activity, student int) error {
	return s.write(ctx, func(w *writing) {
		w.claim(`UPDATE attempts SET hinted = TRUE WHERE class_id = $1 AND activity = $2 AND student = $3 AND finish = ''`, class, activity, student)
	})
}

// touch keeps a class from going idle.
func (w *writing) touch(class string, now int64) {
	w.claim(`UPDATE classes SET active_at = $2 WHERE id = $1`, class, now)
}
