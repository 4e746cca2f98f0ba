package plans

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"

	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/think"
)

// edit saves all that the editor shows, does what a button asks, and answers with the editor as it then stands.
func (s *server) edit(w http.ResponseWriter, r *http.Request, kept plan.Kept) error {
	if err := readForm(r); err != nil {
		return err
	}
	f := newForm(r)
	revision, _ := strconv.Atoi(f.Get("revision"))
	window := plan.Window{ID: f.Get("window"), Revision: revision}
	if !windowID.MatchString(window.ID) {
		return refusal.New(refusal.Invalid, messages.Get("other-page"))
	}
	var open opened
	kept, err := s.library().Edit(r.Context(), request.Visitor(r), kept.ID, window, func(p *plan.Plan) (err error) {
		p.Title = f.text("plan-title", p.Title)
		at := p.Find(f.Get("activity"))
		if at >= 0 {
			if open, err = s.readActivity(r, f, p.Activities[at]); err != nil {
				return err
			}
			p.Activities[at] = open.Activity
		}
		if shown := f.rearrange(p, at); shown != open.ID {
			open = opened{Activity: plan.Activity{ID: shown}}
		}
		return nil
	})
	if err == nil && f.do == "share" {
		if err = s.library().Share(r.Context(), request.Visitor(r), kept.ID, f.with == "on"); err == nil {
			kept, err = s.library().Peek(r.Context(), kept.ID)
		}
	}
	if err != nil {
		return err
	}
	return s.redraw(w, r, kept, open)
}

// readActivity is the activity as the form has it, once that has been checked.
func (s *server) readActivity(r *http.Request, f form, stored plan.Activity) (open opened, err error) {
	var taken *source
	if f.do == "take" || f.do == "replay" {
		if taken, err = s.source(r, f); err != nil {
			return open, err
		}
	}
	err = s.think(r, think.Play, func() error {
		if open, err = f.activity(s.library(), stored, taken); err == nil {
			err = s.library().Check(open.Activity)
		}
		if _, refused := refusal.As(err); refused {
			return err
		}
		return refusal.Wrap(refusal.Invalid, err)
	})
	return open, err
}

// rearrange does what a button asks of the list, in which the activity at an index is open, or with -1 none. It returns
// the id of the one to show next.
func (f form) rearrange(p *plan.Plan, at int) (shown string) {
	var open plan.Activity
	if at >= 0 {
		open = p.Activities[at]
	}
	switch other := p.Find(f.with); {
	case f.do == "open" && other >= 0:
		return f.with
	case f.do == "up" && other >= 0:
		p.Move(other, other-1)
	case f.do == "down" && other >= 0:
		p.Move(other, other+1)
	case f.do == "add":
		return p.Insert(at+1, starter(f.with, open))
	case f.do == "duplicate" && at >= 0:
		return p.Insert(at+1, open)
	case f.do == "remove" && at >= 0:
		if p.Remove(at); len(p.Activities) == 0 {
			return ""
		}
		return p.Activities[min(at, len(p.Activities)-1)].ID
	}
	return open.ID
}

// starterGame is for the first activity of a plan. It suits every kind.
const starterGame = "nim"

// starter is a new activity, of the same game as the one before it if that suits. "choices" is a question with some.
func starter(what string, before plan.Activity) plan.Activity {
	kind := lesson.ActivityKind(strings.Replace(what, "choices", string(lesson.QuestionActivity), 1))
	if plan.CheckKind(kind) != nil {
		kind = lesson.QuestionActivity
	}
	game := catalog.Board(cmp.Or(before.Game, starterGame)).Game
	if !plan.Suits(game, kind) {
		game = catalog.Board(starterGame).Game
	}
	a := plan.NewActivity(game, kind)
	if before.Game == game.ID && len(before.Variant(game).Rules) > 0 { // her rules go on
		a.Position = &plan.Position{Params: before.Position.Params}
	}
	if what == "choices" {
		a.Choices = make([]plan.Choice, 2)
	}
	return a
}
