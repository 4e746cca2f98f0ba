package ladder

import (
	"cmp"
	"net/http"
	"slices"

	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/player"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/ladder"
	"tiltyard/templates/table"
)

// The lengths of a page of each list. The unfinished matches come first, and must leave the next step in sight.
const (
	unfinishedAtOnce = 3
	finishedAtOnce   = 8
)

func (s *server) home(w http.ResponseWriter, r *http.Request) error {
	ctx, you := r.Context(), request.Visitor(r)
	if you.Player() != "" {
		you = s.Welcome(w, r)
	}
	going, errGoing := s.ownList(r, "unfinished", false, unfinishedAtOnce)
	over, errOver := s.ownList(r, "finished", true, finishedAtOnce)
	record, errRecord := s.Ladders.RecordOf(ctx, you)
	today, errDaily := s.Daily.StandingOf(ctx, you, s.Daily.Today())
	work, errWork := s.Players.WorkOf(ctx, you)
	news, errNews := s.Challenges.News(ctx, you)
	if err := cmp.Or(errGoing, errOver, errRecord, errDaily, errWork, errNews); err != nil {
		return err
	}
	page := pages.Home{Unfinished: going, Finished: over, Daily: s.dayOf(today), Lesson: s.nextLesson(work), Medals: record.Medals()}
	for _, board := range catalog.Boards {
		page.Ladders = append(page.Ladders, ladderOf(board, record))
	}
	if len(over.Lines) > 0 || record.Medals() > 0 {
		page.Next = nextLadder(page.Ladders, over.Lines)
	}
	if news.ID != "" {
		page.Answered = &pages.Answered{Board: catalog.Board(news.Game), ID: news.ID, Answers: news.Answers}
	}
	return request.WritePage(w, r, http.StatusOK, pages.HomePage(s.Paths, page))
}

// ownList is the page of a list of the visitor's matches that the query asks for under the list's name.
func (s *server) ownList(r *http.Request, name string, ended bool, length int) (pages.OwnList, error) {
	page, err := request.ListPage(r.URL.Query().Get(name))
	if err != nil {
		return pages.OwnList{}, err
	}
	views, err := s.Host.Recent(r.Context(), request.Visitor(r), ended, length+1, (page-1)*length)
	return pages.OwnList{Name: name, Lines: frame.Lines(views[:min(len(views), length)]), Page: page, More: len(views) > length}, err
}

// nextLadder is the one to climb now: that of the game which was played last, or else any that has a medal left.
func nextLadder(all []pages.Ladder, finished []table.Line) *pages.Ladder {
	open := slices.DeleteFunc(slices.Clone(all), func(l pages.Ladder) bool { return l.Next() == nil })
	for _, line := range finished {
		if i := slices.IndexFunc(open, func(l pages.Ladder) bool { return l.Board == line.Board }); i >= 0 {
			return &open[i]
		}
	}
	if len(open) == 0 {
		return nil
	}
	return &open[0]
}

// nextLesson is the first open step of the first lesson that is half done.
func (s *server) nextLesson(work player.Work) *pages.Lesson {
	for _, l := range s.Course {
		done := func(step *lesson.Step) bool { return work.Steps[lesson.StepPath(l.Game, step)] }
		if open := slices.DeleteFunc(slices.Clone(l.Steps), done); len(open) > 0 && len(open) < len(l.Steps) {
			return &pages.Lesson{Board: catalog.Board(l.Game.ID), Idea: l.Idea, Path: lesson.StepPath(l.Game, open[0]), Left: len(open)}
		}
	}
	return nil
}
