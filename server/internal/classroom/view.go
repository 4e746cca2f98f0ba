package classroom

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
)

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
	Settings   Settings
	Rehearsing bool
	Round      *Round   // nil before the first
	Me         *Student // for a student

	// For the staff.
	Students []Student
	Invite   string // lets a phone in from an address that has guessed too many codes
	// For the teacher.
	TeacherLink, ProjectorLink string
}

// Paused reports whether the teacher has paused the class.
func (v View) Paused() bool { return v.Settings.PausedAt != 0 }

// Round is the latest round.
type Round struct {
	Number, Entry int
	Kind          Kind
	Title         text.Message
	Game          *games.Game
	Params        games.Params
	Against       string
	Seeds         int    // how many games each bot plays; 0 unless students write bots
	Plan          string // that Entry is an entry of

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

	Going int // for the staff: the games, or the students' bots, that ending the round would cut short

	// In lockstep.
	Turn, Turns int         // the open turn, from 1, and how many there are
	Leading     *match.View // for the staff: the game with the best score so far, without a name; nil with OwnDeals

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

	// For the teacher, in a vote on a student's position: the study of the round that it came from, that round's number,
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
	NoPoints   Reason // why the round gives them none, such as JoinedLate; or ""
	Missed     bool   // their last turn in lockstep passed, and was played at random
	Vacant     bool   // their phone has taken another seat, so nobody waits for them
	Unused     bool   // for the teacher: the command remove-unused would remove them
	Match      *match.View
	Revision   int // of the match
	Seat       int
	Answer     string // at the open ply; hidden from the projector
	Answered   bool
	Played     int // seeds, by their bot
	Grade      *Grade
	MatchGrade *Grade       // once their match is over, which may be before the round is
	Why        lesson.Prose // for the student: why their answer to a question was right or wrong
	Total      int
	Pass       string // for the teacher who made it
}

// View is the one function that decides what a role sees of a class.
func (r *Room) View(ctx context.Context, viewer match.Viewer, role Role) (View, error) {
	if err := r.May(ctx, viewer, role); err != nil {
		return View{}, err
	}
	c, st := r.current()
	if !r.ready.Load() || c.round() != nil && st == nil {
		if err := r.settle(); err != nil {
			return View{}, err
		}
		c, st = r.current()
	}
	if err := c.may(viewer, role); err != nil {
		return View{}, err
	}
	v := View{Role: role, Code: c.Code, Name: c.Code, Settings: c.settings, Rehearsing: slices.ContainsFunc(c.Students, simulated)}
	if st != nil {
		v.Round = r.roundView(c, st, role)
	}
	if role == StudentRole {
		v.Me = new(r.studentView(c, st, v, *c.seatOf(viewer), viewer))
		return v, nil
	}
	v.Invite, v.Students = c.invite(), make([]Student, len(c.Students))
	for i, s := range c.Students {
		v.Students[i] = r.studentView(c, st, v, s, viewer)
	}
	if v.Round != nil {
		v.Round.Progress = progressOf(v)
	}
	if v.Round != nil && role == TeacherRole {
		v.Round.Actions, v.Round.EndWarning = actionsOf(v.Round, r.school.Plan(v.Round.Plan)), endWarningOf(v.Round)
	}
	if role == TeacherRole {
		v.TeacherLink, v.ProjectorLink = c.link(viewer, TeacherRole), c.link(viewer, ProjectorRole)
	}
	return v, nil
}

func (r *Room) roundView(c *class, st *stage, role Role) *Round {
	round := c.round()
	v := &Round{
		Number: round.Number, Entry: round.Entry, Kind: round.Kind, Title: text.Of(round.Title), Game: st.game, Params: st.params,
		Against: round.Against, Seeds: round.Seeds, Lockstep: round.Lockstep, Practice: round.Practice, Rehearsal: round.Rehearsal,
		Open: round.open(), Over: round.Results != nil, Seat: round.Seat, Tally: round.Tally, Chosen: round.Chosen,
		OwnDeals: round.OwnDeals, Plan: round.Game, Playable: round.Kind != Talk, Asks: round.Kind.Asks(),
		Graded: round.Kind != Vote && round.Kind != Talk, MapsMistakes: round.Kind == Solo || round.Kind == Pairs,
	}
	if v.Open && round.Deadline > 0 {
		from := now()
		if c.paused() {
			from = c.settings.PausedAt
		}
		v.Deadline, v.Left = round.Deadline+c.settings.PausedAt, time.Duration(max(1, round.Deadline-from))*time.Millisecond
	}
	if st.start.Value() != nil {
		v.Start = &st.start
	}
	if st.step != nil {
		v.Step, v.Seat = stepView(round, st), st.step.Seat()
	}
	if round.Lockstep {
		v.Ply, v.Turn, v.Turns = round.Closed, min(round.Closed+1, st.turns), st.turns
	}
	if role != StudentRole {
		v.Going, v.Leading = r.going(c, st), r.leading(c, st)
	}
	if b, _ := r.boardOf(st, match.WholeClass); b != nil {
		v.Board, v.Ply = named(c, b, role), b.Plies()
		v.BoardGrade = gradeOfMatch(Vote, *v.Board, round.Seat)
		v.Open = v.Open && !v.Board.Over()
	}
	if role == TeacherRole && v.Open && (round.Kind.Asks() || round.Kind == Vote) {
		v.Running = round.count(c.Students, v.Ply)
	}
	r.mu.Lock()
	v.Analysis = st.study
	if role == TeacherRole && st.source != nil {
		v.Source, v.SourceNumber, v.SourceStudent = cmp.Or(st.source.study, &Analysis{}), round.Source, round.SourceStudent
	}
	r.mu.Unlock()
	if v.Analysis != nil && role != TeacherRole {
		v.Analysis = &Analysis{Benchmarks: v.Analysis.Benchmarks, Done: v.Analysis.Done}
	}
	return v
}

// going counts the games that are still being played.
func (r *Room) going(c *class, st *stage) (n int) {
	round := c.round()
	if round.Over {
		return 0
	}
	matches := map[string]bool{}
	for _, s := range c.Students {
		switch b, _ := r.boardOf(st, round.holderFor(s.ID)); {
		case vacant(s):
		case round.Kind == Bots && len(round.botScores(s)) < round.Seeds:
			n++
		case b != nil && !b.view().Over() && !scoreIsFinal(*b.view()):
			matches[b.ID()] = true
		}
	}
	return n + len(matches)
}

// leading is a game that can stand for all in lockstep. Everybody has seen as much of the deal as it shows.
func (r *Room) leading(c *class, st *stage) (best *match.View) {
	if round := c.round(); !round.Lockstep || round.OwnDeals {
		return nil
	}
	for _, s := range c.Students {
		b, seat := r.boardOf(st, holder(s.ID))
		// While a turn is being played, some games are a move behind.
		if b != nil && (best == nil || cmp.Or(cmp.Compare(b.Plies(), best.Ply), cmp.Compare(b.view().Scores[seat], best.Scores[seat])) > 0) {
			best = b.view()
		}
	}
	return best
}

func stepView(round *round, st *stage) *Step {
	step := &Step{Title: st.step.Title, Text: st.step.Text}
	if round.Kind.Asks() {
		step.Prompt = st.step.Prompt
		for _, choice := range st.step.Choices {
			step.Choices = append(step.Choices, choice.Text)
		}
	}
	told := round.Results != nil && round.Kind.Asks()
	if told {
		step.Explain = st.step.Explain
	}
	if told || st.step.Maths == lesson.Always || round.Kind == Talk {
		step.Maths = st.maths
	}
	return step
}

func (c *class) hidesNames(role Role) bool { return role == ProjectorRole && c.settings.HideNames }

// name is what a role is told a student is called.
func (c *class) name(s store.Student, role Role) string {
	if c.hidesNames(role) {
		return fmt.Sprint("Student ", s.ID)
	}
	return s.Name
}

// named is a spectator's view of a match, with its students' names. It is shared, and must not be changed.
func named(c *class, b *board, role Role) *match.View {
	n := b.named.Load()
	if n == nil || n.revision != c.Revision || n.hidden != c.hidesNames(role) {
		n = &namedView{c.Revision, c.hidesNames(role), withNames(c, *b.view(), b.holders, role)}
		b.named.Store(n)
	}
	return n.view
}

func withNames(c *class, v match.View, holders []string, role Role) *match.View {
	v.Seats = slices.Clone(v.Seats)
	for i, holder := range holders {
		if s := c.student(studentOf(holder)); s != nil {
			v.Seats[i].Name = c.name(*s, role)
		}
	}
	return &v
}

func (r *Room) studentView(c *class, st *stage, v View, s store.Student, viewer match.Viewer) Student {
	p := Student{ID: s.ID, Name: c.name(s, v.Role), Simulated: simulated(s), Status: Here, Total: c.total(s.ID), Vacant: vacant(s)}
	p.Unused = v.Role == TeacherRole && r.unused(c, s)
	if v.Role == TeacherRole && s.Pass != "" {
		if pass := c.pass(viewer, s); c.passKey(pass) == s.Pass {
			p.Pass = pass
		}
	}
	if st != nil {
		round := c.round()
		p.Late, p.NoPoints = round.late(s), round.noPoints(s)
		if result, ok := round.Results[s.ID]; ok {
			p.Grade = &result
		}
		if b, seat := r.boardOf(st, holder(s.ID)); b != nil && v.Role == StudentRole {
			p.Match, p.Seat, p.Revision = withNames(c, b.Under(c.terms).Now(viewer), b.holders, v.Role), seat, b.Revision()
		} else if b != nil {
			p.Match, p.Seat, p.Revision = named(c, b, v.Role), seat, b.Revision()
		}
		if m := p.Match; m != nil && m.Ply > 0 && round.Lockstep {
			p.Missed = slices.Contains(m.Entry(m.Ply-1).Help, match.Missed)
		}
		if p.Answer, p.Answered = round.answerOf(s, v.Round.Ply); round.Kind == Bots {
			p.Played, p.Answer = len(round.botScores(s)), ""
		}
		if v.Role == ProjectorRole {
			p.Answer = ""
		}
		if p.Match != nil && p.Match.Over() && v.Role == TeacherRole {
			p.MatchGrade = new(gradeOfMatch(round.Kind, *p.Match, p.Seat))
		}
		if v.Role == StudentRole && p.Answered && round.Results != nil && st.step != nil {
			p.Why = whyOf(st.step, p.Answer)
		}
		p.Status = r.status(c, st, v.Round, p)
	}
	if p.Status != Done && (p.Vacant || r.away(s) > 0) {
		p.Status = Offline
	}
	return p
}

func (r *Room) status(c *class, st *stage, round *Round, p Student) Status {
	board := p.Match
	if round.Kind == Vote {
		board, p.Seat = round.Board, round.Seat
	}
	switch {
	case round.Kind == Talk || c.round().Over:
		return Here
	case board != nil && board.Over(), round.Kind == Bots && p.Played == round.Seeds, c.round().Kind.Asks() && p.Answered:
		return Done
	case !round.Open:
		return Here
	case board != nil && (board.Turn != p.Seat || p.Answered):
		return Waiting
	}
	r.mu.Lock()
	idle := time.Since(st.resumed)
	r.mu.Unlock()
	if board != nil {
		idle = min(idle, time.Since(board.Update))
	}
	// Writing a bot takes minutes, with nothing to show for them.
	if idle > stuckAfter && !c.paused() && round.Kind != Bots {
		return Stuck
	}
	return Working
}

func whyOf(step *lesson.Step, answer string) lesson.Prose {
	for i, choice := range step.Choices {
		if answer == fmt.Sprint(i+1) {
			return choice.Why
		}
	}
	judged, _ := step.Judge(answer) // an answer that no longer fits its step has no reason
	return judged.Why
}
