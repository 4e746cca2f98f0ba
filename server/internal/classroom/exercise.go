package classroom

import (
	"context"
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// exercise is an activity as one student has it, for the length of one request. Its kind is selfPaced.
type exercise struct {
	*round
	game    *games.Game
	step    *lesson.Step // nil if a later release has dropped it
	attempt store.Attempt
}

// Exercise is one student's task and what they have made of it, as far as its reader may see.
type Exercise struct {
	Kind          lesson.ActivityKind
	Game          *games.Game
	Params        games.Params
	Title, Prompt text.Message
	Text          lesson.Prose
	Choices       []text.Message
	Asks          lesson.Kind // what the student is to do
	Seat          int
	Against       string   // the strategy in the other seat
	Moves         []string // of a game, from both seats
	Bots          *BotWork // nil unless a bot is to play it

	Answer     string // to a question
	Grade      Grade
	Late       bool
	FinishedAt time.Time

	// Once it is finished.
	Why, Explain lesson.Prose
	Right        []string     // the right answers to a question
	Slip         *lesson.Slip // the first mistake in a duel that was not won
	Withheld     bool         // others have the same question, so its key waits for the due date
	Maths        any          // of the last position

	positions []games.Position // none without a board
	revealed  bool
}

// Done reports whether the student has finished it.
func (e Exercise) Done() bool { return e.Grade.Finish != "" }

// MayHint reports whether the coach has a move to advise on.
func (e Exercise) MayHint() bool {
	return !e.Done() && e.Bots == nil && (e.Asks == lesson.Move || e.Asks == lesson.Play)
}

// HasBoard reports whether there is a position to show.
func (e Exercise) HasBoard() bool { return e.positions != nil }

// Moment is a position as a student sees it.
type Moment struct {
	View    games.View
	Turn    int
	Scores  []int64
	Outcome play.Outcome
}

// At is the position after some of its Moves.
func (e Exercise) At(ply int) Moment {
	p := e.positions[ply]
	m := Moment{View: p.View(e.Seat), Turn: p.Turn(), Scores: p.Scores()}
	if p.Over() {
		if m.Outcome = play.OutcomeOf(m.Scores); e.revealed {
			m.View = p.Reveal()
		}
	}
	return m
}

// pose works out what a student is set. It thinks.
func (s *School) pose(r *round, attempt store.Attempt) (e *exercise, err error) {
	e = &exercise{round: r, attempt: attempt}
	if e.game, err = s.host.Game(r.Game); err != nil {
		return nil, err
	}
	if e.step, err = s.stepOf(r); err != nil {
		return nil, err
	}
	return e, r.kind.(selfPaced).pose(e)
}

// present is the one function that decides what is seen of an exercise. With key it holds nothing back, and without
// that only what its student may see. It thinks.
func (s *School) present(e *exercise, key bool) (Exercise, error) {
	v := Exercise{
		Kind: lesson.ActivityKind(e.Kind), Game: e.game, Title: s.titleOfTask(e.round), Asks: lesson.Read, Against: e.Against,
		Grade: gradeIn(e.attempt), Late: isLate(e.Assignment, e.attempt),
	}
	if e.attempt.FinishedAt != 0 {
		v.FinishedAt = time.UnixMilli(e.attempt.FinishedAt).In(zoneOf(e.Assignment))
	}
	step := e.step
	if step == nil {
		return v, nil
	}
	v.Params, v.Text, v.Prompt, v.Asks, v.Seat = step.Board.Params, step.Text, step.Prompt, step.Kind, step.Seat()
	if !step.NoBoard {
		v.positions = []games.Position{step.Board.Position}
	}
	shared := !is[dealer](e.round) && !e.OwnDeals
	v.revealed = key || v.Done() && (!shared || pastDue(e.Deadline, now()))
	return v, e.kind.(selfPaced).present(e, &v)
}

// showMaths adds the maths of the last position. It thinks.
func (e *Exercise) showMaths() (err error) {
	if e.HasBoard() {
		e.Maths, err = e.Game.Maths(e.positions[len(e.Moves)].View(e.Seat), games.Thinking{})
	}
	return err
}

// titleOfTask is the title of an activity in the grid or in homework, where a step speaks for itself.
func (s *School) titleOfTask(r *round) text.Message {
	if step := s.library.Step(r.Game, r.Step); step != nil && r.Heading == "" && (r.Number == 0 || r.Entry == "") {
		return step.Title
	}
	switch untitled := r.Heading == "" && s.lessonPlan(r.Plan).Place(r.Entry) == 0; {
	case untitled && r.Level > 0:
		return messages.Get("homework.puzzle", "level", r.Level)
	case untitled && r.Number == 0 && is[arranger](r):
		return messages.Get("homework.game")
	case untitled && r.Number == 0 && is[contest](r):
		return messages.Get("homework.bots.title", "game", s.titleOfGame(r.Game))
	}
	return s.titleOf(r)
}

func (s *School) titleOfGame(id string) text.Message {
	if game, err := s.host.Game(id); err == nil {
		return game.TitleText()
	}
	return text.Of(id)
}

// work runs a job for a request in the pool, as the class's.
func (r *Room) work(ctx context.Context, job func() error) error {
	return r.school.config.Pool.Do(ctx, r.id, think.Play, job)
}

// view poses and presents an attempt.
func (r *Room) view(ctx context.Context, activity *round, attempt store.Attempt, key bool) (v Exercise, err error) {
	err = r.work(ctx, func() error {
		e, err := r.school.pose(activity, attempt)
		if err == nil {
			v, err = r.school.present(e, key)
		}
		return err
	})
	return v, err
}

// rightAnswers lists the choices or the moves that answer a step. It thinks.
func rightAnswers(game *games.Game, step *lesson.Step) (right []string, coach lesson.Prose, err error) {
	if step.Kind == lesson.Pick {
		for i, choice := range step.Choices {
			if choice.Right {
				right = append(right, games.Digits(i+1).String())
			}
		}
		return right, coach, nil
	}
	for _, answer := range step.Answers {
		if answer.Right {
			right = append(right, answer.Moves...)
		}
	}
	hint, err := game.Hint(step.Board.Position.View(step.Seat()), games.Thinking{})
	for _, move := range append([]string{hint.Move}, hint.Also...) {
		// A lesson may call a move wrong that the coach would let pass.
		listed := slices.ContainsFunc(step.Answers, func(a lesson.Answer) bool { return slices.Contains(a.Moves, move) })
		if !listed {
			right = append(right, move)
		}
	}
	return right, lesson.Paragraph(hint.Answer), err
}
