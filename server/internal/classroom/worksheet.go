package classroom

import (
	"context"
	"slices"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// Worksheet is material on paper, in two versions for neighbours. They differ in their puzzles.
type Worksheet struct {
	Title    text.Message
	Class    string
	Versions [2][]Problem
	Differ   bool           // it has puzzles
	LeftOut  []text.Message // what cannot be done on paper
}

// Problem is one task of a worksheet, as a student is given it and as the key has it.
type Problem struct{ Task, Key Exercise }

// Worksheet makes one of some material, or with an id of homework that has been set. The same seed gives the same puzzles.
func (r *Room) Worksheet(ctx context.Context, teacher match.Viewer, m Material, homework int, seed uint64) (Worksheet, error) {
	c, err := r.classFor(ctx, teacher, TeacherRole)
	if err != nil {
		return Worksheet{}, err
	}
	sheet := Worksheet{Class: c.Name}
	var tasks []*round
	if homework == 0 {
		tasks, sheet.LeftOut, err = r.designTasks(ctx, teacher, &m)
	} else if tasks, err = c.tasksOf(homework); err == nil {
		m.Title = tasks[0].Title
	}
	if err != nil {
		return sheet, err
	}
	sheet.Title = r.school.titleOfSet(m.Title, tasks[0])
	sheet.Differ = slices.ContainsFunc(tasks, is[dealer])
	dice, others := games.Deal{Seed: seed, Input: c.ID}.Dice(0), make([][]store.Attempt, len(tasks))
	for version := range sheet.Versions {
		dealt, err := r.dealTasks(ctx, tasks, version+1, others, dice)
		if err != nil {
			return sheet, err
		}
		for i, attempt := range dealt {
			others[i] = append(others[i], attempt)
			if err := r.print(ctx, &sheet, version, tasks[i], attempt); err != nil {
				return sheet, err
			}
		}
	}
	if !slices.ContainsFunc(sheet.Versions[0], func(p Problem) bool { return p.Task.Asks != lesson.Read }) {
		return sheet, refusal.New(refusal.Invalid, messages.Get("worksheet.empty"))
	}
	return sheet, nil
}

// print adds a task to one version. A whole game is left out, and so is a position that is a picture in colour.
func (r *Room) print(ctx context.Context, sheet *Worksheet, version int, task *round, attempt store.Attempt) (err error) {
	var p Problem
	if p.Task, err = r.view(ctx, task, attempt, false); err != nil {
		return err
	}
	if p.Task.Asks == lesson.Play || p.Task.HasBoard() && p.Task.Game.Picture(p.Task.At(0).View) != nil {
		if version == 0 {
			sheet.LeftOut = append(sheet.LeftOut, p.Task.Title)
		}
		return nil
	}
	p.Key, err = r.view(ctx, task, attempt, true)
	sheet.Versions[version] = append(sheet.Versions[version], p)
	return err
}
