package store

import (
	"context"
	"time"
)

// TeacherKey is the hash of one of a teacher's browsers, or of one of her private links.
type TeacherKey struct {
	Hash, Teacher string
	IsLink        bool
}

const (
	// teacherOf is SQL for the id of the teacher whose browser has the hash $1.
	teacherOf = `(SELECT teacher FROM teacher_keys WHERE hash = $1 AND NOT is_link)`
	// holdersOf is SQL for all that stands for that teacher in a class: that browser, her others, and her id.
	holdersOf = `(SELECT CAST($1 AS TEXT) UNION SELECT hash FROM teacher_keys WHERE teacher = ` + teacherOf + `
		UNION SELECT teacher FROM teacher_keys WHERE hash = $1 AND NOT is_link)`
)

// TeacherKeys lists all the keys of the teacher who has a browser, or a link. There are none for a stranger.
func (s *Store) TeacherKeys(ctx context.Context, hash string, isLink bool) ([]TeacherKey, error) {
	return list(ctx, s.readers, func(k *TeacherKey) []any { return []any{&k.Hash, &k.Teacher, &k.IsLink} },
		`SELECT hash, teacher, is_link FROM teacher_keys WHERE teacher = (SELECT teacher FROM teacher_keys WHERE hash = $1 AND is_link = $2)`, hash, isLink)
}

// AddTeacherKey adds a key, unless it is some teacher's already.
func (s *Store) AddTeacherKey(ctx context.Context, key TeacherKey) error {
	return s.write(ctx, func(w *writing) { w.teacherKey(key) })
}

func (w *writing) teacherKey(key TeacherKey) {
	w.exec(`INSERT INTO teacher_keys (hash, teacher, is_link) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, key.Hash, key.Teacher, key.IsLink)
}

// DeleteTeacherKey deletes one key.
func (s *Store) DeleteTeacherKey(ctx context.Context, hash string) error {
	return s.write(ctx, func(w *writing) { w.exec(`DELETE FROM teacher_keys WHERE hash = $1`, hash) })
}

// MoveTeacher gives a browser, and its teacher's plans, to a teacher with another id. The other keys of the old one go.
func (s *Store) MoveTeacher(ctx context.Context, browser, to string) error {
	return s.write(ctx, func(w *writing) {
		w.exec(`UPDATE plans SET teacher = $2 WHERE teacher = `+teacherOf, browser, to)
		w.exec(`DELETE FROM teacher_keys WHERE teacher = `+teacherOf, browser)
		w.teacherKey(TeacherKey{browser, to, false})
	})
}

// TaughtClass is a class on its teacher's page.
type TaughtClass struct {
	ClassUse
	Students int
	Shared   bool // somebody else teaches it too
}

// ClassesOf lists the classes of a browser's teacher, the last used first.
func (s *Store) ClassesOf(ctx context.Context, browser string) ([]TaughtClass, error) {
	return list(ctx, s.readers, func(c *TaughtClass) []any { return append(classUseFields(&c.ClassUse), &c.Students, &c.Shared) },
		`SELECT id, code, name, active_at, noticed_at,
			(SELECT count(*) FROM students WHERE class_id = classes.id AND holder <> ''),
			EXISTS (SELECT 1 FROM teachers WHERE class_id = classes.id AND hash NOT IN `+holdersOf+`)
		FROM classes WHERE id IN (SELECT class_id FROM teachers WHERE hash IN `+holdersOf+`) ORDER BY active_at DESC`, browser)
}

// ownsAnything is SQL for whether the teacher of a row of teacher_keys has a plan or a class.
const ownsAnything = `(EXISTS (SELECT 1 FROM plans WHERE plans.teacher = teacher_keys.teacher)
	OR EXISTS (SELECT 1 FROM teachers WHERE teachers.hash = teacher_keys.teacher)
	OR EXISTS (SELECT 1 FROM teacher_keys own JOIN teachers ON teachers.hash = own.hash WHERE own.teacher = teacher_keys.teacher))`

// pruneTeachers notes which teachers own nothing, and deletes the keys of those who have owned nothing, and got no new key,
// since a time. So a link that she has kept outlives the summer in which she clears out her classes.
func (s *Store) pruneTeachers(ctx context.Context, since int64) error {
	return s.commit(ctx, func(w *writing) {
		w.exec(`UPDATE teacher_keys SET empty_since = 0 WHERE empty_since > 0 AND ` + ownsAnything)
		w.exec(`UPDATE teacher_keys SET empty_since = $1 WHERE empty_since = 0 AND NOT `+ownsAnything, time.Now().UnixMilli())
		w.exec(`DELETE FROM teacher_keys WHERE teacher IN
			(SELECT teacher FROM teacher_keys GROUP BY teacher HAVING MIN(empty_since) > 0 AND MAX(empty_since) < $1)`, since)
	})
}
