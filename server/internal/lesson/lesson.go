// Package lesson reads the games' lesson files, judges answers to them, and checks what they claim against the games'
// own solvers. It knows no HTTP, so a page and a classroom can share it. docs/learn.md describes the format.
//
// Nothing here changes after [Parse], so lessons are safe for concurrent use.
package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"go.yaml.in/yaml/v3"

	"tiltyard/games"
)

// Lesson teaches one idea through one game.
type Lesson struct {
	Game  *games.Game `yaml:"-"`
	Order int         // its place in the course; lower comes first
	Idea  string      // what it teaches, as a heading
	About string      // one sentence for the course page
	// Opponent is what the lesson calls the other player of a duel, if not by the title of its strategy.
	Opponent string
	Steps    []*Step
	Plan     []*Entry // a class of ClassMinutes
}

// Course parses the lessons of the games that have one, and puts them in the order in which they are taught.
func Course(all []*games.Game) ([]*Lesson, error) {
	var course []*Lesson
	for _, game := range all {
		if game.Lesson == "" {
			continue
		}
		l, err := Parse(game, game.Lesson)
		if err != nil {
			return nil, err
		}
		course = append(course, l)
	}
	slices.SortStableFunc(course, func(a, b *Lesson) int { return cmp.Compare(a.Order, b.Order) })
	return course, nil
}

// Parse reads a lesson, and checks all of it that takes no thinking. [Lesson.Verify] does the rest.
func Parse(game *games.Game, text string) (*Lesson, error) {
	l := &Lesson{Game: game}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	err := decoder.Decode(l)
	if err == nil || errors.Is(err, io.EOF) { // an empty file is told what it lacks
		err = l.prepare()
	}
	if err != nil {
		return nil, fmt.Errorf("the lesson of %s: %w", game.ID, err)
	}
	return l, nil
}

func (l *Lesson) prepare() error {
	if l.Order < 1 || l.Idea == "" || l.About == "" || len(l.Steps) == 0 {
		return errors.New("it needs an order from 1 up, an idea, an about and steps")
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

// HTML is prose that is safe to put in a page. A file gives it as Markdown, whose own HTML is left out.
type HTML string

var markdown = goldmark.New(goldmark.WithExtensions(extension.Table, extension.Typographer))

// UnmarshalYAML renders Markdown.
func (h *HTML) UnmarshalYAML(node *yaml.Node) error {
	var source string
	if err := node.Decode(&source); err != nil {
		return err
	}
	var rendered strings.Builder
	err := markdown.Convert([]byte(source), &rendered)
	*h = HTML(rendered.String())
	return err
}

// Paragraph makes prose of plain text, such as the coach's.
func Paragraph(text string) HTML {
	if text == "" {
		return ""
	}
	return HTML("<p>" + html.EscapeString(text) + "</p>")
}
