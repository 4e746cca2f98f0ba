package store

import (
	"context"
	"database/sql"
)

// ArenaRun is a run as it is stored. The schema in migrations/ says what each field holds.
type ArenaRun struct {
	ID        string
	Game      string
	Rules     int
	Params    string
	Entrants  string
	Seeds     string
	BudgetNS  int64
	Playouts  int64
	Driver    string
	Owner     string
	CreatedAt int64

	Name, Note, Commit string
	Checksums          string
	Against            string
	TimeLimitNS        int64
	Inputs             string

	Goal      int
	Played    int
	Reported  int
	ThoughtMS int64
	Lease     int
	PlayedAt  int64
	GuestAt   int64
	Ended     bool
	Problem   string
}

const arenaColumns = `id, game, rules, params, entrants, seeds, budget_ns, playouts, driver, owner, created_at,
	goal, played, reported, thought_ms, lease, played_at, guest_at, ended, problem,
	name, note, git_commit, checksums, against, time_limit_ns, inputs`

func (r *ArenaRun) columns() []any {
	return []any{
		&r.ID, &r.Game, &r.Rules, &r.Params, &r.Entrants, &r.Seeds, &r.BudgetNS, &r.Playouts, &r.Driver, &r.Owner, &r.CreatedAt,
		&r.Goal, &r.Played, &r.Reported, &r.ThoughtMS, &r.Lease, &r.PlayedAt, &r.GuestAt, &r.Ended, &r.Problem,
		&r.Name, &r.Note, &r.Commit, &r.Checksums, &r.Against, &r.TimeLimitNS, &r.Inputs,
	}
}

const goingArenaRuns = `SELECT ` + arenaColumns + ` FROM arena_runs WHERE NOT ended AND driver <> 'command'`

// AddArenaRun stores a new run, if admit agrees. It is shown what [Store.GoingArenaRuns] would list at that moment.
func (s *Store) AddArenaRun(ctx context.Context, run ArenaRun, admit func(going []ArenaRun) error) error {
	return transact(ctx, s.writer, func(tx *sql.Tx) error {
		if s.Shared() { // SQLite has one writer at a time anyway
			if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, admissionLock); err != nil {
				return err
			}
		}
		going, err := list(ctx, tx, (*ArenaRun).columns, goingArenaRuns)
		if err != nil {
			return err
		}
		w := &writing{ctx: ctx, tx: tx, err: admit(going)}
		w.exec(`INSERT INTO arena_runs (`+arenaColumns+`)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20,
				$21, $22, $23, $24, $25, $26, $27)`, run.columns()...)
		return w.err
	})
}

// ArenaRun reads one run.
func (s *Store) ArenaRun(ctx context.Context, id string) (ArenaRun, error) {
	return only(list(ctx, s.readers, (*ArenaRun).columns, `SELECT `+arenaColumns+` FROM arena_runs WHERE id = $1`, id))
}

// ArenaRuns lists an owner's runs of a game, or for "" of any, the latest first. Those from the command line have the
// owner "".
func (s *Store) ArenaRuns(ctx context.Context, owner, game string, limit int) ([]ArenaRun, error) {
	return list(ctx, s.readers, (*ArenaRun).columns, `SELECT `+arenaColumns+` FROM arena_runs
		WHERE owner = $1 AND (game = $2 OR $2 = '') ORDER BY created_at DESC, id LIMIT $3`, owner, game, limit)
}

// FindArenaRun reads the latest run from the command line that has a name, or whose id starts with it if it has so many
// characters. One of the game comes before any other.
func (s *Store) FindArenaRun(ctx context.Context, game, name string, characters int) (ArenaRun, error) {
	return only(list(ctx, s.readers, (*ArenaRun).columns, `SELECT `+arenaColumns+` FROM arena_runs
		WHERE owner = '' AND $2 <> '' AND (name = $2 OR SUBSTR(id, 1, $3) = $2)
		ORDER BY game = $1 DESC, created_at DESC, id LIMIT 1`, game, name, characters))
}

// CountNamedArenaRuns counts an owner's runs of a game that have a name.
func (s *Store) CountNamedArenaRuns(ctx context.Context, owner, game string) (int, error) {
	return only(list(ctx, s.readers, itself[int], `SELECT COUNT(*) FROM arena_runs WHERE owner = $1 AND game = $2 AND name <> ''`, owner, game))
}

// GoingArenaRuns lists the runs that servers have yet to bring to an end.
func (s *Store) GoingArenaRuns(ctx context.Context) ([]ArenaRun, error) {
	return list(ctx, s.readers, (*ArenaRun).columns, goingArenaRuns)
}

// changeArenaRun makes changes, and ends the run if it has then reached its goal.
func (s *Store) changeArenaRun(ctx context.Context, id string, change func(*writing)) error {
	return transact(ctx, s.writer, func(tx *sql.Tx) error {
		w := &writing{ctx: ctx, tx: tx}
		change(w)
		w.exec(`UPDATE arena_runs SET ended = TRUE WHERE id = $1 AND played >= goal AND reported >= goal`, id)
		return w.err
	})
}

// NextArenaLease takes a run from the job with one lease and gives it to the next. It returns ErrConflict if that has
// happened already, or if the run has ended.
func (s *Store) NextArenaLease(ctx context.Context, id string, lease int, now int64) error {
	return s.changeArenaRun(ctx, id, func(w *writing) {
		w.claim(`UPDATE arena_runs SET lease = lease + 1, played_at = $3 WHERE id = $1 AND lease = $2 AND NOT ended`, id, lease, now)
	})
}

// ReopenArenaRun lets a command go on with a run under the next lease, which shuts out any command that still has it.
// It returns ErrConflict if the run has changed since it was read.
func (s *Store) ReopenArenaRun(ctx context.Context, run ArenaRun, now int64) error {
	return s.changeArenaRun(ctx, run.ID, func(w *writing) {
		w.claim(`UPDATE arena_runs SET lease = lease + 1, played_at = $4, ended = FALSE, problem = ''
			WHERE id = $1 AND lease = $2 AND played = $3`, run.ID, run.Lease, run.Played, now)
	})
}

// EndArenaRun ends a run where it stands, unless it has ended.
func (s *Store) EndArenaRun(ctx context.Context, id, problem string) error {
	return s.changeArenaRun(ctx, id, func(w *writing) {
		w.exec(`UPDATE arena_runs SET ended = TRUE, problem = $2 WHERE id = $1 AND NOT ended`, id, problem)
	})
}

// TouchArenaGuest notes that a run's guest is still there.
func (s *Store) TouchArenaGuest(ctx context.Context, id string, now int64) error {
	_, err := s.writer.ExecContext(ctx, `UPDATE arena_runs SET guest_at = $2 WHERE id = $1`, id, now)
	return err
}

// DismissArenaGuest cuts a run down to the seeds that its guest has reported.
func (s *Store) DismissArenaGuest(ctx context.Context, id string) error {
	return s.changeArenaRun(ctx, id, func(w *writing) {
		w.exec(`UPDATE arena_runs SET goal = reported WHERE id = $1 AND NOT ended`, id)
	})
}
