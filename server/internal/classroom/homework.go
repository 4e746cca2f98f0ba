package classroom

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

const (
	// MaxPuzzles is the most puzzles that are set at once.
	MaxPuzzles = 50
	// MaxTitle is the most characters in the title of homework.
	MaxTitle = 100
)

var errNoSuchHomework = refusal.New(refusal.NotFound, messages.Get("homework.missing"))

// Material is what a teacher sets or prints: a plan or a game's lesson, and after that any puzzles of the game.
// Or it is a bot to write, and nothing else.
type Material struct {
	Title, Plan, Game string
	Lesson            bool
	Level, Puzzles    games.Int
	Params            json.RawMessage // whose rules the puzzles keep, or that the bots play with

	Bots            bool
	Preset, Against string
	Entries, Seeds  games.Int // how many each student may make, and how many each has; also for a plan's bots
}

// SetHomework gives some students their own copy of material to do by a date, or with none named the whole class. The
// date's location is the one in which its dates are shown. It returns the homework's id, and the titles of the
// activities that were left out because they cannot be homework.
func (r *Room) SetHomework(ctx context.Context, teacher match.Viewer, m Material, due time.Time, students []int) (id int, leftOut []text.Message, err error) {
	c, err := r.classFor(ctx, teacher, TeacherRole)
	if err != nil {
		return 0, nil, err
	}
	homework := store.Assignment{SetAt: now()}
	if err := cmp.Or(setDue(&homework, due), c.setStudents(&homework, students)); err != nil {
		return 0, nil, err
	}
	tasks, leftOut, err := r.designTasks(ctx, teacher, &m)
	if err != nil {
		return 0, nil, err
	}
	homework.Title = m.Title
	activities := make([]*store.Activity, len(tasks))
	for i := range tasks {
		encoded, err := json.Marshal(tasks[i].setup)
		if err != nil {
			return 0, nil, err
		}
		tasks[i].Setup, activities[i] = string(encoded), &tasks[i].Activity
	}
	err = r.edit(ctx, func(c *class) error {
		if len(c.Activities)+len(tasks) > maxActivities {
			return errTooManyActivities
		}
		c.Assign(&homework, activities...)
		return nil
	})
	return homework.ID, leftOut, err
}

// designTasks makes the activities of some material, and settles its title.
func (r *Room) designTasks(ctx context.Context, teacher match.Viewer, m *Material) (tasks []*round, leftOut []text.Message, err error) {
	if m.Title = tidyName(m.Title[:min(len(m.Title), maxTyped)]); utf8.RuneCountInString(m.Title) > MaxTitle {
		return nil, nil, refusal.New(refusal.Invalid, messages.Get("homework.long-title", "count", MaxTitle))
	}
	p, err := r.planOfMaterial(ctx, teacher, *m)
	if err != nil {
		return nil, nil, err
	}
	if m.Title == "" && p.Own {
		m.Title = p.Title.In(ctx)
	}
	for i, a := range p.Activities {
		d := &draft{class: r.class.Load()}
		d.follow(p, a)
		switch done, err := r.designTask(ctx, d, *m); {
		case errors.Is(err, errOnePosition) && !m.Bots:
			leftOut = append(leftOut, a.Title)
		case err != nil && p.Own:
			if refused, ok := refusal.As(err); ok {
				err = refusal.New(refused.Code, messages.Get("homework.bad-activity", "number", i+1, "why", refused.Message))
			}
			return nil, nil, err
		case err != nil:
			return nil, nil, err
		case done:
			tasks = append(tasks, &d.round)
		default:
			leftOut = append(leftOut, a.Title)
		}
	}
	if tasks == nil {
		return nil, nil, refusal.New(refusal.Invalid, messages.Get("homework.nothing-alone"))
	}
	return tasks, leftOut, nil
}

// planOfMaterial lists what is to be done, as a plan does.
func (r *Room) planOfMaterial(ctx context.Context, teacher match.Viewer, m Material) (p Plan, err error) {
	switch {
	case m.Bots:
		bots, err := r.school.botsOf(m)
		return Plan{Activities: []Activity{bots}}, err
	case m.Puzzles < 0 || m.Puzzles > MaxPuzzles || m.Puzzles == 0 && m.Plan == "" && !m.Lesson:
		return p, refusal.New(refusal.Invalid, messages.Get("homework.puzzles", "count", MaxPuzzles))
	case m.Plan != "" && m.Lesson:
		return p, refusal.New(refusal.Invalid, messages.Get("homework.plan-and-lesson"))
	case m.Plan != "":
		p, err = r.planFor(ctx, teacher, m.Plan)
	case m.Lesson:
		p, err = r.school.stepsOf(m.Game)
	}
	puzzle := Activity{start: Command{Kind: lesson.PuzzleActivity, Game: m.Game, Level: m.Level, Params: m.Params}}
	p.Activities = slices.Concat(p.Activities, slices.Repeat([]Activity{puzzle}, int(m.Puzzles)))
	return p, err
}

// stepsOf is a game's lesson as one learner goes through it.
func (s *School) stepsOf(gameID string) (Plan, error) {
	game, err := s.host.Game(gameID)
	if err != nil {
		return Plan{}, err
	}
	l := s.library.Lesson(game.ID)
	if l == nil {
		return Plan{}, refusal.New(refusal.Invalid, messages.Get("homework.no-lesson", "game", game.TitleText()))
	}
	kindOf := map[lesson.Kind]lesson.ActivityKind{
		lesson.Read: lesson.TalkActivity, lesson.Pick: lesson.QuestionActivity, lesson.Move: lesson.QuestionActivity, lesson.Play: lesson.SoloActivity,
	}
	p := Plan{PlanListing: PlanListing{ID: game.ID}}
	for _, step := range l.Steps {
		start := Command{Kind: kindOf[step.Kind], Game: game.ID, Step: step.ID, Against: step.Goal.Against}
		p.Activities = append(p.Activities, Activity{Title: step.Title, start: start})
	}
	return p, nil
}

// designTask reports false for an activity that gives a student alone nothing to do or to read.
func (r *Room) designTask(ctx context.Context, d *draft, m Material) (bool, error) {
	if kind, ok := kinds[d.cmd.Kind].(groupwork); ok { // its title would speak of neighbours or votes
		d.cmd.Kind, d.Entry, d.Heading = kind.alone(), "", ""
	}
	if _, ok := kinds[d.cmd.Kind].(selfPaced); !ok {
		return false, nil
	}
	d.DealID, d.Seed = match.NewID(), match.Seed(match.SecretSeed())
	if err := r.design(ctx, d); err != nil {
		return false, err
	}
	if kind, ok := d.kind.(contest); ok {
		return true, r.work(ctx, func() error { return kind.openEntries(d, m) })
	}
	// A duel keeps one deal for all, since another could be lost from the start.
	d.Step, d.Lockstep, d.Practice, d.OwnDeals = d.cmd.Step, false, false, len(d.game.Seats) == 1 && !d.Known && !d.ownStep
	return is[task](&d.round) || d.step != nil, nil
}

func (c *class) setStudents(homework *store.Assignment, students []int) error {
	students = slices.Compact(slices.Sorted(slices.Values(students)))
	if slices.ContainsFunc(students, func(id int) bool { return c.student(id) == nil }) {
		return errNoSuchStudent
	}
	homework.Students = strings.Trim(fmt.Sprint(students), "[]")
	return nil
}

// isFor reports whether a student has been set an assignment.
func isFor(a store.Assignment, student int) bool {
	return a.Students == "" || strings.Contains(" "+a.Students+" ", " "+strconv.Itoa(student)+" ")
}

// homework finds an assignment that students pace themselves.
func (c *class) homework(id int) (*store.Assignment, error) {
	if id < 1 || id > len(c.Assignments) || c.Assignments[id-1].Number > 0 {
		return nil, errNoSuchHomework
	}
	return &c.Assignments[id-1], nil
}

// activitiesOf lists an assignment's activities, whose ids follow each other.
func (c *class) activitiesOf(assignment int) []store.Activity {
	from := func(id int) int {
		i, _ := slices.BinarySearchFunc(c.Activities, id, func(a store.Activity, id int) int { return a.AssignmentID - id })
		return i
	}
	return c.Activities[from(assignment):from(assignment+1)]
}

// activity decodes any of the class's activities, without its attempts.
func (c *class) activity(id int) (*round, error) {
	if id < 1 || id > len(c.Activities) {
		return nil, refusal.New(refusal.NotFound, messages.Get("activity.missing"))
	}
	a := c.Activities[id-1]
	r, err := decodeRound(c.Assignments[a.AssignmentID-1], a, nil)
	return &r, err
}

// tasksOf decodes the activities of some homework.
func (c *class) tasksOf(homework int) (tasks []*round, err error) {
	if _, err := c.homework(homework); err != nil {
		return nil, err
	}
	for _, a := range c.activitiesOf(homework) {
		task, err := c.activity(a.ID)
		if err != nil {
			return nil, err
		}
		tasks = append(tasks, task)
	}
	return tasks, nil
}

// MoveDue gives homework another date, by which answers then count as late or not. Only the day and the time of day are
// read from clock: they are in the time zone in which the homework was set, as all its dates are shown.
func (r *Room) MoveDue(ctx context.Context, teacher match.Viewer, id int, clock time.Time) error {
	return r.edit(ctx, func(c *class) error {
		homework, err := c.homework(id)
		if err := cmp.Or(c.may(teacher, TeacherRole), err); err != nil {
			return err
		}
		return setDue(homework, InZone(clock, zoneOf(*homework)))
	})
}

// closeHomework takes homework off the students' lists, or puts it back. What they have done stays.
func (c *class) closeHomework(id int, closed bool) error {
	homework, err := c.homework(id)
	if err != nil {
		return err
	}
	if homework.Ended = closed; closed && c.settings.SelfPaced == id {
		c.settings.SelfPaced = 0
	}
	return nil
}

// setSelfPaced ends the round and sends the students' pages to some homework, or with the id 0 calls them back.
func (c *class) setSelfPaced(id int) error {
	if id != 0 {
		if err := c.closeHomework(id, false); err != nil {
			return err
		}
		c.end()
		c.settings.Show, c.settings.PausedAt = ShowJoining, 0
	}
	c.settings.SelfPaced = id
	return nil
}

// Homework describes one assignment that students do at their own pace.
type Homework struct {
	ID         int
	Title      text.Message
	SetAt, Due time.Time // in the teacher's time zone
	Tasks      int
	Students   int // how many it is for, or 0 for the whole class
	Closed     bool
	InClass    bool // the class has self-paced time for it now
	Done       int  // in a student's list, the tasks that they have finished
	Missed     int  // there, the contests that are over without an entry of theirs
}

// Overdue reports whether its date has passed.
func (h Homework) Overdue() bool { return pastDue(h.Due.UnixMilli(), now()) }

func (r *Room) describe(c *class, a store.Assignment) (Homework, error) {
	activities, zone := c.activitiesOf(a.ID), zoneOf(a)
	first, err := c.activity(activities[0].ID)
	if err != nil {
		return Homework{}, err
	}
	return Homework{
		ID: a.ID, Title: r.school.titleOfSet(a.Title, first), SetAt: time.UnixMilli(a.SetAt).In(zone), Due: time.UnixMilli(a.Deadline).In(zone),
		Tasks: len(activities), Students: len(strings.Fields(a.Students)), Closed: a.Ended, InClass: c.settings.SelfPaced == a.ID,
	}, nil
}

// titleOfSet names homework or a worksheet by its first activity, unless its teacher has typed a title.
func (s *School) titleOfSet(typed string, first *round) text.Message {
	if typed != "" {
		return text.Of(typed)
	}
	if l := s.library.Lesson(first.Plan); l != nil {
		return plan.LessonTitle(l)
	}
	if is[contest](first) {
		return s.titleOfTask(first)
	}
	return s.nameOf(s.ideaOf(first))
}

// Planner is a list of homework, for a teacher or for one student.
type Planner struct {
	Code, Name string
	Student    string // the name of the one whose list it is
	HasCard    bool
	Homework   []Homework // the latest first
}

// Planner lists all homework for a teacher. For a student it lists theirs that is not closed, with how far they are.
func (r *Room) Planner(ctx context.Context, v match.Viewer, role Role) (Planner, error) {
	c, err := r.classFor(ctx, v, role)
	if err != nil {
		return Planner{}, err
	}
	planner, me := Planner{Code: c.Code, Name: c.Name}, c.seatOf(v)
	var own []store.Attempt
	if role == StudentRole {
		planner.Student, planner.HasCard = me.Name, hasCard(*me)
		if own, err = r.school.config.Store.AttemptsOf(ctx, r.id, me.ID, 1, len(c.Activities)); err != nil {
			return planner, err
		}
	}
	for _, a := range slices.Backward(c.Assignments) {
		if a.Number > 0 || role == StudentRole && (a.Ended || !isFor(a, me.ID)) {
			continue
		}
		homework, err := r.describe(c, a)
		if err != nil {
			return planner, err
		}
		for _, activity := range c.activitiesOf(a.ID) {
			switch _, isContest := kinds[lesson.ActivityKind(activity.Kind)].(contest); {
			case role != StudentRole:
			case own[activity.ID-1].Finish != "":
				homework.Done++
			case isContest && homework.Overdue():
				homework.Missed++
			}
		}
		planner.Homework = append(planner.Homework, homework)
	}
	return planner, nil
}

// showHomework tells a student's page whether they have homework, and whether now is the time for some.
func (c *class) showHomework(v *View, student int) {
	open := func(a store.Assignment) bool { return a.Number == 0 && !a.Ended && isFor(a, student) }
	if v.HasHomework = slices.ContainsFunc(c.Assignments, open); c.settings.SelfPaced != 0 && open(c.Assignments[c.settings.SelfPaced-1]) {
		v.SelfPaced = c.settings.SelfPaced
	}
}
