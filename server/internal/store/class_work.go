package store

import (
	"context"
	"database/sql"
	"slices"
)

// Assignment is what a class has been given to do, and when.
type Assignment struct {
	ID               int
	Number           int // among the rounds; 0 if it is not one
	Rehearsal        bool
	Deadline         int64
	Ended, Concluded bool
}

// Activity is an assignment's own copy of an activity.
type Activity struct {
	ID, AssignmentID int
	Kind, Game       string
	Plan, Entry      string
	Setup            string
	Closed           int
	Chosen, Tally    string
}

// Attempt is one student's work on one activity.
type Attempt struct {
	Student, Ply          int
	Answer                string
	Finish, Unranked      string
	Score                 float64
	Points, Missed, Turns int
	Hinted                bool
	Match                 string
}

// Work is all that a class has been given, and has done. None of it is ever taken away.
type Work struct {
	Assignments []Assignment // by their ids
	Activities  []Activity   // by their ids
	Attempts    [][]Attempt  // for each activity, by student
}

// CloneWork copies the three lists. The attempts at each activity are still shared, so they are replaced and never changed.
func (w Work) CloneWork() Work {
	return Work{slices.Clone(w.Assignments), slices.Clone(w.Activities), slices.Clone(w.Attempts)}
}

// Assign adds an assignment with its activities, and gives them their ids.
func (w *Work) Assign(assignment *Assignment, activities ...*Activity) {
	assignment.ID = len(w.Assignments) + 1
	w.Assignments = append(w.Assignments, *assignment)
	for _, a := range activities {
		a.ID, a.AssignmentID = len(w.Activities)+1, assignment.ID
		w.Activities, w.Attempts = append(w.Activities, *a), append(w.Attempts, nil)
	}
}

func loadWork(ctx context.Context, tx *sql.Tx, class string) (work Work, err error) {
	work.Assignments, err = list(ctx, tx, func(a *Assignment) []any {
		return []any{&a.ID, &a.Number, &a.Rehearsal, &a.Deadline, &a.Ended, &a.Concluded}
	}, `SELECT id, number, rehearsal, deadline, ended, concluded FROM assignments WHERE class_id = $1 ORDER BY id`, class)
	if err != nil {
		return work, err
	}
	work.Activities, err = list(ctx, tx, func(a *Activity) []any {
		return []any{&a.ID, &a.AssignmentID, &a.Kind, &a.Game, &a.Plan, &a.Entry, &a.Setup, &a.Closed, &a.Chosen, &a.Tally}
	}, `SELECT id, assignment, kind, game, plan, entry, setup, closed, chosen, tally FROM activities WHERE class_id = $1 ORDER BY id`, class)
	if err != nil {
		return work, err
	}
	type row struct {
		activity int
		Attempt
	}
	rows, err := list(ctx, tx, func(a *row) []any {
		return []any{&a.activity, &a.Student, &a.Ply, &a.Answer, &a.Finish, &a.Unranked, &a.Score, &a.Points, &a.Missed, &a.Turns, &a.Hinted, &a.Match}
	}, `SELECT activity, student, ply, answer, finish, unranked, score, points, missed, turns, hinted, match_id
		FROM attempts WHERE class_id = $1 ORDER BY activity, student`, class)
	work.Attempts = make([][]Attempt, len(work.Activities))
	for _, row := range rows {
		work.Attempts[row.activity-1] = append(work.Attempts[row.activity-1], row.Attempt)
	}
	return work, err
}

// work writes the rows that are new or have changed.
func (w *writing) work(class string, before, after Work) {
	for _, a := range without(after.Assignments, before.Assignments) {
		w.exec(`INSERT INTO assignments (class_id, id, number, rehearsal, deadline, ended, concluded) VALUES ($1, $2, $3, $4, $5, $6, $7)
			ON CONFLICT (class_id, id) DO UPDATE SET deadline = $5, ended = $6, concluded = $7`,
			class, a.ID, a.Number, a.Rehearsal, a.Deadline, a.Ended, a.Concluded)
	}
	for _, a := range without(after.Activities, before.Activities) {
		w.exec(`INSERT INTO activities (class_id, id, assignment, kind, game, plan, entry, setup, closed, chosen, tally)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
			ON CONFLICT (class_id, id) DO UPDATE SET closed = $9, chosen = $10, tally = $11`,
			class, a.ID, a.AssignmentID, a.Kind, a.Game, a.Plan, a.Entry, a.Setup, a.Closed, a.Chosen, a.Tally)
	}
	for i, attempts := range after.Attempts {
		if i < len(before.Attempts) {
			attempts = without(attempts, before.Attempts[i])
		}
		for _, a := range attempts {
			w.exec(`INSERT INTO attempts (class_id, activity, student, ply, answer, finish, unranked, score, points, missed, turns, hinted, match_id)
				VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
				ON CONFLICT (class_id, activity, student) DO UPDATE
				SET ply = $4, answer = $5, finish = $6, unranked = $7, score = $8, points = $9, missed = $10, turns = $11, hinted = $12, match_id = $13`,
				class, i+1, a.Student, a.Ply, a.Answer, a.Finish, a.Unranked, a.Score, a.Points, a.Missed, a.Turns, a.Hinted, a.Match)
		}
	}
}

func (w Work) equal(other Work) bool {
	return sameRows(w.Assignments, other.Assignments) && sameRows(w.Activities, other.Activities) &&
		slices.EqualFunc(w.Attempts, other.Attempts, sameRows)
}
