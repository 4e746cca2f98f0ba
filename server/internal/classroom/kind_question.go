package classroom

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// question has everybody answer a step, a lesson's or the teacher's own, with a move or the number of a choice. A later release may have
// dropped the step, and the round then asks nothing.
type question struct{}

// marking says which answers to a question were right, and why. The reasons are never stored.
type marking struct {
	tally []Votes
	why   map[string]lesson.Prose // by answer
}

func (question) design(d *draft) error {
	if d.Step = d.cmd.Step; d.step == nil || !d.step.Question() {
		return refusal.New(refusal.Invalid, messages.Get("question.no-step"))
	}
	return nil
}

func (question) load(_ *round, live *liveRound) error { return live.loadStep() }

func (question) answer(ctx context.Context, at roundState, sent submission) error {
	return at.collect(ctx, sent, func(r *round) (string, error) {
		switch {
		case at.live.step == nil:
			return "", errTakesNoAnswers
		case sent.ply != 0 || !r.open():
			return "", refusal.New(refusal.Stale, messages.Get("question.closed"))
		}
		return checkAnswer(at.live.step, sent.text)
	})
}

func checkAnswer(step *lesson.Step, typed string) (string, error) {
	if step.Kind == lesson.Pick {
		n, err := strconv.Atoi(plain.Number(typed))
		if err != nil || n < 1 || n > len(step.Choices) {
			return "", refusal.New(refusal.Illegal, messages.Get("question.no-choice", "last", len(step.Choices)))
		}
		return strconv.Itoa(n), nil
	}
	_, move, err := step.Board.Position.Play(typed)
	return move, refusal.Wrap(refusal.Illegal, err)
}

// advance marks the answers once the round has ended. Each node does so for itself, to have the reasons.
func (question) advance(at roundState) (err error) {
	if !at.Ended || at.live.marking.Load() != nil {
		return nil
	}
	m := &marking{slices.Clone(at.tally), map[string]lesson.Prose{}}
	switch step := at.live.step; {
	case step == nil:
	case step.Kind == lesson.Pick:
		m.markChoices(step)
	default:
		err = at.room.think(think.Play, func() error { return m.markMoves(at.live) })
	}
	if err == nil {
		at.live.marking.Store(m)
		at.room.wake(everybody)
	}
	return err
}

// markChoices lists every choice, in its own order.
func (m *marking) markChoices(step *lesson.Step) {
	given := m.tally
	m.tally = nil
	for i, choice := range step.Choices {
		votes := Votes{Answer: strconv.Itoa(i + 1), Right: choice.Right}
		if at := slices.IndexFunc(given, func(v Votes) bool { return v.Answer == votes.Answer }); at >= 0 {
			votes.Count = given[at].Count
		}
		m.tally, m.why[votes.Answer] = append(m.tally, votes), choice.Why
	}
}

// markMoves adds a right move if nobody gave one. It thinks.
func (m *marking) markMoves(live *liveRound) error {
	mark := func(votes *Votes) {
		// A later release may set the step differently, and an answer that no longer fits it is simply wrong.
		if judged, err := live.step.Judge(votes.Answer); err == nil {
			votes.Right, m.why[votes.Answer] = judged.Right, judged.Why
		}
	}
	for i := range m.tally {
		mark(&m.tally[i])
	}
	if slices.ContainsFunc(m.tally, func(v Votes) bool { return v.Right }) {
		return nil
	}
	best, err := bestMove(live)
	if err == nil && !slices.ContainsFunc(m.tally, func(v Votes) bool { return v.Answer == best }) {
		m.tally = append(m.tally, Votes{Answer: best})
		mark(&m.tally[len(m.tally)-1])
	}
	return err
}

func bestMove(live *liveRound) (string, error) {
	for _, answer := range live.step.Answers {
		if answer.Right {
			return answer.Moves[0], nil
		}
	}
	hint, err := live.game.Hint(live.start, games.Thinking{})
	return hint.Move, err
}

func (question) truth(at roundState) []Votes { return at.live.marking.Load().tally }

func (k question) grade(at roundState, student int) (Grade, bool) {
	switch answer, ok := at.answerOf(student, 0); {
	case !ok:
		return Grade{Finish: NoAnswer}, true
	case slices.ContainsFunc(k.truth(at), func(v Votes) bool { return v.Answer == answer && v.Right }):
		return Grade{Finish: Right, Score: 1, Points: fullMarks}, true
	}
	return Grade{Finish: Wrong}, true
}

func (k question) simulate(at roundState, s store.Student, strategy string) error {
	if _, ok := at.answerOf(s.ID, 0); ok || at.live.step == nil {
		return nil
	}
	guess, err := k.guess(at, strategy)
	if err != nil {
		return err
	}
	return k.answer(at.room.life, at, submission{student: s.ID, text: guess})
}

func (question) guess(at roundState, strategy string) (answer string, err error) {
	step := at.live.step
	if step.Kind == lesson.Pick {
		if rand.IntN(2) == 0 {
			return strconv.Itoa(1 + slices.IndexFunc(step.Choices, func(c lesson.Choice) bool { return c.Right })), nil
		}
		return strconv.Itoa(1 + rand.IntN(len(step.Choices))), nil
	}
	player, err := at.live.game.Player(strategy)
	if err != nil {
		return "", err
	}
	err = at.room.think(think.Study, func() (err error) {
		answer, err = lesson.Choose(player, step.Board.Position, rand.IntN(games.MaxPlies))
		return err
	})
	return answer, err
}

func (question) show(at roundState, v *View) {
	r, step := v.Round, at.live.step
	if v.Role == TeacherRole && r.Open {
		r.Running = at.count(at.class.Students, 0)
	}
	if step == nil {
		return
	}
	r.Step, r.Seat = &Step{Title: step.Title, Text: step.Text, Prompt: step.Prompt}, step.Seat()
	for _, choice := range step.Choices {
		r.Step.Choices = append(r.Step.Choices, choice.Text)
	}
	if at.Concluded {
		r.Step.Explain = step.Explain
	}
	if at.Concluded || step.Maths == lesson.Always {
		r.Step.Maths = at.live.maths
	}
}

func (question) showStudent(at roundState, v *View, s *Student) {
	if m := at.live.marking.Load(); m != nil && at.Concluded && v.Role == StudentRole {
		s.Why = m.why[s.Answer]
	}
	switch {
	case s.Answered && !at.Ended:
		s.Status = Done
	case at.open():
		s.Status = at.workingOrStuck(at.live.running())
	}
}

func (question) control(v *Round) {
	if !v.Open {
		v.offer(messages.Get("action.reveal-truth"), Command{Do: "end"})
		return
	}
	if v.offer(messages.Get("action.reveal-votes"), Command{Do: "reveal"}); v.Progress.Count < v.Progress.Of {
		v.EndWarning = messages.Get("end-warning.question", "count", v.Progress.Count, "total", v.Progress.Of)
	}
}

func (question) pose(*exercise) error { return nil }

func (question) take(_ context.Context, e *exercise, typed string) error {
	if e.step == nil {
		e.attempt.Finish = string(Read)
		return nil
	}
	answer, err := checkAnswer(e.step, typed)
	if err != nil {
		return err
	}
	judged, err := judge(e.step, answer)
	if e.attempt.Answer, e.attempt.Finish = answer, string(Wrong); judged.Right {
		e.attempt.Finish, e.attempt.Score, e.attempt.Points = string(Right), 1, fullMarks
	}
	return err
}

// judge says whether an answer to a step is right, and why. It may think.
func judge(step *lesson.Step, answer string) (lesson.Answer, error) {
	if step.Kind != lesson.Pick {
		return step.Judge(answer)
	}
	answer, err := checkAnswer(step, answer)
	if err != nil {
		return lesson.Answer{}, err
	}
	n, err := strconv.Atoi(answer)
	return lesson.Answer{Right: step.Choices[n-1].Right, Why: step.Choices[n-1].Why}, err
}

// present keeps the key from a student who was wrong for as long as classmates could still use it.
func (question) present(e *exercise, v *Exercise) error {
	step := e.step
	for _, choice := range step.Choices {
		v.Choices = append(v.Choices, choice.Text)
	}
	v.Answer, v.Withheld = e.attempt.Answer, v.Grade.Finish == Wrong && !v.revealed
	// The coach's reason for a wrong move names the right one. A lesson has words of its own for it.
	if v.Answer != "" && (!v.Withheld || step.Kind == lesson.Pick || !step.Otherwise.IsZero()) {
		if judged, err := judge(step, v.Answer); err == nil { // a later release may set the step differently
			v.Why = judged.Why
		}
	}
	open := v.revealed || v.Grade.Finish == Right
	if open {
		right, coach, err := rightAnswers(e.game, step)
		if err != nil {
			return err
		}
		if v.Right, v.Explain = right, step.Explain; v.Explain.IsZero() && v.Why.IsZero() {
			v.Explain = coach
		}
	}
	if step.ShowsMaths(open) {
		return v.showMaths()
	}
	return nil
}
