package site

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"tiltyard/games"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/templates"
)

// learnSeeds bounds the seed of a new puzzle, to keep its address short enough to write on a blackboard.
const learnSeeds = 1_000_000

func (l *learning) coursePage(w http.ResponseWriter, r *http.Request) error {
	course := l.school.Course()
	chapters := make([]templates.LearnChapter, len(course))
	for i, taught := range course {
		chapters[i] = learnChapter(course, taught)
	}
	return writePage(w, r, http.StatusOK, templates.LearnCourse(l.paths, chapters))
}

// lessonOf finds the lesson that a request's path names.
func (l *learning) lessonOf(r *http.Request) (*lesson.Lesson, templates.LearnChapter, error) {
	course := l.school.Course()
	for _, taught := range course {
		if taught.Game.ID == chi.URLParam(r, "game") {
			return taught, learnChapter(course, taught), nil
		}
	}
	return nil, templates.LearnChapter{}, match.Refuse(match.NotFound, "there is no lesson %.40q", chi.URLParam(r, "game"))
}

func (l *learning) chapterPage(page func(templates.Site, templates.LearnChapter) templ.Component) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		_, chapter, err := l.lessonOf(r)
		if err != nil {
			return err
		}
		return writePage(w, r, http.StatusOK, page(l.paths, chapter))
	}
}

func learnChapter(course []*lesson.Lesson, taught *lesson.Lesson) templates.LearnChapter {
	c := templates.LearnChapter{
		Board: boardOf(taught.Game.ID), Number: slices.Index(course, taught) + 1, Idea: taught.Idea, About: taught.About,
	}
	if c.Number < len(course) {
		next := course[c.Number]
		c.Next = templates.LearnLink{Title: next.Idea, Path: learnStepPath(next.Game, next.Steps[0])}
	}
	for _, step := range taught.Steps {
		c.Steps = append(c.Steps, templates.LearnLink{Title: step.Title, Path: learnStepPath(taught.Game, step)})
	}
	start := 0
	for _, entry := range taught.Plan {
		c.Plan = append(c.Plan, templates.LearnEntry{
			Start: start, Minutes: entry.Minutes, Title: entry.Title, Round: learnRound(taught.Game, entry.Round),
			Say: string(entry.Say), Look: string(entry.Look), Misconception: string(entry.Misconception),
		})
		start += entry.Minutes
	}
	return c
}

func learnStepPath(game *games.Game, step *lesson.Step) string {
	return "/learn/" + game.ID + "/steps/" + step.ID
}

var learnRoundTitles = map[lesson.RoundKind]string{
	lesson.SoloRound: "Everyone plays", lesson.PairsRound: "In pairs", lesson.VoteRound: "One board, by vote",
	lesson.QuestionRound: "A question", lesson.PuzzleRound: "A puzzle", lesson.BotsRound: "Students' bots", lesson.Talk: "Talk",
}

// learnRound words a round, and leads to the page that has its board.
func learnRound(game *games.Game, round lesson.Round) templates.LearnLink {
	link := templates.LearnLink{Title: learnRoundTitles[round.Kind]}
	if round.Against != "" {
		link.Title += ", against " + strategyTitle(game, round.Against)
	}
	switch {
	case round.Kind == lesson.PuzzleRound:
		link.Path = fmt.Sprintf("/learn/%s/puzzles/%d", game.ID, round.Level)
	case round.Kind == lesson.BotsRound:
		link.Path = "/editor/" + game.ID
	case round.Kind == lesson.PairsRound || round.Preset != "", round.Against != "" && round.Step.Kind != lesson.Play:
		link.Path = "/play/" + game.ID + "?" + learnSetup(game, round).Encode()
	case round.Step != nil:
		link.Path = learnStepPath(game, round.Step)
	}
	return link
}

// learnSetup fills in the form for a match like a round's.
func learnSetup(game *games.Game, round lesson.Round) url.Values {
	form := url.Values{"preset": {cmp.Or(round.Preset, templates.OwnSettings)}, "opponent": {cmp.Or(round.Against, templates.Alone)}}
	if round.Kind == lesson.PairsRound {
		form.Set("opponent", templates.SameScreen)
	}
	for _, field := range game.Fields {
		if round.Step != nil {
			form.Set(templates.FieldInput(field), round.Params.Text(field.Name))
		}
	}
	return form
}

func (l *learning) newPuzzle(w http.ResponseWriter, r *http.Request) error {
	taught, _, err := l.lessonOf(r)
	if err != nil {
		return err
	}
	level, err := learnLevel(r, taught.Game)
	if err == nil {
		http.Redirect(w, r, fmt.Sprintf("%s/learn/%s/puzzles/%d/%d", l.paths.Base, taught.Game.ID, level, rand.IntN(learnSeeds)), http.StatusFound)
	}
	return err
}

func learnLevel(r *http.Request, game *games.Game) (int, error) {
	level, err := strconv.Atoi(chi.URLParam(r, "level"))
	switch {
	case !game.HasPuzzles():
		return 0, match.Refuse(match.NotFound, "%s has no puzzles", game.Title)
	case err != nil || level < 1 || level > games.PuzzleLevels:
		return 0, match.Refuse(match.NotFound, "the levels of puzzles run from 1 to %d", games.PuzzleLevels)
	}
	return level, nil
}

func (l *learning) stepPage(w http.ResponseWriter, r *http.Request) error {
	d, err := l.deskOf(r)
	if err != nil {
		return err
	}
	step := d.step
	page := templates.LearnStep{
		Chapter: d.chapter, Path: d.path, Level: d.level, Kind: string(step.Kind), Title: step.Title, Text: string(step.Text),
		Prompt: step.Prompt, Hints: d.hinted(),
	}
	for _, choice := range step.Choices {
		page.Choices = append(page.Choices, choice.Text)
	}
	if page.Frame, err = d.frame(step.Board.Position, step.Kind == lesson.Move || step.Kind == lesson.Play); err != nil {
		return err
	}
	return writePage(w, r, http.StatusOK, templates.LearnStepPage(l.paths, page))
}

func (l *learning) picture(w http.ResponseWriter, r *http.Request) error {
	d, err := l.deskOf(r)
	if err != nil {
		return err
	}
	try, err := strconv.ParseUint(r.FormValue("try"), 10, 32)
	if err != nil {
		return match.Refuse(malformed, "try must be a whole number")
	}
	var start games.Position
	err = d.think(func() (err error) {
		start, err = d.step.Start(try)
		return err
	})
	if err != nil {
		return err
	}
	return writePicture(w, r, d.game, start.View(d.step.Seat()), forAnHour)
}
