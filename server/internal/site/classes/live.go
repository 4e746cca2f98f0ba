package classes

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"time"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"tiltyard/games"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/live"
	"tiltyard/server/internal/site/request"
)

// staffEvery is the least time between two pushes to a teacher or a projector, which the whole class's moves wake.
const staffEvery = 150 * time.Millisecond

// openPage is one open page of a class.
type openPage struct {
	*server
	request *http.Request
	room    *classroom.Room
	role    classroom.Role
	viewer  match.Viewer
	picture string // in a preview, whose round has no address of its own
	address address
}

func (s *server) open(r *http.Request, room *classroom.Room) (*openPage, error) {
	p := &openPage{server: s, request: r, room: room, role: classroom.Role(chi.URLParam(r, "role")), viewer: request.Visitor(r)}
	return p, room.May(r.Context(), p.viewer, p.role)
}

// news is the parts that a page lacks, or nil if there are none.
func (p *openPage) news(known sentParts, buffer *bytes.Buffer) (any, error) {
	ctx := p.request.Context()
	v, err := p.room.View(ctx, p.viewer, p.role)
	if err != nil {
		return nil, err
	}
	if p.role != classroom.StudentRole {
		p.address = p.addressFor(p.request)
	}
	parts := p.partsOf(v)
	if p.role != classroom.TeacherRole {
		parts = append(parts, p.languagePart())
	}
	changed, err := known.update(ctx, parts, buffer)
	if changed == nil {
		return nil, err
	}
	return struct {
		Parts []partJSON `json:"parts"`
	}{changed}, err
}

func (p *openPage) partsOf(v classroom.View) []part {
	shown := withoutEndedRehearsal(v)
	switch p.role {
	case classroom.TeacherRole:
		return append(p.teacherParts(shown), blank("round", p.latestRoundOf(v)))
	case classroom.ProjectorRole:
		return p.projectorParts(shown)
	}
	return p.studentParts(shown)
}

// withoutEndedRehearsal leaves out the last round of a rehearsal that has been turned off, so that the real class
// begins on clean pages.
func withoutEndedRehearsal(v classroom.View) classroom.View {
	if v.Round == nil || !v.Round.Rehearsal || v.Rehearsing {
		return v
	}
	between := func(p classroom.Student) classroom.Student {
		p.Match, p.Grade, p.Late, p.Answered = nil, nil, false, false
		return p
	}
	v.Round, v.Students = nil, slices.Clone(v.Students)
	for i, student := range v.Students {
		v.Students[i] = between(student)
	}
	if v.Me != nil {
		v.Me = new(between(*v.Me))
	}
	return v
}

// messageJSON is what a page says: a teacher's command, a student's answer or undo, or with none a sign of life.
type messageJSON struct {
	Command *classroom.Command `json:"command"`
	Send    *answerJSON        `json:"send"`
	Undo    *struct {
		Match string    `json:"match"`
		Ply   games.Int `json:"ply"`
	} `json:"undo"`
}

func (p *openPage) answer(message []byte) any {
	return p.Sockets.Answer(p.request, 0, p.handle(message))
}

func (p *openPage) handle(message []byte) error {
	var m messageJSON
	if err := json.Unmarshal(message, &m); err != nil {
		return request.Unreadable(err)
	}
	switch ctx := p.request.Context(); {
	case m.Command != nil && p.role == classroom.TeacherRole:
		return p.room.Command(ctx, p.caller(p.request, p.viewer), *m.Command)
	case m.Command != nil:
		return refusal.New(refusal.Forbidden, messages.Get("refused.not-teacher"))
	case m.Send != nil:
		return p.room.Answer(ctx, p.viewer, request.Narrow(m.Send.Round), request.Narrow(m.Send.Ply), m.Send.Answer)
	case m.Undo != nil:
		own, err := p.Host.Get(ctx, m.Undo.Match, p.viewer)
		if err != nil || own.Next() != "" { // it may have come twice
			return err
		}
		if own.Now(p.viewer).Over() {
			return refusal.New(refusal.Stale, messages.Get("refused.over"))
		}
		_, err = p.Host.Branch(ctx, own.ID(), p.viewer, p.viewer, request.Narrow(m.Undo.Ply))
		return err
	}
	return nil
}

func (s *server) poll(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	p, err := s.open(r, room)
	if err != nil {
		return err
	}
	room.Heard(p.viewer)
	return live.Poll(w, r, p.answer, func(known *map[string]any) (any, error) {
		if *known == nil {
			*known = map[string]any{}
		}
		return p.news(sentParts{*known, digest}, new(bytes.Buffer))
	})
}

func (s *server) socket(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	p, err := s.open(r, room)
	if err != nil {
		return err
	}
	watcher, err := room.Watch(r.Context(), p.viewer, p.role)
	if err != nil {
		return err
	}
	defer watcher.Close()
	return s.Sockets.Open(w, r, func(ctx context.Context, line live.Socket) error {
		if p.role != classroom.StudentRole && request.IsLocal(r.Host) {
			go p.followAddress(ctx, watcher)
		}
		err := p.feed(watcher).Run(ctx, line)
		if err == nil {
			err = p.room.May(ctx, p.viewer, p.role)
		}
		if refused, shutOut := refusal.As(err); shutOut {
			return line.Send(map[string]any{"gone": true, "code": refused.Code})
		}
		return err
	})
}

// feed follows the class for the page.
func (p *openPage) feed(watcher *classroom.Watcher) live.Feed[struct{}] {
	feed, known := live.Feed[struct{}]{Changes: watcher.Changed, Ended: watcher.Closed}, sentParts{versions: map[string]any{}}
	if p.role != classroom.StudentRole {
		feed.Rest = staffEvery
	}
	feed.Answer = func(message []byte) any {
		watcher.Heard()
		return p.answer(message)
	}
	feed.Push = func(_ struct{}, send func(any) error) error {
		buffer := templ.GetBuffer()
		defer templ.ReleaseBuffer(buffer)
		news, err := p.news(known, buffer)
		if news == nil {
			return err
		}
		return send(news)
	}
	return feed
}
