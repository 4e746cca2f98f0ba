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
	Title, Zone      string
	Students         string
	SetAt            int64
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

// Work is all that a class has been given. None of it is ever taken away.
type Work struct {
	Assignments []Assignment // by their ids
	Activities  []Activity   // by their ids
	// Attempts has a list for each activity, by student. Only the latest round's is loaded: [Store.Attempts] reads the others.
	Attempts [][]Attempt
	Pairings []Pairing // of the latest round, by their numbers
}

// CloneWork copies the first three lists. The pairings and the attempts at each activity are still shared, so they are
// replaced and never changed.
func (w Work) CloneWork() Work {
	return Work{slices.Clone(w.Assignments), slices.Clone(w.Activities), slices.Clone(w.Attempts), w.Pairings}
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
		return []any{&a.ID, &a.Number, &a.Rehearsal, &a.Deadline, &a.Ended, &a.Concluded, &a.Title, &a.Zone, &a.Students, &a.SetAt}
	}, `SELECT id, number, rehearsal, deadline, ended, concluded, title, zone, students, set_at
		FROM assignments WHERE class_id = $1 ORDER BY id`, class)
	if err != nil {
		return work, err
	}
	work.Activities, err = list(ctx, tx, func(a *Activity) []any {
		return []any{&a.ID, &a.AssignmentID, &a.Kind, &a.Game, &a.Plan, &a.Entry, &a.Setup, &a.Closed, &a.Chosen, &a.Tally}
	}, `SELECT id, assignment, kind, game, plan, entry, setup, closed, chosen, tally FROM activities WHERE class_id = $1 ORDER BY id`, class)
	if err != nil {
		return work, err
	}
	work.Attempts = make([][]Attempt, len(work.Activities))
	for i, a := range slices.Backward(work.Activities) {
		if work.Assignments[a.AssignmentID-1].Number > 0 {
			latest, err := readAttempts(ctx, tx, class, a.ID, a.ID, "")
			if work.Attempts[i] = latest[0]; err == nil {
				work.Pairings, err = readPairings(ctx, tx, class, a.ID)
			}
			return work, err
		}
	}
	return work, nil
}

// work writes the rows that are new or have changed.
func (w *writing) work(class string, before, after Work) {
	for _, a := range without(after.Assignments, before.Assignments) {
		w.exec(`INSERT INTO assignments (class_id, id, number, rehearsal, deadline, ended, concluded, title, zone, students, set_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
			ON CONFLICT (class_id, id) DO UPDATE SET deadline = $5, ended = $6, concluded = $7, title = $8, zone = $9`,
			class, a.ID, a.Number, a.Rehearsal, a.Deadline, a.Ended, a.Concluded, a.Title, a.Zone, a.Students, a.SetAt)
	}
	for _, a := range without(after.Activities, before.Activities) {
		w.exec(`INSERT INTO activities (class_id, id, assignment, kind, game, plan, entry, setup, closed, chosen, tally)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
			ON CONFLICT (class_id, id) DO UPDATE SET closed = $9, chosen = $10, tally = $11`,
			class, a.ID, a.AssignmentID, a.Kind, a.Game, a.Plan, a.Entry, a.Setup, a.Closed, a.Chosen, a.Tally)
	}
	for _, p := range without(after.Pairings, before.Pairings) {
		w.pairing(class, p)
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
		slices.EqualFunc(w.Attempts, other.Attempts, sameRows) && sameRows(w.Pairings, other.Pairings)
}
