package store

// teacherOf is SQL for the id of the teacher whose browser has the hash $1.
const teacherOf = `(SELECT teacher FROM teacher_keys WHERE hash = $1 AND NOT is_link)`

// teacherKey adds a key, unless it is some teacher's already.
func (w *writing) teacherKey(hash, teacher string, isLink bool) {
	w.exec(`INSERT INTO teacher_keys (hash, teacher, is_link) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, hash, teacher, isLink)
}
