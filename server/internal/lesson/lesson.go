// Package lesson reads the games' lesson files, judges answers to them, and checks what they claim against the games'
// own solvers. It knows no HTTP, so a page and a classroom can share it. docs/contributors/lesson-format.md has the format.
//
// Nothing here changes after [Parse], so lessons are safe for concurrent use.
package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"tiltyard/games"
	"tiltyard/games/text"
)

// Lesson teaches one idea through one game.
type Lesson struct {
	Game  *games.Game  `yaml:"-"`
	Order int          // its place in the course; lower comes first
	Idea  text.Message // what it teaches, as a heading
	About text.Message // one sentence for the course page
	// Opponent is what the lesson calls the other player of a duel, if not by the title of its strategy.
	Opponent text.Message
	Steps    []*Step
	Plan     []*Entry // a class of classMinutes

	texts *text.Bundle
}

// Course parses the lessons of the games that have one, and puts them in the order in which they are taught.
func Course(all []*games.Game) ([]*Lesson, error) {
	var course []*Lesson
	for _, game := range all {
		if game.Lesson == "" {
			continue
		}
		l, err := Load(game)
		if err != nil {
			return nil, err
		}
		course = append(course, l)
	}
	slices.SortStableFunc(course, func(a, b *Lesson) int { return cmp.Compare(a.Order, b.Order) })
	return course, nil
}

// Load parses a game's own lesson.
func Load(game *games.Game) (*Lesson, error) { return Parse(game, game.Lesson, game.Files) }

// Parse reads a lesson's structure, and its texts from lesson/LANGUAGE.yaml among the files. It checks all that takes no
// thinking. [Lesson.Verify] does the rest.
func Parse(game *games.Game, structure string, files fs.FS) (*Lesson, error) {
	l := &Lesson{Game: game}
	inPlace, err := readStructure(l, structure)
	if err == nil {
		err = l.prepare()
	}
	if err == nil {
		err = l.readTexts(files, inPlace)
	}
	if err != nil {
		return nil, fmt.Errorf("the lesson of %s: %w", game.ID, err)
	}
	return l, nil
}

func (l *Lesson) prepare() error {
	if l.Order < 1 || len(l.Steps) == 0 {
		return errors.New("it needs an order from 1 up, and steps")
	}
	if slices.Contains(l.Steps, nil) || slices.Contains(l.Plan, nil) {
		return errors.New("a step or an entry of the plan is empty")
	}
	for _, step := range l.Steps {
		if l.Step(step.ID) != step {
			return fmt.Errorf("two steps have the id %q", step.ID)
		}
		if err := step.prepare(l.Game); err != nil {
			return fmt.Errorf("step %q: %w", step.ID, err)
		}
	}
	return l.preparePlan()
}

// Step finds a step by its id. It returns nil if there is none.
func (l *Lesson) Step(id string) *Step {
	for _, step := range l.Steps {
		if step.ID == id {
			return step
		}
	}
	return nil
}

// StepPath is where a step is on the site. A learner's progress is saved under it.
func StepPath(game *games.Game, step *Step) string { return "/learn/" + game.ID + "/steps/" + step.ID }
