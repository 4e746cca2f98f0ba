package plans

import (
	"cmp"
	"errors"
	"io"
	"mime"
	"net/http"
	"strings"
	"unicode"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/limit"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/think"
	pages "tiltyard/templates/plans"
)

// This file has the ways in which a teacher gets a plan, and parts with one.

func (s *server) newPage(w http.ResponseWriter, r *http.Request) error {
	return s.showNew(w, r, http.StatusOK, "")
}

func (s *server) showNew(w http.ResponseWriter, r *http.Request, status int, fileProblem string) error {
	page := pages.New{FileProblem: fileProblem}
	for _, l := range catalog.Course() {
		page.Lessons = append(page.Lessons, pages.Lesson{Board: catalog.Board(l.Game.ID), Idea: l.Idea})
	}
	return request.WritePage(w, r, status, pages.NewPage(s.Paths, page))
}

// add gives the visitor a plan, and opens it.
func (s *server) add(w http.ResponseWriter, r *http.Request, p plan.Plan) error {
	if err := limit.AddPlan(r); err != nil {
		return err
	}
	id, err := s.library().Add(r.Context(), s.Welcome(w, r), p)
	if err != nil {
		return err
	}
	return s.Redirect(w, r, "/plans/"+id)
}

// create makes an empty plan, or a copy of a lesson's.
func (s *server) create(w http.ResponseWriter, r *http.Request) error {
	game := r.PostFormValue("lesson")
	if game == "" {
		return s.add(w, r, plan.Plan{})
	}
	l := s.library().Lesson(game)
	if l == nil {
		return refusal.New(refusal.Invalid, messages.Get("no-lesson"))
	}
	return s.add(w, r, plan.CopyLesson(r.Context(), l))
}

func (s *server) duplicate(w http.ResponseWriter, r *http.Request, kept plan.Kept) error {
	return s.add(w, r, kept.Copy(r.Context()))
}

func (s *server) delete(w http.ResponseWriter, r *http.Request, kept plan.Kept) error {
	if err := s.library().Delete(r.Context(), request.Visitor(r), kept.ID); err != nil {
		return err
	}
	return s.Redirect(w, r, "/class")
}

func (s *server) sharedPage(w http.ResponseWriter, r *http.Request) error {
	p, err := s.library().Shared(r.Context(), chi.URLParam(r, "token"))
	if err != nil {
		return err
	}
	return request.WritePage(w, r, http.StatusOK, pages.SharedPage(s.Paths, p.TitleText(), outlineOf(p)))
}

func (s *server) copyShared(w http.ResponseWriter, r *http.Request) error {
	p, err := s.library().Shared(r.Context(), chi.URLParam(r, "token"))
	if err != nil {
		return err
	}
	return s.add(w, r, p)
}

func (s *server) export(w http.ResponseWriter, _ *http.Request, kept plan.Kept) error {
	file, err := s.library().File(kept.Plan)
	if err != nil {
		return err
	}
	words := strings.FieldsFunc(kept.Title, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) })
	name := []rune(strings.Join(append([]string{"plan"}, words...), "-"))
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": string(name[:min(len(name), 60)]) + ".json"}))
	request.Write(w, http.StatusOK, "application/json", file)
	return nil
}

func (s *server) importFile(w http.ResponseWriter, r *http.Request) error {
	var p plan.Plan
	content, err := upload(r, "file")
	if err == nil {
		p, err = s.library().Read(content, func(work func() error) error { return s.think(r, think.Study, work) })
	}
	if err == nil {
		err = s.add(w, r, p)
	}
	if refused, ok := refusal.As(err); ok {
		return s.showNew(w, r, request.StatusOf(w, refused), s.Words(r, refused))
	}
	return err
}

// readForm keeps files in memory, which the limit on the body allows.
func readForm(r *http.Request) error {
	if err := cmp.Or(r.ParseForm(), r.ParseMultipartForm(limit.MaxReplay)); err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return request.Unreadable(err)
	}
	return nil
}

// upload is the contents of a file that came in a form.
func upload(r *http.Request, name string) ([]byte, error) {
	if err := readForm(r); err != nil {
		return nil, err
	}
	file, _, err := r.FormFile(name)
	if err != nil {
		return nil, refusal.New(refusal.Invalid, messages.Get("no-file"))
	}
	defer func() { _ = file.Close() }() // it is in memory
	return io.ReadAll(file)
}
