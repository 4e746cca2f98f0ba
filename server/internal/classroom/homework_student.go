package classroom

import (
	"context"
	"errors"
	"math/rand/v2"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

var errHomeworkClosed = refusal.New(refusal.Stale, messages.Get("homework.closed"))

// Copy is one student's copy of some homework, for the length of one request. Its tasks are counted from 0.
type Copy struct {
	Homework
	Code    string
	Student string // their name

	room     *Room
	student  store.Student
	tasks    []*round
	attempts []store.Attempt
}

// OpenHomework gives a student their copy. The first time, that deals their puzzles.
func (r *Room) OpenHomework(ctx context.Context, student match.Viewer, id int) (*Copy, error) {
	c, err := r.classFor(ctx, student, StudentRole)
	if err != nil {
		return nil, err
	}
	own := &Copy{Code: c.Code, room: r, student: *c.seatOf(student)}
	homework, err := c.homework(id)
	if err != nil || !isFor(*homework, own.student.ID) {
		return nil, errNoSuchHomework
	}
	if own.Homework, err = r.describe(c, *homework); err != nil {
		return nil, err
	}
	if own.tasks, err = c.tasksOf(id); err != nil {
		return nil, err
	}
	if err = own.read(ctx); err == nil && own.attempts[0].Student == 0 {
		err = own.deal(ctx)
	}
	own.Student = own.student.Name
	return own, err
}

// StudentID is the id of the student whose copy it is.
func (c *Copy) StudentID() int { return c.student.ID }

func (c *Copy) span() (first, last int) {
	return c.tasks[0].Activity.ID, c.tasks[len(c.tasks)-1].Activity.ID
}

func (c *Copy) read(ctx context.Context) (err error) {
	first, last := c.span()
	c.attempts, err = c.room.school.config.Store.AttemptsOf(ctx, c.room.id, c.student.ID, first, last)
	c.Done = 0
	for _, a := range c.attempts {
		if a.Finish != "" {
			c.Done++
		}
	}
	return err
}

// deal stores the student's attempts, with positions that others do not have.
func (c *Copy) deal(ctx context.Context) error {
	r, db := c.room, c.room.school.config.Store
	r.dealing.Lock()
	defer r.dealing.Unlock()
	first, last := c.span()
	others, err := db.Attempts(ctx, r.id, first, last)
	if err != nil {
		return err
	}
	dealt, err := r.dealTasks(ctx, c.tasks, c.student.ID, others, rand.New(rand.NewPCG(match.SecretSeed(), match.SecretSeed())))
	if err != nil {
		return err
	}
	if err = db.OpenAttempts(ctx, r.id, first, dealt, now()); errors.Is(err, store.ErrConflict) {
		return errNoSuchClass
	} else if err != nil {
		return err
	}
	return c.read(ctx)
}

// Grades has one for each task. That of a task which is still to be done has no Finish.
func (c *Copy) Grades() []Grade {
	grades := make([]Grade, len(c.attempts))
	for i, a := range c.attempts {
		grades[i] = gradeIn(a)
	}
	return grades
}

// Next is the first task after one that is still to be done, going round from the last to the first. It is -1 if none is.
func (c *Copy) Next(after int) int {
	for i := range c.attempts {
		if task := (after + 1 + i) % len(c.attempts); c.attempts[task].Finish == "" {
			return task
		}
	}
	return -1
}

func (c *Copy) check(task int) error {
	if task < 0 || task >= len(c.tasks) {
		return refusal.New(refusal.Invalid, messages.Get("homework.no-task", "last", games.Digits(len(c.tasks)-1)))
	}
	return nil
}

// Task shows one task.
func (c *Copy) Task(ctx context.Context, task int) (Exercise, error) {
	if err := c.check(task); err != nil {
		return Exercise{}, err
	}
	return c.room.view(ctx, c.tasks[task], c.attempts[task], false)
}

// Answer takes the answer to a question, or the next move of a game. Once a task is finished it changes nothing, so
// the first answer counts. An answer that the rules refuse is none. Ply, unless it is nil, is how many moves the
// student had seen, which makes sending a move again harmless.
func (c *Copy) Answer(ctx context.Context, task int, ply *int, typed string) error {
	if err := c.check(task); err != nil {
		return err
	}
	r, activity, before := c.room, c.tasks[task], c.attempts[task]
	switch {
	case is[contest](activity):
		return errBotsOnly
	case before.Finish != "" || ply != nil && *ply < before.Ply:
		return nil
	case c.Closed:
		return errHomeworkClosed
	case ply != nil && *ply > before.Ply:
		return refusal.New(refusal.Stale, messages.Get("homework.other-ply", "ply", games.Digits(before.Ply)))
	}
	arrived := now()
	var e *exercise
	err := r.work(ctx, func() (err error) {
		if e, err = r.school.pose(activity, before); err != nil {
			return err
		}
		return activity.kind.(selfPaced).take(ctx, e, typed)
	})
	if err == nil {
		err = c.credit(ctx)
	}
	if err != nil {
		return err
	}
	if e.attempt.Finish != "" {
		e.attempt.FinishedAt = arrived
	}
	// After a conflict, the answer that another of their devices sent first is the one that is read.
	if err := r.school.config.Store.AdvanceAttempt(ctx, r.id, activity.Activity.ID, before.Ply, e.attempt, arrived); err != nil && !errors.Is(err, store.ErrConflict) {
		return err
	}
	return c.read(ctx)
}

// credit keeps a student who has done homework from being removed as a spare name.
func (c *Copy) credit(ctx context.Context) error {
	if c.student.Ranked {
		return nil
	}
	return c.room.edit(ctx, func(class *class) error {
		s := class.student(c.student.ID)
		if s == nil {
			return errNoSuchStudent
		}
		s.Answered, s.Ranked = true, true
		return nil
	})
}

// Check gives the stored form of an answer to a question without taking it, or says why it is none.
func (c *Copy) Check(ctx context.Context, task int, typed string) (answer string, err error) {
	if err := c.check(task); err != nil {
		return "", err
	}
	err = c.room.work(ctx, func() error {
		e, err := c.room.school.pose(c.tasks[task], c.attempts[task])
		if err != nil {
			return err
		}
		if e.step == nil || !e.step.Question() {
			return errTakesNoAnswers
		}
		answer, err = checkAnswer(e.step, typed)
		return err
	})
	return answer, err
}

// Hint gives the coach's advice short of the move itself, once it has recorded that the student asked.
func (c *Copy) Hint(ctx context.Context, task int) ([]text.Message, error) {
	v, err := c.Task(ctx, task)
	switch {
	case err != nil:
		return nil, err
	case c.Closed:
		return nil, errHomeworkClosed
	case !v.MayHint():
		return nil, refusal.New(refusal.Invalid, messages.Get("homework.no-hint"))
	}
	var hint games.Hint[string]
	err = c.room.work(ctx, func() (err error) {
		hint, err = v.Game.Hint(v.At(len(v.Moves)).View, games.Thinking{})
		return err
	})
	if err != nil {
		return nil, err
	}
	if err := c.room.school.config.Store.NoteHint(ctx, c.room.id, c.tasks[task].Activity.ID, c.student.ID); err != nil && !errors.Is(err, store.ErrConflict) {
		return nil, err
	}
	return []text.Message{hint.Nudge, hint.Idea}, c.read(ctx)
}
