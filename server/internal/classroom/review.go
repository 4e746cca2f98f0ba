package classroom

import (
	"cmp"
	"context"
	"slices"

	"tiltyard/games"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// Subject says which activity of a class the teacher is looking back at.
type Subject struct {
	Code, Name string
	Group
	Column
}

// Work is one cell of the grid, opened.
type Work struct {
	Subject
	Student  string
	Cell     Cell
	Exercise *Exercise // nil for a round that was played in a match or by a bot, and for a puzzle that was never dealt
}

// Review is one column of the grid, opened.
type Review struct {
	Subject
	Question *Exercise // if all had the same
	Mapped   bool      // mistakes were looked for, as they cannot be in a bot's games, or in a game for one that was homework
	Errors   []Error   // the commonest first
	Grades   []NamedGrade
}

// NamedGrade is how it went for one student. It has no Finish if they have not finished.
type NamedGrade struct {
	ID   int
	Name string
	Grade
}

// Error is a wrong answer or a game's first mistake, with all who made it in the same position.
type Error struct {
	Board    *games.View // nil for a question without one
	Seat     int
	Ply      int    // in a game, the moves before it
	Answer   string // a move, or the number of a choice
	Why      lesson.Prose
	Match    string // one in which it was made, if it was made in a match
	Students []NamedGrade
}

// subject finds an activity that has a column in the grid.
func (r *Room) subject(ctx context.Context, teacher match.Viewer, id int) (c *class, activity *round, s Subject, err error) {
	if c, err = r.classFor(ctx, teacher, TeacherRole); err != nil {
		return nil, nil, s, err
	}
	if activity, err = c.activity(id); err != nil {
		return nil, nil, s, err
	}
	if !is[grader](activity) || activity.Number > 0 && !activity.Concluded {
		return nil, nil, s, refusal.New(refusal.NotFound, messages.Get("activity.no-grades"))
	}
	s = Subject{Code: c.Code, Name: c.Name, Group: Group{Round: activity.Number, Practice: activity.Practice}}
	if s.Column, err = r.columnOf(ctx, activity, id-c.activitiesOf(activity.AssignmentID)[0].ID+1, false); err == nil {
		err = r.date(c, activity.Assignment, c.zone(), &s.Group)
	}
	return c, activity, s, err
}

// posed reports whether an attempt can be shown as an exercise.
func posed(activity *round, a store.Attempt) bool {
	if activity.Number > 0 {
		return is[asker](activity)
	}
	return !is[dealer](activity) || a.Params != ""
}

// Work shows a teacher what one student made of an activity.
func (r *Room) Work(ctx context.Context, teacher match.Viewer, activityID, student int) (Work, error) {
	c, activity, subject, err := r.subject(ctx, teacher, activityID)
	if err != nil {
		return Work{}, err
	}
	s := c.student(student)
	if s == nil {
		return Work{}, errNoSuchStudent
	}
	own, err := r.school.config.Store.AttemptsOf(ctx, r.id, student, activityID, activityID)
	if err != nil {
		return Work{}, err
	}
	attempt := own[0]
	attempt.Student = student
	work := Work{Subject: subject, Student: s.Name, Cell: cellOf(activity.Assignment, subject.Group, subject.Column, attempt)}
	if posed(activity, attempt) {
		exercise, err := r.view(ctx, activity, attempt, true)
		if err != nil {
			return work, err
		}
		work.Exercise = &exercise
	}
	return work, nil
}

// Review shows a teacher where the class went wrong in an activity, however long ago that was.
func (r *Room) Review(ctx context.Context, teacher match.Viewer, activityID int) (Review, error) {
	c, activity, subject, err := r.subject(ctx, teacher, activityID)
	if err != nil {
		return Review{}, err
	}
	stored, err := r.school.config.Store.Attempts(ctx, r.id, activityID, activityID)
	if err != nil {
		return Review{}, err
	}
	review := Review{Subject: subject}
	activity.attempts = stored[0]
	for _, s := range c.byName(ctx) {
		if a := activity.attemptOf(s.ID); cellOf(activity.Assignment, subject.Group, subject.Column, a).Set {
			review.Grades = append(review.Grades, NamedGrade{s.ID, s.Name, gradeIn(a)})
		}
	}
	if subject.Asks && posed(activity, store.Attempt{}) {
		question, err := r.view(ctx, activity, store.Attempt{}, true)
		if err != nil {
			return review, err
		}
		review.Question = &question
	}
	if activity.Number > 0 && is[arranger](activity) {
		review.Mapped = true
		err = r.reviewMatches(ctx, c, activity, &review)
	} else {
		review.Mapped = subject.Asks || activity.Number == 0 && !is[contest](activity) && len(subject.Game.Seats) > 1
		err = r.reviewExercises(ctx, activity, &review)
	}
	slices.SortStableFunc(review.Errors, func(a, b Error) int { return cmp.Or(len(b.Students)-len(a.Students), a.Ply-b.Ply) })
	return review, err
}

func (r *Room) reviewExercises(ctx context.Context, activity *round, review *Review) error {
	places := map[[2]string]int{} // in review.Errors, by the position and the answer
	for _, student := range review.Grades {
		attempt := activity.attemptOf(student.ID)
		if !slices.Contains([]Finish{Wrong, Lost, Drew}, student.Finish) || !posed(activity, attempt) {
			continue
		}
		v, err := r.view(ctx, activity, attempt, true)
		if err != nil {
			return err
		}
		found := Error{Seat: v.Seat, Answer: v.Answer, Why: v.Why}
		if v.Slip != nil {
			found.Ply, found.Answer, found.Why = v.Slip.Ply, v.Moves[v.Slip.Ply], v.Slip.Why
		} else if !review.Asks {
			continue
		}
		var position []byte
		if v.HasBoard() {
			found.Board = new(v.At(found.Ply).View)
			if position, err = found.Board.MarshalJSON(); err != nil {
				return err
			}
		}
		key := [2]string{string(position), found.Answer}
		if _, ok := places[key]; !ok {
			places[key], review.Errors = len(review.Errors), append(review.Errors, found)
		}
		review.Errors[places[key]].Students = append(review.Errors[places[key]].Students, student)
	}
	return nil
}

// reviewMatches has the coach go through a round's games again, unless that is the round that it went through last.
func (r *Room) reviewMatches(ctx context.Context, c *class, activity *round, review *Review) error {
	live := r.reviewed.Load()
	if live == nil || live.number != activity.Number {
		var err error
		if live, err = r.prepareConcluded(activity, nil); err != nil {
			return err
		}
		mistakes, err := roundState{activity, live, c, r}.mistakes(func() bool { return ctx.Err() == nil })
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		live.analysis.Store(&Analysis{Mistakes: mistakes, Done: true})
		r.reviewed.Store(live)
	}
	for _, m := range live.analysis.Load().Mistakes {
		who := slices.DeleteFunc(slices.Clone(review.Grades), func(g NamedGrade) bool { return !slices.Contains(m.Students, g.ID) })
		if len(who) > 0 {
			review.Errors = append(review.Errors, Error{
				Board: &m.Before.Board, Seat: m.Before.Turn, Ply: m.Ply, Answer: m.Move, Why: lesson.Paragraph(m.Why), Match: m.Before.ID, Students: who,
			})
		}
	}
	return nil
}
