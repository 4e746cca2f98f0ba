package store

import "context"

// Plan is a teacher's plan as it is stored. The schema in migrations/ says what each field holds.
type Plan struct {
	ID, Editor, Share, Title, File string
	Revision, Activities, Minutes  int
	ChangedAt                      int64
	Improvised                     bool
}

const planColumns = `id, revision, editor, changed_at, share, improvised, title, activities, minutes`

func planFields(p *Plan) []any {
	return []any{&p.ID, &p.Revision, &p.Editor, &p.ChangedAt, &p.Share, &p.Improvised, &p.Title, &p.Activities, &p.Minutes}
}

// PlansOf lists the plans of a browser's teacher without their files, the last changed first.
func (s *Store) PlansOf(ctx context.Context, browser string) ([]Plan, error) {
	return list(ctx, s.readers, planFields, `SELECT `+planColumns+` FROM plans WHERE teacher = `+teacherOf+` ORDER BY changed_at DESC, id`, browser)
}

// OwnsPlan returns ErrNotFound unless a plan belongs to a browser's teacher.
func (s *Store) OwnsPlan(ctx context.Context, browser, id string) error {
	_, err := only(list(ctx, s.readers, itself[string], `SELECT id FROM plans WHERE teacher = `+teacherOf+` AND id = $2`, browser, id))
	return err
}

// PlanRevision reads all that shows whether a plan has changed.
func (s *Store) PlanRevision(ctx context.Context, id string) (revision int, share string, _ error) {
	p, err := only(list(ctx, s.readers, func(p *Plan) []any { return []any{&p.Revision, &p.Share} }, `SELECT revision, share FROM plans WHERE id = $1`, id))
	return p.Revision, p.Share, err
}

// LoadPlan reads a whole plan.
func (s *Store) LoadPlan(ctx context.Context, id string) (Plan, error) {
	return only(list(ctx, s.readers, func(p *Plan) []any { return append(planFields(p), &p.File) }, `SELECT `+planColumns+`, file FROM plans WHERE id = $1`, id))
}

// SharedPlan finds a plan by the token of its link.
func (s *Store) SharedPlan(ctx context.Context, token string) (string, error) {
	return only(list(ctx, s.readers, itself[string], `SELECT id FROM plans WHERE share = $1 AND share <> ''`, token))
}

// AddPlan gives a plan to a browser's teacher. A browser that has none becomes the teacher with the id newTeacher.
func (s *Store) AddPlan(ctx context.Context, browser, newTeacher string, p Plan) error {
	return s.write(ctx, func(w *writing) {
		w.teacherKey(TeacherKey{browser, newTeacher, false})
		w.exec(`INSERT INTO plans (teacher, `+planColumns+`, file) VALUES (`+teacherOf+`, $2, $3, '', $4, '', $5, $6, $7, $8, $9)`,
			browser, p.ID, p.Revision, p.ChangedAt, p.Improvised, p.Title, p.Activities, p.Minutes, p.File)
	})
}

// SavePlan stores a plan's next revision. It returns ErrConflict if the plan is no longer at the one before.
func (s *Store) SavePlan(ctx context.Context, p Plan) error {
	return s.write(ctx, func(w *writing) {
		w.claim(`UPDATE plans SET revision = $3, editor = $4, changed_at = $5, title = $6, activities = $7, minutes = $8, file = $9
			WHERE id = $1 AND revision = $2`, p.ID, p.Revision-1, p.Revision, p.Editor, p.ChangedAt, p.Title, p.Activities, p.Minutes, p.File)
	})
}

// SharePlan sets the token of a plan's link, or with "" takes the link away.
func (s *Store) SharePlan(ctx context.Context, id, token string) error {
	return s.write(ctx, func(w *writing) { w.exec(`UPDATE plans SET share = $2 WHERE id = $1`, id, token) })
}

// DeletePlan deletes a plan.
func (s *Store) DeletePlan(ctx context.Context, id string) error {
	return s.write(ctx, func(w *writing) { w.exec(`DELETE FROM plans WHERE id = $1`, id) })
}

// pruneBlankPlans deletes the plans that have had no title and no activity since a time, unless a link leads to them.
func (s *Store) pruneBlankPlans(ctx context.Context, since int64) error {
	const blank = `title = '' AND activities = 0 AND share = '' AND changed_at < $1`
	return s.inBatches(ctx, `SELECT id FROM plans WHERE `+blank, since, func(w *writing, id string) {
		w.exec(`DELETE FROM plans WHERE id = $2 AND `+blank, since, id)
	})
}
