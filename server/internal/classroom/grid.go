package classroom

import (
	"context"
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
)

// gridCells is about the most cells on one page of the grid, and as many as a school's laptop lays out in a moment.
// A class of 30 sees 400 activities at once.
const gridCells = 12_000

// Scope narrows a [Grid]. The zero value is the latest page of the whole class's work.
type Scope struct {
	Student  int  // only this one's row
	Homework int  // only this assignment
	Before   int  // only the assignments before this one
	Whole    bool // every page at once, with the questions' choices
}

// Grid is how students have done in a class's activities. It has the rounds that are over and were no rehearsal, and all
// homework but what was closed untouched.
type Grid struct {
	Code, Name string
	Groups     []Group // the latest first
	Rows       []Row   // by name
	Missed     []Missed
	Earlier    int // the Before of the next page, or 0 if this is the last
}

// Group is the columns of one assignment.
type Group struct {
	Round    int       // its number, or 0 for homework
	Homework Homework  // zero for a round
	Date     time.Time // on which the round was played or the homework is due; zero if that is not known
	Practice bool      // a round that gives no points
	Columns  []Column
}

// Column is one activity in which students are graded.
type Column struct {
	Activity int
	Number   int // its place in its assignment, from 1
	Kind     lesson.ActivityKind
	Game     *games.Game
	Title    text.Message
	Asks     bool           // it is one question
	Choices  []text.Message // in a Whole grid
}

// Row is one student's work.
type Row struct {
	ID             int
	Name           string
	Points         int    // from all rounds
	Right, Answers int    // to all the class's questions, on any page
	Cells          []Cell // one for each column of each group
}

// Cell is a student's attempt.
type Cell struct {
	Grade
	Set        bool // the activity was theirs to do
	Begun      bool
	Late       bool
	Answer     string   // to a question
	Moves      []string // of a game that was homework
	Params     string   // of the puzzle that they were dealt
	FinishedAt time.Time
}

// Grid is for the teacher alone.
func (r *Room) Grid(ctx context.Context, teacher match.Viewer, scope Scope) (Grid, error) {
	c, err := r.classFor(ctx, teacher, TeacherRole)
	if err != nil {
		return Grid{}, err
	}
	students := c.byName(ctx)
	if scope.Student != 0 {
		if students = slices.DeleteFunc(students, func(s store.Student) bool { return s.ID != scope.Student }); len(students) == 0 {
			return Grid{}, errNoSuchStudent
		}
	}
	if _, err := c.homework(scope.Homework); err != nil && scope.Homework != 0 {
		return Grid{}, err
	}
	marks, err := r.school.config.Store.Marks(ctx, r.id)
	if err != nil {
		return Grid{}, err
	}
	grid := Grid{Code: c.Code, Name: c.Name}
	ideas, err := r.layOut(ctx, c, &grid, scope, len(students), marks)
	if err != nil {
		return grid, err
	}
	grid.Missed = r.school.missedIdeas(c, students, marks, ideas)
	grid.Rows = totals(students, marks, ideas)
	return grid, r.fill(ctx, c, &grid, scope)
}

// layOut gives a grid its columns. It returns the idea of every activity that belongs in the grid, on any page.
func (r *Room) layOut(ctx context.Context, c *class, grid *Grid, scope Scope, rows int, marks []store.Marks) (map[int]Idea, error) {
	graded := map[int]bool{} // by assignment
	for _, m := range marks {
		if m.Activity <= len(c.Activities) { // the marks may be newer than the class
			graded[c.Activities[m.Activity-1].AssignmentID] = true
		}
	}
	ideas, zone, cells := map[int]Idea{}, c.zone(), 0
	for _, a := range slices.Backward(c.Assignments) {
		if a.ID != scope.Homework && (a.Rehearsal || !graded[a.ID] && (a.Number > 0 || a.Ended)) {
			continue
		}
		wanted := (scope.Homework == 0 || a.ID == scope.Homework) && (scope.Before == 0 || a.ID < scope.Before) &&
			(scope.Student == 0 || isFor(a, scope.Student))
		if wanted && cells >= gridCells && !scope.Whole {
			wanted, grid.Earlier = false, max(grid.Earlier, a.ID+1)
		}
		group := Group{Round: a.Number}
		for i, stored := range c.activitiesOf(a.ID) {
			activity, err := c.activity(stored.ID)
			if err != nil {
				return nil, err
			}
			if ideas[stored.ID] = r.school.ideaOf(activity); wanted && is[grader](activity) {
				column, err := r.columnOf(ctx, activity, i+1, scope.Whole)
				if err != nil {
					return nil, err
				}
				group.Columns, group.Practice = append(group.Columns, column), activity.Practice
			}
		}
		if !wanted {
			continue
		}
		if err := r.date(c, a, zone, &group); err != nil {
			return nil, err
		}
		if cells += rows * len(group.Columns); group.Columns != nil || a.ID == scope.Homework {
			grid.Groups = append(grid.Groups, group)
		}
	}
	return ideas, nil
}

// date says which assignment a group is, and when it was.
func (r *Room) date(c *class, a store.Assignment, zone *time.Location, group *Group) (err error) {
	if a.Number == 0 {
		group.Homework, err = r.describe(c, a)
		group.Date = group.Homework.Due
	} else if a.SetAt != 0 {
		group.Date = time.UnixMilli(a.SetAt).In(zone)
	}
	return err
}

func (r *Room) columnOf(ctx context.Context, activity *round, number int, withChoices bool) (Column, error) {
	game, err := r.school.host.Game(activity.Game)
	column := Column{
		Activity: activity.Activity.ID, Number: number, Kind: lesson.ActivityKind(activity.Kind), Game: game,
		Title: r.school.titleOfTask(activity), Asks: is[asker](activity),
	}
	if err != nil || !withChoices || !column.Asks || is[dealer](activity) {
		return column, err
	}
	question, err := r.view(ctx, activity, store.Attempt{}, false)
	column.Choices = question.Choices
	return column, err
}

// totals makes the rows, without their cells. It counts the activities that are among the keys of ideas.
func totals(students []store.Student, marks []store.Marks, ideas map[int]Idea) []Row {
	rows, byID := make([]Row, len(students)), map[int]*Row{}
	for i, s := range students {
		rows[i], byID[s.ID] = Row{ID: s.ID, Name: s.Name, Points: s.Points}, &rows[i]
	}
	for _, m := range marks {
		if _, counts := ideas[m.Activity]; !counts {
			continue
		}
		for right, ids := range [][]int{m.Wrong, m.Right} {
			for _, id := range ids {
				if row := byID[id]; row != nil {
					row.Right, row.Answers = row.Right+right, row.Answers+1
				}
			}
		}
	}
	return rows
}

// fill reads the attempts of a grid's columns into its rows.
func (r *Room) fill(ctx context.Context, c *class, grid *Grid, scope Scope) error {
	first, last, width := len(c.Activities)+1, 0, 0
	for _, group := range grid.Groups {
		for _, column := range group.Columns {
			first, last, width = min(first, column.Activity), max(last, column.Activity), width+1
		}
	}
	if width == 0 {
		return nil
	}
	attempts, err := r.attemptsFor(ctx, scope.Student, first, last)
	if err != nil {
		return err
	}
	for i := range grid.Rows {
		row := &grid.Rows[i]
		row.Cells = make([]Cell, 0, width)
		for _, group := range grid.Groups {
			for _, column := range group.Columns {
				at := round{attempts: attempts[column.Activity-first]}
				assignment := c.Assignments[c.Activities[column.Activity-1].AssignmentID-1]
				row.Cells = append(row.Cells, cellOf(assignment, group, column, at.attemptOf(row.ID)))
			}
		}
	}
	return nil
}

// attemptsFor is [store.Store.Attempts] for one student, or with 0 for all.
func (r *Room) attemptsFor(ctx context.Context, student, first, last int) ([][]store.Attempt, error) {
	if student == 0 {
		return r.school.config.Store.Attempts(ctx, r.id, first, last)
	}
	own, err := r.school.config.Store.AttemptsOf(ctx, r.id, student, first, last)
	return slices.Collect(slices.Chunk(own, 1)), err
}

func cellOf(assignment store.Assignment, group Group, column Column, a store.Attempt) Cell {
	cell := Cell{Grade: gradeIn(a), Set: isFor(assignment, a.Student), Begun: a.Answer != "", Late: isLate(assignment, a), Params: a.Params}
	switch {
	case column.Asks:
		cell.Answer = a.Answer
	case group.Round == 0 && cell.Finish != Rated:
		cell.Moves = movesOf(a)
	}
	if group.Round > 0 {
		cell.Set = a.Finish != ""
	}
	if a.FinishedAt != 0 {
		cell.FinishedAt = time.UnixMilli(a.FinishedAt).In(group.Date.Location())
	}
	return cell
}
