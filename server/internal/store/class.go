package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
)

// Class is a class as it is stored. The schema in migrations/ says what each field holds.
type Class struct {
	ID, Code        string
	Name, Language  string
	Revision        int
	Settings        string
	ActiveAt, DueAt int64
	Teachers        []string // the hashes of their keys
	Keys            []Key
	Students        []Student // in the order of their ids
	Work
}

// Same reports whether another revision of a class has the same contents.
func (c *Class) Same(other *Class) bool {
	return c.Name == other.Name && c.Language == other.Language && c.Settings == other.Settings &&
		sameRows(c.Teachers, other.Teachers) && sameRows(c.Keys, other.Keys) && sameRows(c.Students, other.Students) && c.equal(other.Work)
}

// Key is the hash of a projector's token, a link, an address or a former student's token. Its role says which.
type Key struct{ Hash, Role string }

// Student is one seat in a class.
type Student struct {
	ID                 int
	Name, Holder, Pass string
	JoinedIn           int
	BotRun, NextBotRun string
	Card, Devices      string
	Points             int
	Answered, Ranked   bool
}

// ClassID finds a class by its code.
func (s *Store) ClassID(ctx context.Context, code string) (string, error) {
	return only(list(ctx, s.readers, itself[string], `SELECT id FROM classes WHERE code = $1`, code))
}

// ClassRevision is a class's current revision.
func (s *Store) ClassRevision(ctx context.Context, id string) (int, error) {
	return only(list(ctx, s.readers, itself[int], `SELECT revision FROM classes WHERE id = $1`, id))
}

// ClassUse says when a class was last used, and when a server last found it idle.
type ClassUse struct {
	ID, Code, Name      string
	ActiveAt, NoticedAt int64
}

func classUseFields(u *ClassUse) []any {
	return []any{&u.ID, &u.Code, &u.Name, &u.ActiveAt, &u.NoticedAt}
}

// DueClasses lists the classes in which something was to be done by a time.
func (s *Store) DueClasses(ctx context.Context, by int64) ([]string, error) {
	return list(ctx, s.readers, itself[string], `SELECT id FROM classes WHERE due_at > 0 AND due_at <= $1`, by)
}

// IdleClasses lists the classes that have not been used since a time.
func (s *Store) IdleClasses(ctx context.Context, since int64) ([]ClassUse, error) {
	return list(ctx, s.readers, classUseFields, `SELECT id, code, name, active_at, noticed_at FROM classes WHERE active_at < $1`, since)
}

// NoticeIdle records when a class was found idle. It returns ErrConflict if the class is no longer as it was listed.
func (s *Store) NoticeIdle(ctx context.Context, class ClassUse, now int64) error {
	return s.commit(ctx, func(w *writing) {
		w.claim(`UPDATE classes SET noticed_at = $4 WHERE id = $1 AND active_at = $2 AND noticed_at = $3`,
			class.ID, class.ActiveAt, class.NoticedAt, now)
	})
}

// LoadClass reads a class, but for its matches and the attempts that [Work] leaves out.
func (s *Store) LoadClass(ctx context.Context, id string) (c Class, err error) {
	err = transact(ctx, s.readers, func(tx *sql.Tx) error {
		c, err = only(list(ctx, tx, func(c *Class) []any {
			return []any{&c.ID, &c.Code, &c.Name, &c.Language, &c.Revision, &c.Settings, &c.ActiveAt, &c.DueAt}
		}, `SELECT id, code, name, language, revision, settings, active_at, due_at FROM classes WHERE id = $1`, id))
		if err != nil {
			return err
		}
		c.Teachers, err = list(ctx, tx, itself[string], `SELECT hash FROM teachers WHERE class_id = $1`, id)
		if err != nil {
			return err
		}
		c.Keys, err = list(ctx, tx, func(k *Key) []any { return []any{&k.Hash, &k.Role} },
			`SELECT hash, role FROM class_keys WHERE class_id = $1`, id)
		if err != nil {
			return err
		}
		c.Students, err = list(ctx, tx, func(s *Student) []any {
			return []any{&s.ID, &s.Name, &s.Holder, &s.Pass, &s.JoinedIn, &s.BotRun, &s.NextBotRun, &s.Card, &s.Devices, &s.Points, &s.Answered, &s.Ranked}
		}, `SELECT id, name, holder, pass, joined_in, bot_run, next_bot_run, card, devices, points, answered, ranked
			FROM students WHERE class_id = $1 ORDER BY id`, id)
		if err != nil {
			return err
		}
		c.Work, err = loadWork(ctx, tx, id)
		return err
	})
	return c, err
}

// SaveClass takes a class from one revision to the next; before is nil for a new one. It returns ErrConflict if the
// class is no longer at before, or if a new one's code is taken.
func (s *Store) SaveClass(ctx context.Context, before, c *Class) error {
	err := s.write(ctx, func(w *writing) { w.class(before, c) })
	if err == nil {
		s.announce(Classes, c.ID)
	}
	return err
}

func (w *writing) class(before, c *Class) {
	if before == nil {
		before = &Class{}
		w.claim(`INSERT INTO classes (id, code, name, language, revision, settings, active_at, due_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
			ON CONFLICT DO NOTHING`, c.ID, c.Code, c.Name, c.Language, c.Revision, c.Settings, c.ActiveAt, c.DueAt)
	} else {
		w.claim(`UPDATE classes SET revision = $3, name = $4, language = $5, settings = $6, active_at = $7, due_at = $8 WHERE id = $1 AND revision = $2`,
			c.ID, before.Revision, c.Revision, c.Name, c.Language, c.Settings, c.ActiveAt, c.DueAt)
	}
	for _, hash := range without(before.Teachers, c.Teachers) {
		w.exec(`DELETE FROM teachers WHERE class_id = $1 AND hash = $2`, c.ID, hash)
	}
	for _, hash := range without(c.Teachers, before.Teachers) {
		w.exec(`INSERT INTO teachers (class_id, hash) VALUES ($1, $2)`, c.ID, hash)
	}
	for _, key := range without(before.Keys, c.Keys) {
		w.exec(`DELETE FROM class_keys WHERE class_id = $1 AND hash = $2 AND role = $3`, c.ID, key.Hash, key.Role)
	}
	for _, key := range without(c.Keys, before.Keys) {
		w.exec(`INSERT INTO class_keys (class_id, hash, role) VALUES ($1, $2, $3)`, c.ID, key.Hash, key.Role)
	}
	for _, s := range without(before.Students, c.Students) {
		w.exec(`DELETE FROM students WHERE class_id = $1 AND id = $2`, c.ID, s.ID)
	}
	for _, s := range without(c.Students, before.Students) {
		w.exec(`INSERT INTO students (class_id, id, name, holder, pass, joined_in, bot_run, next_bot_run, card, devices, points, answered, ranked)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)`,
			c.ID, s.ID, s.Name, s.Holder, s.Pass, s.JoinedIn, s.BotRun, s.NextBotRun, s.Card, s.Devices, s.Points, s.Answered, s.Ranked)
	}
	w.work(c.ID, before.Work, c.Work)
}

// sameRows is quick for the lists that two revisions share, as they do the attempts at all earlier activities.
func sameRows[T comparable](rows, others []T) bool {
	return len(rows) == len(others) && (len(rows) == 0 || &rows[0] == &others[0] || slices.Equal(rows, others))
}

// without lists the rows that others lacks. Nearly all are at the same index in both, which is looked at first.
func without[T comparable](rows, others []T) (rest []T) {
	if sameRows(rows, others) {
		return nil
	}
	for i, row := range rows {
		if (i >= len(others) || others[i] != row) && !slices.Contains(others, row) {
			rest = append(rest, row)
		}
	}
	return rest
}

// DeleteClass deletes a class with its students, work and matches, and the deals that nothing else was played on.
func (s *Store) DeleteClass(ctx context.Context, id string) error {
	err := transact(ctx, s.writer, func(tx *sql.Tx) error {
		deals, err := list(ctx, tx, itself[string], `SELECT DISTINCT deal_id FROM matches WHERE class_id = $1`, id)
		w := &writing{ctx: ctx, tx: tx, err: err}
		w.exec(`DELETE FROM classes WHERE id = $1`, id)
		for _, deal := range deals {
			w.dropDeal(deal)
		}
		return w.err
	})
	if err != nil {
		return err
	}
	if s.announce(Classes, id); s.Shared() {
		return nil
	}
	ctx = context.WithoutCancel(ctx)
	return errors.Join(s.rewriteTyped(ctx), s.emptyLog(ctx))
}

// Attend records whom a node has heard from in a class, which keeps the class from going idle.
func (s *Store) Attend(ctx context.Context, id, node string, now int64, students string) error {
	err := s.commit(ctx, func(w *writing) {
		w.touch(id, now)
		w.exec(`INSERT INTO attendance (class_id, node, taken_at, students) VALUES ($1, $2, $3, $4)
			ON CONFLICT (class_id, node) DO UPDATE SET taken_at = $3, students = $4`, id, node, now, students)
	})
	if errors.Is(err, ErrConflict) { // the class has been deleted
		return nil
	}
	return err
}

// Attendance lists what the other nodes have recorded since a time.
func (s *Store) Attendance(ctx context.Context, id, node string, since int64) ([]string, error) {
	return list(ctx, s.readers, itself[string],
		`SELECT students FROM attendance WHERE class_id = $1 AND node <> $2 AND taken_at >= $3`, id, node, since)
}
