package classroom

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// As homework, bots are a contest with a table. This file sets one and shows it, and homework_bots_entry.go plays it.

const (
	// UsualEntries is how often each student may enter a bot, unless their teacher chooses another number.
	// Without a limit, the same bot could be entered until it was lucky.
	UsualEntries = 5
	// MaxEntries is the most entries that a teacher may allow.
	MaxEntries = 20
	// LevelScore is what a bot scores that is as good as the strategy.
	LevelScore = fullMarks / 2

	maxEntrySeeds = 100
)

// entrySeeds is how many seeds an entry usually has. A win or a loss says less than a score does, so it takes more of
// those to even out luck. BenchmarkLuckOfEntries measures what is left.
func entrySeeds(game *games.Game) int {
	if game.Points && len(game.Seats) == 1 {
		return 20
	}
	return 50
}

var (
	errOnePosition = refusal.New(refusal.Invalid, messages.Get("homework.bots.one-position"))
	errBotsOnly    = refusal.New(refusal.Invalid, messages.Get("homework.bots.no-answers"))
)

// botsOf is the activity of material that asks for a bot.
func (s *School) botsOf(m Material) (Activity, error) {
	game, err := s.host.Game(m.Game)
	if err != nil {
		return Activity{}, err
	}
	if m.Plan != "" || m.Lesson || m.Puzzles != 0 {
		return Activity{}, refusal.New(refusal.Invalid, messages.Get("homework.bots.alone"))
	}
	if presets := DealtPresets(game); m.Preset == "" && len(presets) > 0 {
		m.Preset = presets[0].ID
	}
	return Activity{start: Command{Kind: lesson.BotsActivity, Game: m.Game, Preset: m.Preset, Params: m.Params, Against: m.Against}}, nil
}

var dealtPresets sync.Map // by *games.Game, since a deal may take a search or a painting

// DealtPreset is one that can be homework for bots.
type DealtPreset struct {
	games.Preset
	EditorOnly bool // the contest's protocol cannot express it, so no program can be submitted
}

// DealtPresets lists those of a game, beginning with any that programs can play.
func DealtPresets(game *games.Game) []DealtPreset {
	if known, ok := dealtPresets.Load(game); ok {
		return known.([]DealtPreset)
	}
	var forAll, editorOnly []DealtPreset
	for _, preset := range game.Presets {
		switch params, err := game.Params([]byte(preset.Params)); {
		case err != nil || !dealt(game, params):
		case game.TakesPrograms(params):
			forAll = append(forAll, DealtPreset{preset, false})
		default:
			editorOnly = append(editorOnly, DealtPreset{preset, true})
		}
	}
	presets := slices.Concat(forAll, editorOnly)
	dealtPresets.Store(game, presets)
	return presets
}

// dealt reports whether seeds give different games. If they do not, a bot could be taught the one game by heart.
func dealt(game *games.Game, params games.Params) bool {
	if game.Chance {
		return true
	}
	var first games.View
	const tries = 20
	for seed := range uint64(tries) {
		switch position, err := game.Start(params, games.Deal{Seed: seed}); {
		case err != nil:
			return false
		case seed == 0:
			first = position.Reveal()
		case !plan.SameView(first, position.Reveal()):
			return true
		}
	}
	return false
}

// openEntries names the strategy also in a game for one, where it plays beside the bot.
func (bots) openEntries(d *draft, m Material) error {
	if m.Seeds < 0 || m.Seeds > maxEntrySeeds {
		return refusal.New(refusal.Invalid, messages.Get("bots.seeds", "count", maxEntrySeeds))
	}
	if m.Entries < 0 || m.Entries > MaxEntries {
		return refusal.New(refusal.Invalid, messages.Get("homework.bots.entries", "most", MaxEntries))
	}
	strategy, err := d.game.Player(cmp.Or(d.cmd.Against, d.game.Opponent))
	if err != nil {
		return refusal.Wrap(refusal.Invalid, err)
	}
	if params, err := d.params(); err != nil || !dealt(d.game, params) {
		return cmp.Or[error](err, errOnePosition)
	}
	d.Against, d.Seeds, d.Entries = strategy.Name(), cmp.Or(int(m.Seeds), entrySeeds(d.game)), int(cmp.Or(m.Entries, UsualEntries))
	return nil
}

// pose gives no position, since every one is secret until a bot plays it.
func (bots) pose(e *exercise) (err error) {
	e.step = &lesson.Step{Kind: lesson.Play, NoBoard: true}
	if e.step.Board.Params, err = e.game.Params(e.Params); err != nil {
		return err
	}
	return e.step.Deal(e.game)
}

func (bots) take(context.Context, *exercise, string) error { return errBotsOnly }

// BotWork is the entries that a student has made.
type BotWork struct {
	Entries []BotEntry // the last is the one that counts
	Games   int        // in each
	Left    int        // entries that are not begun
	Next    int        // the entry that can be played now, from 1; or 0
}

// BotEntry is one of them.
type BotEntry struct {
	Begun  time.Time
	Played int // games
	Score  float64
}

func (bots) present(e *exercise, v *Exercise) error {
	record, err := readEntries(e.attempt)
	work := &BotWork{Games: e.gamesPerEntry(e.game), Left: e.Entries - len(record.Entries)}
	for _, entry := range record.Entries {
		work.Entries = append(work.Entries, BotEntry{time.UnixMilli(entry.Begun).In(zoneOf(e.Assignment)), len(entry.Points), entry.score(work.Games)})
	}
	if next := record.next(work.Games); next <= e.Entries && takesEntries(e.Assignment) == nil {
		work.Next = next
	}
	v.Bots = work
	return err
}

// BotTable is how the students' latest entries compare.
type BotTable struct {
	Title       text.Message
	Game        *games.Game
	Against     string
	Games       int // in each entry
	Entries     int // that each student may make
	NamesHidden bool
	Rows        []BotRow // the best first, and of equals the earliest
}

// BotRow is a student who has made an entry.
type BotRow struct {
	Name   string // "" if the class hides it from the reader
	Own    bool
	Played int // games of their latest entry
	Score  float64

	at int64
}

// Table is the table of a task for bots. While the class hides its names, the student sees none but their own.
func (c *Copy) Table(ctx context.Context, task int) (BotTable, error) {
	if err := c.checkBots(task); err != nil {
		return BotTable{}, err
	}
	return c.room.botTable(ctx, c.room.class.Load(), c.tasks[task], c.student.ID)
}

// BotTables lists the tables in some homework, for its teacher.
func (r *Room) BotTables(ctx context.Context, teacher match.Viewer, homework int) (tables []BotTable, err error) {
	c, err := r.classFor(ctx, teacher, TeacherRole)
	if err != nil {
		return nil, err
	}
	tasks, err := c.tasksOf(homework)
	for _, task := range tasks {
		if is[contest](task) {
			table, err := r.botTable(ctx, c, task, 0)
			if err != nil {
				return nil, err
			}
			tables = append(tables, table)
		}
	}
	return tables, err
}

// botTable is for a student, or with 0 for the teacher.
func (r *Room) botTable(ctx context.Context, c *class, task *round, reader int) (BotTable, error) {
	game, err := r.school.host.Game(task.Game)
	if err != nil {
		return BotTable{}, err
	}
	attempts, err := r.school.config.Store.Attempts(ctx, r.id, task.Activity.ID, task.Activity.ID)
	if err != nil {
		return BotTable{}, err
	}
	table := BotTable{
		Title: r.school.titleOfTask(task), Game: game, Against: task.Against, Games: task.gamesPerEntry(game), Entries: task.Entries,
		NamesHidden: c.settings.HideNames,
	}
	for _, a := range attempts[0] {
		record, err := readEntries(a)
		if err != nil {
			return table, err
		}
		s := c.student(a.Student)
		if s == nil || record.Entries == nil {
			continue
		}
		row := BotRow{Own: s.ID == reader, Played: len(record.latest().Points), Score: a.Score, at: a.FinishedAt}
		if !table.NamesHidden || row.Own || reader == 0 {
			row.Name = s.Name
		}
		table.Rows = append(table.Rows, row)
	}
	slices.SortFunc(table.Rows, func(a, b BotRow) int { return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.at, b.at)) })
	return table, nil
}

// takesEntries refuses a bot once its homework is over. Unlike an answer it is not taken late, so the table is final.
func takesEntries(homework store.Assignment) error {
	switch {
	case homework.Ended:
		return errHomeworkClosed
	case pastDue(homework.Deadline, now()):
		return refusal.New(refusal.Stale, messages.Get("homework.bots.over"))
	}
	return nil
}
