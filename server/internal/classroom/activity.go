package classroom

import (
	"context"
	"encoding/json"

	"tiltyard/games"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/store"
)

// kinds has the code for each kind of activity, which is in the file kind_NAME.go. No other file asks which kind it has.
var kinds = map[lesson.ActivityKind]kind{
	lesson.SoloActivity:       solo{},
	lesson.PairsActivity:      pairs{},
	lesson.VoteActivity:       vote{},
	lesson.QuestionActivity:   question{},
	lesson.PuzzleActivity:     puzzle{},
	lesson.BotsActivity:       bots{},
	lesson.TournamentActivity: botTournament{},
	lesson.TalkActivity:       talk{},
}

// kind is what every kind of activity does. One that does more also has some of the interfaces that follow.
type kind interface {
	// design checks a teacher's settings, and fills in the round from them. It may think.
	design(d *draft) error
	// load works out what the round needs and does not store, such as its first position. It may think.
	load(r *round, live *liveRound) error
	// answer takes what a student has sent.
	answer(ctx context.Context, at roundState, sent submission) error
	// show adds to v.Round as much as v.Role may see.
	show(at roundState, v *View)
}

// task is a kind in which students have something to do.
type task interface {
	// advance does what follows from the stored state. It is called again and again, also once the round has ended.
	advance(at roundState) error
	// simulate has a simulated student act as a strategy would.
	simulate(at roundState, s store.Student, strategy string) error
	// showStudent adds to a student's entry in a view, and sets its status.
	showStudent(at roundState, v *View, s *Student)
	// control offers the teacher the actions of a round that is not over, and warns of what ending it would cut short.
	control(v *Round)
}

// arranger is a kind that is played in matches.
type arranger interface {
	// matches lists those that the round should have by now.
	matches(at roundState) []match.ClassMatch
}

// collector is a kind whose moves may be sent to the class, and played only when their turn closes.
type collector interface {
	collects(r *round) bool
	// closeTurn is the teacher's "go on". It is called within an edit of the class.
	closeTurn(at roundState, ply int, move string) error
}

// staged is a kind in which the timer ends a stage, and only at the last one the round.
type staged interface {
	// nextStage reports whether there was one to go on to. It is called within an edit of the class.
	nextStage(r *round) bool
}

// botPlayer is a kind that is played by the students' bots.
type botPlayer interface {
	// playBot is [Room.PlayBot], once the run is its student's only one.
	playBot(ctx context.Context, at roundState, run *botRun, line remote.Line, report func(remote.Played) error) error
}

// asker is a kind with one question. Its answers are shown first, and the truth only when the round ends.
type asker interface {
	// truth is the tally of a round that has ended and advanced, with its right answers marked.
	truth(at roundState) []Votes
}

// grader is a kind in which students earn points.
type grader interface {
	// grade is for a round that has ended and advanced. It gives no grade to a student who had no part in it.
	grade(at roundState, student int) (Grade, bool)
}

// benchmarker is a kind in which the built-in strategies can take a student's place.
type benchmarker interface {
	benchmarks(at roundState) ([]Benchmark, error)
}

// selfPaced is a kind that can be homework: each student works on it alone, until a date. All its methods may think.
type selfPaced interface {
	// pose settles the exercise's step, which is the activity's own until then.
	pose(e *exercise) error
	// take changes the exercise's attempt by what its student has sent, and gives it a Finish once it is done.
	take(ctx context.Context, e *exercise, typed string) error
	// present adds what the attempt has led to. It gives nothing away unless v is revealed.
	present(e *exercise, v *Exercise) error
}

// dealer is a selfPaced kind in which each student gets a position of their own.
type dealer interface {
	// deal draws the parameters of one, as JSON. It may think.
	deal(r *round, game *games.Game, seed uint64) (params string, err error)
}

// contest is a selfPaced kind that each student may enter several times, and only until its date. It keeps a table.
type contest interface {
	// openEntries adds to a design what it needs as homework. It may think.
	openEntries(d *draft, m Material) error
}

// groupwork is a kind that needs classmates. As homework it becomes another.
type groupwork interface {
	alone() lesson.ActivityKind
}

// is reports whether a round's kind has one of those interfaces.
func is[T any](r *round) bool {
	_, ok := r.kind.(T)
	return ok
}

// setup is an activity's settings and its deal. It is stored as JSON, and never changes once its round has begun.
type setup struct {
	Params  json.RawMessage `json:"params,omitempty"`
	DealID  string          `json:"deal"`
	Seed    match.Seed      `json:"seed"`
	Input   string          `json:"input,omitempty"`   // a contest's file, in the seed's place
	Known   bool            `json:"known,omitempty"`   // the deal is a lesson's, or an earlier round's
	Opening []string        `json:"opening,omitempty"` // the moves that lead to its position
	Seat    int             `json:"seat"`              // the one to move there
	Against string          `json:"against,omitempty"` // the strategy in a seat that no student has
	Step    string          `json:"step,omitempty"`    // of the game's lesson
	Level   int             `json:"level,omitempty"`   // of a puzzle
	Seeds   int             `json:"seeds,omitempty"`   // how many games a bot plays
	Entries int             `json:"entries,omitempty"` // how many each student may make in a contest
	Pairs   [][2]int        `json:"pairs,omitempty"`   // students, in the order of their seats

	// Of a tournament.
	Swiss       int      `json:"swiss,omitempty"` // its rounds; 0 for all against all
	Pacesetters []string `json:"pacesetters,omitempty"`

	// What a teacher wrote, copied so that a later change to her plan cannot touch it.
	Heading string    `json:"heading,omitempty"` // her title for it
	Own     *plan.Own `json:"own,omitempty"`     // in place of Step

	Lockstep bool `json:"lockstep,omitempty"`
	Practice bool `json:"practice,omitempty"` // somebody could have seen the deal early
	// NobodyLate is for a round that has an entry of its own, so that joining the class during it gains nothing.
	NobodyLate bool `json:"nobody_late,omitempty"`

	// OwnDeals gives every student a deal of their own, and OwnLateDeals those who join during the round.
	OwnDeals     bool `json:"own_deals,omitempty"`
	OwnLateDeals bool `json:"own_late_deals,omitempty"`

	// Retry marks a vote on a student's position. It names the round that it came from, and the student, unless it was
	// stored at schema 6 or before.
	Retry         bool `json:"retry,omitempty"`
	Source        int  `json:"source,omitempty"`
	SourceStudent int  `json:"source_student,omitempty"`
}
