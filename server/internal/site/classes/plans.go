package classes

import (
	"bytes"
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/go-chi/chi/v5"

	"tiltyard/games"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/limit"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/classes"
)

// mountPlans adds the routes by which the editor of plans leads to a class, or shows what one would see.
func (s *server) mountPlans(r chi.Router) {
	r.Post("/class/{code}/improvise", s.inClass(s.improvise))
	r.Post("/class/{code}/plan", s.inClass(s.usePlan))
	r.Get("/plans/{plan}/{activity}/preview", s.Handle(s.previewPage))
	r.With(s.Limits.Slow).Post("/plans/{plan}/{activity}/preview", s.Handle(s.preview))
	r.With(s.Limits.Slow).Get("/plans/{plan}/{activity}/preview/picture", s.Handle(s.previewPicture))
}

// improvise opens the editor on a new activity, with a button that starts it in the class.
func (s *server) improvise(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	ctx, teacher, library := r.Context(), request.Visitor(r), s.School.Library()
	if err := room.May(ctx, teacher, classroom.TeacherRole); err != nil {
		return err
	}
	game, err := s.Host.Game(r.PostFormValue("game"))
	if err = cmp.Or(err, limit.AddPlan(r)); err != nil {
		return err
	}
	id, err := library.Improvised(ctx, teacher)
	if err != nil {
		return err
	}
	var activity string
	_, err = library.Edit(ctx, teacher, id, plan.Window{}, func(p *plan.Plan) error {
		activity = p.Insert(len(p.Activities), plan.NewActivity(game, lesson.QuestionActivity))
		return nil
	})
	if err != nil {
		return err
	}
	return s.Redirect(w, r, "/plans/"+id+"?activity="+activity+"&class="+room.Code()+"#activity")
}

// usePlan opens a plan in a class, or starts one of its activities there and leaves the open plan as it is. It
// asks before it cuts a round short.
func (s *server) usePlan(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	ctx, teacher := r.Context(), s.caller(r, request.Visitor(r))
	if err := room.May(ctx, teacher.Viewer, classroom.TeacherRole); err != nil {
		return err
	}
	cmd := classroom.Command{Do: "plan", Plan: r.PostFormValue("plan")}
	if activity := r.PostFormValue("activity"); activity != "" {
		p, err := s.School.Plan(ctx, teacher.Viewer, cmd.Plan)
		if err != nil {
			return err
		}
		if p.Place(activity) == 0 {
			return plan.ErrNoSuchPlan
		}
		v, err := room.View(ctx, teacher.Viewer, classroom.TeacherRole)
		if err != nil {
			return err
		}
		if v.Round != nil && !v.Round.EndWarning.IsZero() && !r.PostForm.Has("sure") {
			return request.WritePage(w, r, http.StatusOK, pages.CutShortPage(s.Paths, v.Round.EndWarning, v.Code, p.ID, activity))
		}
		cmd.Do, cmd.Entry = "start", games.Int(p.Place(activity))
	}
	if err := room.Command(ctx, teacher, cmd); err != nil {
		return err
	}
	return s.Redirect(w, r, "/class/"+room.Code())
}

// previewPage is a student's page, which the editor shows in a frame.
func (s *server) previewPage(w http.ResponseWriter, r *http.Request) error {
	kept, err := s.School.Library().Open(r.Context(), request.Visitor(r), chi.URLParam(r, "plan"))
	if err != nil {
		return err
	}
	at := kept.Find(chi.URLParam(r, "activity"))
	if at < 0 {
		return plan.ErrNoSuchPlan
	}
	w.Header().Set("Content-Security-Policy", request.FramablePolicy+"; frame-ancestors 'self'")
	board := catalog.Board(kept.Activities[at].Game)
	return request.WritePage(w, r, http.StatusOK, pages.PreviewPage(s.Paths, board, strconv.FormatUint(match.SecretSeed(), 10)))
}

func (s *server) previewOf(r *http.Request, answer string) (classroom.View, error) {
	seed, err := match.ParseSeed(r.URL.Query().Get("seed"))
	if err != nil {
		return classroom.View{}, err
	}
	return s.School.Preview(r.Context(), request.Visitor(r), chi.URLParam(r, "plan"), chi.URLParam(r, "activity"), seed, answer)
}

// preview answers with the parts of a student's page.
func (s *server) preview(w http.ResponseWriter, r *http.Request) error {
	var sent answerJSON
	if err := request.ReadJSON(r, &sent); err != nil {
		return err
	}
	v, err := s.previewOf(r, sent.Answer)
	if err != nil {
		return err
	}
	p := &openPage{server: s, request: r, picture: r.URL.Path + "/picture?coarse&seed=" + url.QueryEscape(r.URL.Query().Get("seed"))}
	drawn := slices.DeleteFunc(p.studentParts(v), func(p part) bool {
		return !slices.Contains([]string{"me", "heading", "task", "panel", "table"}, p.id)
	})
	parts, err := sentParts{versions: map[string]any{}}.update(r.Context(), drawn, new(bytes.Buffer))
	if err != nil {
		return err
	}
	return request.WriteJSON(w, http.StatusOK, map[string]any{"parts": parts, "asks": v.Round.Asks})
}

func (s *server) previewPicture(w http.ResponseWriter, r *http.Request) error {
	v, err := s.previewOf(r, "")
	if err != nil {
		return err
	}
	if v.Round.Start == nil {
		return refusal.New(refusal.NotFound, messages.Get("refused.no-picture"))
	}
	return request.WritePicture(w, r, v.Round.Game, *v.Round.Start, request.ForAnHour)
}
