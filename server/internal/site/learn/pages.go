package learn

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
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/fields"
	"tiltyard/templates/layout"
	pages "tiltyard/templates/learn"
)

// learnSeeds bounds the seed of a new puzzle, to keep its address short enough to write on a blackboard.
const learnSeeds = 1_000_000

func (l *server) coursePage(w http.ResponseWriter, r *http.Request) error {
	course := l.Course
	chapters := make([]pages.LearnChapter, len(course))
	for i, taught := range course {
		chapters[i] = learnChapter(course, taught)
	}
	return request.WritePage(w, r, http.StatusOK, pages.LearnCourse(l.Paths, chapters))
}

// lessonOf finds the lesson that a request's path names.
func (l *server) lessonOf(r *http.Request) (*lesson.Lesson, pages.LearnChapter, error) {
	course := l.Course
	for _, taught := range course {
		if taught.Game.ID == chi.URLParam(r, "game") {
			return taught, learnChapter(course, taught), nil
		}
	}
	return nil, pages.LearnChapter{}, refusal.Newf(refusal.NotFound, "there is no lesson %.40q", chi.URLParam(r, "game"))
}

func (l *server) chapterPage(page func(layout.Site, pages.LearnChapter) templ.Component) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		_, chapter, err := l.lessonOf(r)
		if err != nil {
			return err
		}
		return request.WritePage(w, r, http.StatusOK, page(l.Paths, chapter))
	}
}

func learnChapter(course []*lesson.Lesson, taught *lesson.Lesson) pages.LearnChapter {
	c := pages.LearnChapter{
		Board: catalog.Board(taught.Game.ID), Number: slices.Index(course, taught) + 1, Idea: taught.Idea, About: taught.About,
	}
	if c.Number < len(course) {
		next := course[c.Number]
		c.Next = pages.LearnLink{Title: next.Idea, Path: learnStepPath(next.Game, next.Steps[0])}
	}
	for _, step := range taught.Steps {
		c.Steps = append(c.Steps, pages.LearnLink{Title: step.Title, Path: learnStepPath(taught.Game, step)})
	}
	start := 0
	for _, entry := range taught.Plan {
		c.Plan = append(c.Plan, pages.LearnEntry{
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
func learnRound(game *games.Game, round lesson.Round) pages.LearnLink {
	link := pages.LearnLink{Title: learnRoundTitles[round.Kind]}
	if round.Against != "" {
		link.Title += ", against " + frame.StrategyTitle(game, round.Against).String()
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
	form := url.Values{"preset": {cmp.Or(round.Preset, fields.OwnSettings)}, "opponent": {cmp.Or(round.Against, fields.Alone)}}
	if round.Kind == lesson.PairsRound {
		form.Set("opponent", fields.SameScreen)
	}
	for _, field := range game.Fields {
		if round.Step != nil {
			form.Set(fields.Input(field), round.Params.Text(field.Name))
		}
	}
	return form
}

func (l *server) newPuzzle(w http.ResponseWriter, r *http.Request) error {
	taught, _, err := l.lessonOf(r)
	if err != nil {
		return err
	}
	level, err := learnLevel(r, taught.Game)
	if err == nil {
		http.Redirect(w, r, fmt.Sprintf("%s/learn/%s/puzzles/%d/%d", l.Paths.Base, taught.Game.ID, level, rand.IntN(learnSeeds)), http.StatusFound)
	}
	return err
}

func learnLevel(r *http.Request, game *games.Game) (int, error) {
	level, err := strconv.Atoi(chi.URLParam(r, "level"))
	switch {
	case !game.HasPuzzles():
		return 0, refusal.Newf(refusal.NotFound, "%s has no puzzles", game.Title)
	case err != nil || level < 1 || level > games.PuzzleLevels:
		return 0, refusal.Newf(refusal.NotFound, "the levels of puzzles run from 1 to %d", games.PuzzleLevels)
	}
	return level, nil
}

func (l *server) stepPage(w http.ResponseWriter, r *http.Request) error {
	d, err := l.deskOf(r)
	if err != nil {
		return err
	}
	step := d.step
	page := pages.LearnStep{
		Chapter: d.chapter, Path: d.path, Level: d.level, Kind: string(step.Kind), Title: step.Title, Text: string(step.Text),
		Prompt: step.Prompt, Hints: d.hinted(),
	}
	for _, choice := range step.Choices {
		page.Choices = append(page.Choices, choice.Text)
	}
	if page.Frame, err = d.frame(step.Board.Position, step.Kind == lesson.Move || step.Kind == lesson.Play); err != nil {
		return err
	}
	return request.WritePage(w, r, http.StatusOK, pages.LearnStepPage(l.Paths, page))
}

func (l *server) picture(w http.ResponseWriter, r *http.Request) error {
	d, err := l.deskOf(r)
	if err != nil {
		return err
	}
	try, err := strconv.ParseUint(r.FormValue("try"), 10, 32)
	if err != nil {
		return refusal.Newf(refusal.Malformed, "try must be a whole number")
	}
	var start games.Position
	err = d.think(func() (err error) {
		start, err = d.step.Start(try)
		return err
	})
	if err != nil {
		return err
	}
	return request.WritePicture(w, r, d.game, start.View(d.step.Seat()), request.ForAnHour)
}
