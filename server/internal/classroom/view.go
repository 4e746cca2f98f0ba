package classroom

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
)

// stuckAfter is how long a student can have something to do, and do nothing, before the teacher is told.
const stuckAfter = 45 * time.Second

// Status is what a student is doing.
type Status string

// The statuses.
const (
	Here    Status = "here" // there is nothing to do
	Working Status = "working"
	Waiting Status = "waiting" // for an opponent, or for the rest of the class
	Stuck   Status = "stuck"
	Done    Status = "done"
	Offline Status = "offline"
)

// Text is the label.
func (s Status) Text() text.Message { return messages.Get("status." + string(s)) }

// View is a class as one role may see it. Every page and answer is made from one.
type View struct {
	Role       Role
	Code, Name string
	Language   text.Language
	Settings   Settings
	Rehearsing bool
	Round      *Round   // nil before the first
	Me         *Student // for a student

	// For a student.
	HasHomework bool
	SelfPaced   int // the homework that they are to work on now, or 0

	// For the teacher and the projector.
	Students []Student
	Invite   string // lets a phone in from an address that has guessed too many codes
	// For the teacher.
	TeacherLink, ProjectorLink string
	Plans                      []PlanListing // that she can open
	Plan                       Plan          // the one that is open, or empty

	naming naming
}

// Paused reports whether the teacher has paused the class.
func (v View) Paused() bool { return v.Settings.PausedAt != 0 }

// Round is the latest round.
type Round struct {
	Number  int
	Kind    lesson.ActivityKind
	Title   text.Message
	Game    *games.Game
	Params  games.Params
	Against string
	Seeds   int    // how many games each bot plays; 0 unless each plays alone, at its own time
	Plan    string // for the teacher: the one that it was started from, or ""
	Entry   int    // its place there, from 1; or 0

	Playable     bool // students have something to do, and not only to look at
	Asks         bool // it is one question, with right and wrong answers
	Graded       bool // each student gets a grade
	MapsMistakes bool // its Analysis has the students' first mistakes

	Progress   Progress     // not for students
	Actions    []Action     // what the teacher can do next
	EndWarning text.Message // for the teacher to confirm before ending it; zero if that would cut nothing short

	Lockstep, Practice, Rehearsal bool
	Open, Over                    bool // a question is neither while its votes are shown
	OwnDeals                      bool // each student has a deal of their own

	Going int // not for students: the games, or the students' bots, that ending the round would cut short

	Tournament *Tournament // if it is one

	// In lockstep.
	Turn, Turns int         // the open turn, from 1, and how many there are
	Leading     *match.View // not for students: the game with the best score so far, without a name; nil with OwnDeals

	Left       time.Duration // on the timer; 0 without one
	Deadline   int64         // changes whenever the timer is set or held
	Ply        int           // the one that answers are collected for
	Start      *games.View   // the position that it begins in, or that it asks about
	Seat       int           // the one to move there
	Step       *Step
	Board      *match.View // of a vote
	BoardGrade Grade       // how that game has gone for the class
	// Tally is a question's once its votes are revealed, or the last vote's. Only the teacher has Running, the open one.
	Tally, Running []Votes
	Chosen         string
	Analysis       *Analysis // once it is over; its mistakes are the teacher's alone

	// For the teacher, in a vote on a student's position: the analysis of the round that it came from, that round's number,
	// and the student.
	Source                      *Analysis
	SourceNumber, SourceStudent int
}

// Step is as much of a lesson's step as may be shown.
type Step struct {
	Title, Prompt text.Message
	Text, Explain lesson.Prose
	Choices       []text.Message
	Maths         any
}

// Student is one student.
type Student struct {
	ID         int
	Name       string
	Simulated  bool
	Status     Status
	Late       bool   // joined during the round, and so plays it unranked
	NoPoints   Reason // why the round gives them none
	Missed     bool   // their last turn in lockstep passed, and was played at random
	OnRoster   bool   // they have a card
	Vacant     bool   // no phone is in their seat
	Absent     bool   // they are not in this lesson, so nobody waits for them
	Unused     bool   // for the teacher: the command remove-unused would remove them
	Match      *match.View
	Revision   int // of the match
	Seat       int
	Answer     string // at the open ply; hidden from the projector
	Answered   bool
	Played     int      // seeds, by their bot
	Entrant    *Entrant // if their bot is in a tournament
	Grade      *Grade
	MatchGrade *Grade       // once their match is over, which may be before the round is
	Why        lesson.Prose // for the student: why their answer to a question was right or wrong
	Total      int
	Pass       string // for the teacher who made it
	Card       string // for the teacher
}

// View is the one function that decides what a role sees of a class.
func (r *Room) View(ctx context.Context, viewer match.Viewer, role Role) (View, error) {
	if err := r.May(ctx, viewer, role); err != nil {
		return View{}, err
	}
	at := r.current()
	if !r.ready.Load() || at.class.latest() != nil && at.live == nil {
		if err := r.reconcile(); err != nil {
			return View{}, err
		}
		at = r.current()
	}
	c := at.class
	if err := c.may(viewer, role); err != nil {
		return View{}, err
	}
	v := View{Role: role, Code: c.Code, Name: c.Name, Language: text.Language(c.Language), Settings: c.settings, Rehearsing: c.rehearsing(), naming: naming{revision: c.Revision}}
	if role == ProjectorRole && c.settings.HideNames {
		v.naming.hiddenIn = text.LanguageOf(ctx)
	}
	if at.live != nil {
		v.Round = at.roundView(role)
		at.kind.show(at, &v)
	}
	if role == StudentRole {
		v.Me = new(Student)
		c.showHomework(&v, c.seatOf(viewer).ID)
		at.showStudent(&v, v.Me, *c.seatOf(viewer), viewer)
		return v, nil
	}
	v.Invite, v.Students = c.invite(), make([]Student, len(c.Students))
	for i, s := range c.Students {
		at.showStudent(&v, &v.Students[i], s, viewer)
	}
	if at.live != nil {
		v.Round.Progress = at.progress(&v)
	}
	if role == TeacherRole {
		v.TeacherLink, v.ProjectorLink = c.link(viewer, TeacherRole), c.link(viewer, ProjectorRole)
		if err := r.showPlans(ctx, viewer, at, &v); err != nil {
			return View{}, err
		}
	}
	return v, nil
}

// roundView is what rounds of all kinds show.
func (at roundState) roundView(role Role) *Round {
	v := &Round{
		Number: at.Number, Kind: lesson.ActivityKind(at.Kind), Title: at.room.school.titleOf(at.round),
		Game: at.live.game, Params: at.live.params, Against: at.Against, Seeds: at.Seeds, Seat: at.Seat,
		Playable: is[task](at.round), Asks: is[asker](at.round), Graded: is[grader](at.round),
		Lockstep: at.Lockstep, Practice: at.Practice, Rehearsal: at.Rehearsal, OwnDeals: at.OwnDeals,
		Open: at.open(), Over: at.Concluded, Tally: at.tally, Chosen: at.Chosen, Analysis: at.live.analysis.Load(),
	}
	if pausedAt := at.class.settings.PausedAt; v.Open && at.Deadline > 0 {
		v.Deadline, v.Left = at.Deadline+pausedAt, time.Duration(max(1, at.Deadline-cmp.Or(pausedAt, now())))*time.Millisecond
	}
	if at.live.start.Value() != nil {
		v.Start = &at.live.start
	}
	if v.Analysis != nil && role != TeacherRole {
		v.Analysis = &Analysis{Benchmarks: v.Analysis.Benchmarks, Done: v.Analysis.Done}
	}
	return v
}

// showStudent fills in a student's entry, also while there is no round.
func (at roundState) showStudent(v *View, entry *Student, s store.Student, viewer match.Viewer) {
	c := at.class
	*entry = Student{ID: s.ID, Name: v.nameOf(s), Simulated: simulated(s), Status: Here, Total: s.Points, Vacant: vacant(s)}
	entry.OnRoster, entry.Absent = hasCard(s), at.room.absent(s)
	entry.Unused = v.Role == TeacherRole && at.room.unused(c, s)
	if v.Role == TeacherRole && hasCard(s) {
		entry.Card = dashed(s.Card)
	}
	if v.Role == TeacherRole && s.Pass != "" {
		if pass := c.pass(viewer, s); c.passKey(pass) == s.Pass {
			entry.Pass = pass
		}
	}
	if at.live != nil {
		entry.Late, entry.NoPoints = at.late(s), at.noPoints(s)
		entry.Answer, entry.Answered = at.answerOf(s.ID, v.Round.Ply)
		if g, ok := at.gradeOf(s.ID); ok {
			entry.Grade = new(g)
		}
		if m, seat := at.live.matchOf(holder(s.ID)); m != nil && v.Role == StudentRole {
			entry.Match, entry.Seat, entry.Revision = v.withNames(c, m.Under(c.terms).Now(viewer), m.holders), seat, m.Revision()
		} else if m != nil {
			entry.Match, entry.Seat, entry.Revision = v.named(c, m), seat, m.Revision()
		}
		if kind, ok := at.kind.(task); ok {
			kind.showStudent(at, v, entry)
		}
		if v.Role == ProjectorRole {
			entry.Answer = ""
		}
	}
	if entry.Status != Done && (entry.Vacant || at.room.away(s) > 0) {
		entry.Status = Offline
	}
}

// workingOrStuck is the status of a student who has had something to do for so long.
func (at roundState) workingOrStuck(idle time.Duration) Status {
	if idle > stuckAfter && !at.class.paused() {
		return Stuck
	}
	return Working
}

// nameOf is what the view calls a student.
func (v *View) nameOf(s store.Student) string {
	if v.naming.hiddenIn != "" {
		return say(v.naming.hiddenIn, messages.Get("name.hidden", "number", games.Digits(s.ID)))
	}
	return s.Name
}

// named is a spectator's view of a match, with its students' names. It is shared, and must not be changed.
func (v *View) named(c *class, m *matchState) *match.View {
	n := m.named.Load()
	if n == nil || n.naming != v.naming {
		n = &namedView{v.naming, v.withNames(c, *m.view(), m.holders)}
		m.named.Store(n)
	}
	return n.view
}

func (v *View) withNames(c *class, m match.View, holders []string) *match.View {
	m.Seats = slices.Clone(m.Seats)
	for i, holder := range holders {
		if s := c.student(studentOf(holder)); s != nil {
			m.Seats[i].Name = v.nameOf(*s)
		}
	}
	return &m
}

// say writes a message that has to be a string, as a name does.
func say(language text.Language, m text.Message) string {
	return m.In(text.WithLanguage(context.Background(), language))
}
