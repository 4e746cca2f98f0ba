package classroom

import (
	"context"
	"slices"
	"sort"
	"strings"

	"tiltyard/games/plain"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// submission is what a student has sent for a ply.
type submission struct {
	from    match.Viewer
	student int
	ply     int
	text    string
}

// Votes is how many gave one answer.
type Votes struct {
	Answer string `json:"answer"`
	Count  int    `json:"count"`
	Right  bool   `json:"right,omitempty"` // set once a question's truth is out
}

// Answer takes what a student sends in a round: a move in their own match, a vote, or the answer to a question. A later
// vote or answer replaces an earlier one until its turn closes, and a move that comes again is harmless.
func (r *Room) Answer(ctx context.Context, student match.Viewer, round, ply int, text string) error {
	at, s, err := r.playing(ctx, student, round)
	if err != nil {
		return err
	}
	return at.kind.answer(ctx, at, submission{student, s.ID, ply, text})
}

// playing checks that a viewer is a student, and that a round is the latest.
func (r *Room) playing(ctx context.Context, student match.Viewer, round int) (at roundState, _ *store.Student, _ error) {
	if err := r.May(ctx, student, StudentRole); err != nil {
		return at, nil, err
	}
	if at = r.current(); at.live == nil || round > at.Number {
		if err := r.refresh(ctx); err != nil {
			return at, nil, err
		}
		at = r.current()
	}
	s := at.class.seatOf(student)
	if at.live == nil || round != at.Number || s == nil {
		return at, nil, errOtherRound
	}
	return at, s, nil
}

// collect stores an answer in its student's attempt. Check gives it the one form in which it is counted, or says why
// the round, as it stands by then, cannot take it.
func (at roundState) collect(ctx context.Context, sent submission, check func(*round) (string, error)) error {
	return at.room.edit(ctx, func(c *class) error {
		r := c.latest()
		if c.student(sent.student) == nil || r.Number != at.Number {
			return errOtherRound
		}
		if stored, ok := r.answerOf(sent.student, sent.ply); ok && stored == plain.Text(sent.text) {
			return nil
		}
		if r.Ended {
			return errRoundOver
		}
		if err := c.terms.Halted(); err != nil {
			return err
		}
		answer, err := check(r)
		r.setAnswer(sent.student, sent.ply, answer)
		return err
	})
}

var errTakesNoAnswers = refusal.New(refusal.Invalid, messages.Get("answer.none-taken"))

// noAnswers is part of a kind that has no use for any.
type noAnswers struct{}

func (noAnswers) answer(ctx context.Context, at roundState, sent submission) error {
	return at.collect(ctx, sent, func(*round) (string, error) { return "", errTakesNoAnswers })
}

// findAttempt is where a student's attempt is, or belongs.
func (r *round) findAttempt(student int) (i int, found bool) {
	i = sort.Search(len(r.attempts), func(i int) bool { return r.attempts[i].Student >= student })
	return i, i < len(r.attempts) && r.attempts[i].Student == student
}

// attemptOf is a student's attempt, which is empty until they have an answer or a grade.
func (r *round) attemptOf(student int) store.Attempt {
	if i, found := r.findAttempt(student); found {
		return r.attempts[i]
	}
	return store.Attempt{Student: student}
}

func (r *round) setAttempts(changed ...store.Attempt) {
	r.attempts = slices.Clone(r.attempts)
	for _, attempt := range changed {
		if i, found := r.findAttempt(attempt.Student); found {
			r.attempts[i] = attempt
		} else {
			r.attempts = slices.Insert(r.attempts, i, attempt)
		}
	}
}

// answerOf is a student's answer at a ply.
func (r *round) answerOf(student, ply int) (string, bool) {
	if a := r.attemptOf(student); a.Ply == ply && a.Answer != "" {
		return a.Answer, true
	}
	return "", false
}

func (r *round) setAnswer(student, ply int, answer string) {
	a := r.attemptOf(student)
	a.Ply, a.Answer = ply, answer
	r.setAttempts(a)
}

// count tallies the answers at a ply, the commonest first.
func (r *round) count(students []store.Student, ply int) (tally []Votes) {
	for _, s := range students {
		answer, ok := r.answerOf(s.ID, ply)
		if !ok {
			continue
		}
		i := slices.IndexFunc(tally, func(v Votes) bool { return v.Answer == answer })
		if i < 0 {
			i, tally = len(tally), append(tally, Votes{Answer: answer})
		}
		tally[i].Count++
	}
	slices.SortFunc(tally, func(a, b Votes) int { return 2*(b.Count-a.Count) + strings.Compare(a.Answer, b.Answer) })
	return tally
}
