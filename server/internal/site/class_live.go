package site

import (
	"context"
	"encoding/json"
	"errors"
	"hash/fnv"
	"net/http"
	"strconv"
	"time"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"tiltyard/games"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/remote"
)

// staffEvery is the least time between two pushes to a teacher or a projector, which the whole class's moves wake.
const staffEvery = 150 * time.Millisecond

// part is a piece of a class's page that is sent whenever it has changed.
type part struct {
	id string
	// version changes whenever the part does, and so saves drawing it to find out. Without one, it is drawn.
	version string
	draw    func() (templ.Component, any)
}

// drawn is a part that is cheap enough to draw each time.
func drawn(id string, html templ.Component) part {
	return part{id: id, draw: func() (templ.Component, any) { return html, nil }}
}

// partJSON is a part as web/class/live.js takes it.
type partJSON struct {
	ID   string `json:"id"`
	HTML string `json:"html"`
	Data any    `json:"data,omitempty"`
}

// classPage is one open page of a class.
type classPage struct {
	*Site
	request *http.Request
	room    *classroom.Room
	role    classroom.Role
	viewer  match.Viewer
	reach   reach
}

func (s *Site) classPageOf(r *http.Request, room *classroom.Room) (*classPage, error) {
	p := &classPage{Site: s, request: r, room: room, role: classroom.Role(chi.URLParam(r, "role")), viewer: visitor(r)}
	if p.role != classroom.Student {
		p.reach = s.reachOf(r)
	}
	return p, room.May(r.Context(), p.viewer, p.role)
}

func digest(text string) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text)) // it never fails
	return strconv.FormatUint(hash.Sum64(), 36)
}

// news is the parts that differ from the known ones, which it replaces. It is nil if there are none.
func (p *classPage) news(known *map[string]string) (any, error) {
	ctx := p.request.Context()
	v, err := p.room.View(ctx, p.viewer, p.role)
	if err != nil {
		return nil, err
	}
	var changed []partJSON
	parts := p.partsOf(v)
	versions := make(map[string]string, len(parts))
	for _, part := range parts {
		if versions[part.id] = digest(part.version); part.version != "" && versions[part.id] == (*known)[part.id] {
			continue
		}
		component, data := part.draw()
		html, err := render(ctx, component)
		if err != nil {
			return nil, err
		}
		if part.version == "" {
			versions[part.id] = digest(html)
		}
		if versions[part.id] != (*known)[part.id] {
			changed = append(changed, partJSON{part.id, html, data})
		}
	}
	if *known = versions; changed == nil {
		return nil, nil
	}
	return map[string]any{"parts": changed}, nil
}

func (p *classPage) partsOf(v classroom.View) []part {
	switch p.role {
	case classroom.Teacher:
		return p.teacherParts(v)
	case classroom.Projector:
		return p.projectorParts(v)
	}
	return p.studentParts(v)
}

// classMessageJSON is what a page says: a teacher's command, a student's answer or undo, or with none a sign of life.
type classMessageJSON struct {
	Command *classroom.Command `json:"command"`
	Send    *classAnswerJSON   `json:"send"`
	Undo    *struct {
		Match string    `json:"match"`
		Ply   games.Int `json:"ply"`
	} `json:"undo"`
}

func (p *classPage) answer(message []byte) any {
	if err := p.obey(message); err != nil {
		return answerJSON{Answer: true, Refusal: sentence(p.explain(p.request, err).Message)}
	}
	return answerJSON{Answer: true}
}

func (p *classPage) obey(text []byte) error {
	var m classMessageJSON
	if err := json.Unmarshal(text, &m); err != nil {
		return unreadable(err)
	}
	switch ctx := p.request.Context(); {
	case m.Command != nil && p.role == classroom.Teacher:
		return p.room.Command(ctx, p.caller(p.request, p.viewer), *m.Command)
	case m.Command != nil:
		return match.Refuse(match.Forbidden, "only the teacher's page gives commands")
	case m.Send != nil:
		return p.room.Answer(ctx, p.viewer, narrow(m.Send.Round), narrow(m.Send.Ply), m.Send.Answer)
	case m.Undo != nil:
		own, err := p.host.Get(ctx, m.Undo.Match, p.viewer)
		if err != nil || own.Next() != "" { // it may have come twice
			return err
		}
		if own.Now(p.viewer).Over() {
			return match.Refuse(match.Stale, "the game is over")
		}
		_, err = p.host.Branch(ctx, own.ID(), p.viewer, p.viewer, narrow(m.Undo.Ply))
		return err
	}
	return nil
}

func (s *Site) classPoll(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	p, err := s.classPageOf(r, room)
	if err != nil {
		return err
	}
	room.Heard(p.viewer)
	return servePoll(w, r, p.answer, p.news)
}

func (s *Site) classSocket(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	p, err := s.classPageOf(r, room)
	if err != nil {
		return err
	}
	watcher, err := room.Watch(r.Context(), p.viewer, p.role)
	if err != nil {
		return err
	}
	defer watcher.Close()
	return s.openSocket(w, r, func(ctx context.Context, line socket) error {
		err := p.converse(ctx, line, watcher)
		if _, shutOut := errors.AsType[*match.Refusal](err); shutOut {
			return line.Send(map[string]bool{"gone": true})
		}
		return err
	})
}

func (p *classPage) converse(ctx context.Context, line socket, watcher *classroom.Watcher) error {
	var known map[string]string
	var rested <-chan time.Time
	for changed := watcher.Changed; ; {
		var reply any
		var err error
		select {
		case <-changed:
			if reply, err = p.news(&known); p.role != classroom.Student {
				changed, rested = nil, time.After(staffEvery)
			}
		case <-rested:
			changed = watcher.Changed
		case message := <-line.messages:
			watcher.Heard()
			reply = p.answer(message)
		case <-watcher.Closed:
			return p.room.May(ctx, p.viewer, p.role)
		case <-ctx.Done():
			return context.Cause(ctx)
		}
		if err == nil && reply != nil {
			err = line.Send(reply)
		}
		if err != nil {
			return err
		}
	}
}

// classBot plays the bot on a student's page against the round's seeds.
func (s *Site) classBot(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if err := room.May(r.Context(), visitor(r), classroom.Student); err != nil {
		return err
	}
	round, _ := strconv.Atoi(r.URL.Query().Get("round")) // no round has the number 0
	return s.botSocket(w, r, func(ctx context.Context, line remote.Line) (any, error) {
		return true, room.PlayBot(ctx, visitor(r), round, line, func(result remote.Result) error {
			report := map[string]string{"fault": string(result.Fault)}
			if result.Reason != "" {
				report["reason"] = sentence(result.Reason)
			}
			return line.Send(map[string]any{"result": report})
		})
	})
}
