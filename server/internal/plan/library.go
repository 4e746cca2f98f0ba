package plan

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

const (
	// MaxPlans is the most plans that one teacher keeps.
	MaxPlans = 300
	// cachedPlans stay decoded, since a class's page asks for its plan several times a second.
	cachedPlans = 128
)

// Library keeps teachers' plans. A teacher is named by any browser of hers.
type Library struct {
	store   *store.Store
	games   []*games.Game
	course  []*lesson.Lesson
	decoded *lru.Cache[string, Kept]
}

// Kept is a plan in the library, at one revision. It is shared, and must not be changed.
type Kept struct {
	Plan
	ID       string
	Revision int
	Share    string // the token of the link that copies it, or ""
}

// Listing is one of a teacher's plans.
type Listing struct {
	ID                  string
	Title               text.Message
	Activities, Minutes int
	ChangedAt           time.Time
}

// NewLibrary makes a library for some games and their lessons.
func NewLibrary(s *store.Store, all []*games.Game, course []*lesson.Lesson) *Library {
	decoded, _ := lru.New[string, Kept](cachedPlans) // it refuses only a size below 1
	return &Library{s, all, course, decoded}
}

// Game finds a game by its id.
func (l *Library) Game(id string) (*games.Game, error) {
	if i := slices.IndexFunc(l.games, func(g *games.Game) bool { return g.ID == id }); i >= 0 {
		return l.games[i], nil
	}
	return nil, messages.Err("no-game", "typed", plain.Quote(id))
}

// Lesson finds a game's lesson, or returns nil.
func (l *Library) Lesson(game string) *lesson.Lesson {
	if i := slices.IndexFunc(l.course, func(l *lesson.Lesson) bool { return l.Game.ID == game }); i >= 0 {
		return l.course[i]
	}
	return nil
}

// Step finds a step of a game's lesson, or returns nil.
func (l *Library) Step(game, id string) *lesson.Step {
	if found := l.Lesson(game); found != nil {
		return found.Step(id)
	}
	return nil
}

// ErrNoSuchPlan is also the answer about somebody else's plan.
var ErrNoSuchPlan = refusal.New(refusal.NotFound, messages.Get("missing"))

func missing(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return ErrNoSuchPlan
	}
	return err
}

// List gives a teacher's plans, the last changed first.
func (l *Library) List(ctx context.Context, teacher match.Viewer) (all []Listing, _ error) {
	rows, err := l.store.PlansOf(ctx, teacher.Key())
	for _, row := range rows {
		all = append(all, Listing{row.ID, Plan{Title: row.Title}.TitleText(), row.Activities, row.Minutes, time.UnixMilli(row.ChangedAt)})
	}
	return all, err
}

// Add gives a teacher a plan, and returns its id.
func (l *Library) Add(ctx context.Context, teacher match.Viewer, p Plan) (string, error) {
	return l.add(ctx, teacher, p, false)
}

func (l *Library) add(ctx context.Context, teacher match.Viewer, p Plan, improvised bool) (string, error) {
	others, err := l.store.PlansOf(ctx, teacher.Key())
	if err != nil {
		return "", err
	}
	if len(others) >= MaxPlans {
		return "", refusal.New(refusal.Forbidden, messages.Get("too-many-plans", "most", MaxPlans))
	}
	row := store.Plan{ID: match.NewID(), Improvised: improvised}
	if err := l.encode(p, &row); err != nil {
		return "", err
	}
	return row.ID, l.store.AddPlan(ctx, teacher.Key(), match.NewID(), row)
}

// Improvised is the id of the plan that collects what a teacher makes during her classes. It makes one if need be.
func (l *Library) Improvised(ctx context.Context, teacher match.Viewer) (string, error) {
	rows, err := l.store.PlansOf(ctx, teacher.Key())
	if err != nil {
		return "", err
	}
	if i := slices.IndexFunc(rows, func(p store.Plan) bool { return p.Improvised && p.Activities < MaxActivities }); i >= 0 {
		return rows[i].ID, nil
	}
	return l.add(ctx, teacher, Plan{Title: messages.Say(ctx, "improvised")}, true)
}

// encode puts a plan into the next revision of its row.
func (l *Library) encode(p Plan, row *store.Plan) error {
	content, err := l.File(p)
	row.File, row.Title, row.Activities, row.Minutes = string(content), p.Title, len(p.Activities), p.Minutes()
	row.Revision, row.ChangedAt = row.Revision+1, time.Now().UnixMilli()
	return err
}

func decode(row store.Plan) (Kept, error) {
	var f file[Activity]
	if err := json.Unmarshal([]byte(row.File), &f); err != nil {
		return Kept{}, fmt.Errorf("stored plan %s: %w", row.ID, err)
	}
	return Kept{Plan{f.Title, f.Activities}, row.ID, row.Revision, row.Share}, nil
}

// Open reads one of a teacher's plans.
func (l *Library) Open(ctx context.Context, teacher match.Viewer, id string) (Kept, error) {
	if err := l.store.OwnsPlan(ctx, teacher.Key(), id); err != nil {
		return Kept{}, missing(err)
	}
	return l.Peek(ctx, id)
}

// Peek reads anybody's plan. It is for a class in which that plan's teacher has opened it.
func (l *Library) Peek(ctx context.Context, id string) (Kept, error) {
	revision, share, err := l.store.PlanRevision(ctx, id)
	if err != nil {
		return Kept{}, missing(err)
	}
	if kept, ok := l.decoded.Get(id); ok && kept.Revision == revision && kept.Share == share {
		return kept, nil
	}
	row, err := l.store.LoadPlan(ctx, id)
	if err != nil {
		return Kept{}, missing(err)
	}
	kept, err := decode(row)
	if err == nil {
		l.decoded.Add(id, kept)
	}
	return kept, err
}

// Window is an open page of the editor. The zero value is an edit that rests on nothing that it has seen.
type Window struct {
	ID       string
	Revision int // of the plan, as the page last heard of it
}

// Edit changes one of a teacher's plans. It refuses a window that has not seen another's change, which it would undo.
// A window's own changes never stand in its way, so it can send one again after the answer was lost.
func (l *Library) Edit(ctx context.Context, teacher match.Viewer, id string, from Window, change func(*Plan) error) (Kept, error) {
	if err := l.store.OwnsPlan(ctx, teacher.Key(), id); err != nil {
		return Kept{}, missing(err)
	}
	for {
		row, err := l.store.LoadPlan(ctx, id)
		if err != nil {
			return Kept{}, missing(err)
		}
		if from.ID != "" && from.Revision != row.Revision && from.ID != row.Editor {
			return Kept{}, refusal.New(refusal.Stale, messages.Get("changed-elsewhere"))
		}
		kept, err := decode(row)
		if err == nil {
			err = change(&kept.Plan)
		}
		before := row.File
		if err == nil {
			err = l.encode(kept.Plan, &row)
		}
		if err != nil || row.File == before {
			return kept, err
		}
		row.Editor, kept.Revision = from.ID, row.Revision
		if err := l.store.SavePlan(ctx, row); !errors.Is(err, store.ErrConflict) {
			return kept, err
		}
	}
}

// Delete deletes one of a teacher's plans. Classes keep the work that was set from it.
func (l *Library) Delete(ctx context.Context, teacher match.Viewer, id string) error {
	if err := l.store.OwnsPlan(ctx, teacher.Key(), id); err != nil {
		return missing(err)
	}
	l.decoded.Remove(id)
	return l.store.DeletePlan(ctx, id)
}

// Share gives a plan a link that copies it, unless it has one, or takes its link away.
func (l *Library) Share(ctx context.Context, teacher match.Viewer, id string, on bool) error {
	kept, err := l.Open(ctx, teacher, id)
	if err != nil || on == (kept.Share != "") {
		return err
	}
	token := ""
	if on {
		token = match.NewID()
	}
	return l.store.SharePlan(ctx, id, token)
}

// Shared is the plan that a link copies, as it stands now.
func (l *Library) Shared(ctx context.Context, token string) (Plan, error) {
	id, err := l.store.SharedPlan(ctx, token)
	if errors.Is(err, store.ErrNotFound) {
		return Plan{}, refusal.New(refusal.NotFound, messages.Get("not-shared"))
	}
	if err != nil {
		return Plan{}, err
	}
	kept, err := l.Peek(ctx, id)
	return kept.Plan, err
}
