package classroom

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/store"
)

const (
	// recentAnswers is how many of a student's latest answers on an idea say whether they have it.
	recentAnswers = 5
	// practicePuzzles and practiceDays describe the homework that practises an idea.
	practicePuzzles = recentAnswers
	practiceDays    = 7
)

// Idea is what a question tests: what a level of a game's puzzles practises, or at level 0 what the game's lesson teaches.
type Idea struct {
	Game   string
	Level  int
	Params string // JSON, if the puzzles keep the rules of some
}

// ideaOf is zero for an activity that tests none that can be practised.
func (s *School) ideaOf(r *round) Idea {
	step := s.library.Step(r.Game, r.Step)
	switch {
	case !is[asker](r):
		return Idea{}
	case r.Level > 0:
		return Idea{r.Game, r.Level, string(r.Params)}
	case step != nil:
		return Idea{Game: r.Game, Level: step.Level}
	case r.Own != nil && r.Own.Position != nil && !r.Own.NoBoard && s.library.Lesson(r.Game) != nil:
		return Idea{Game: r.Game}
	}
	return Idea{}
}

func (s *School) nameOf(idea Idea) text.Message {
	game, err := s.host.Game(idea.Game)
	if err != nil {
		return text.Of(idea.Game)
	}
	title := game.TitleText()
	if params, err := game.Params([]byte(idea.Params)); err == nil && idea.Params != "" {
		title = game.Variant(params).Title
	}
	switch {
	case idea.Level == 0:
		return plan.LessonTitle(s.library.Lesson(idea.Game))
	case game.PuzzleIdea(idea.Level).IsZero():
		return messages.Get("idea.level", "game", title, "level", idea.Level)
	}
	return messages.Get("idea.named", "game", title, "idea", game.PuzzleIdea(idea.Level))
}

// Missed is an idea that some students keep getting wrong: at least twice, and at least half the time, in their latest
// answers on it.
type Missed struct {
	Idea
	Name     text.Message
	Students []Misser // by name
	Of       int      // how many have answered anything on it
	Practice int      // the id of homework on it that is not due yet, and that all of them have still to begin; or 0
}

// Misser is a student who keeps missing an idea, with their latest answers on it.
type Misser struct {
	ID             int
	Name           string
	Wrong, Answers int
}

// missedIdeas lists those of some students, the commonest first.
func (s *School) missedIdeas(c *class, students []store.Student, marks []store.Marks, ideas map[int]Idea) (all []Missed) {
	recent := map[Idea]map[int]Misser{}
	for _, m := range slices.Backward(marks) {
		idea := ideas[m.Activity]
		if idea == (Idea{}) {
			continue
		}
		if recent[idea] == nil {
			recent[idea] = map[int]Misser{}
		}
		for wrong, ids := range [][]int{m.Right, m.Wrong} {
			for _, id := range ids {
				if sofar := recent[idea][id]; sofar.Answers < recentAnswers {
					recent[idea][id] = Misser{Wrong: sofar.Wrong + wrong, Answers: sofar.Answers + 1}
				}
			}
		}
	}
	for idea, answers := range recent {
		missed := Missed{Idea: idea, Name: s.nameOf(idea)}
		for _, student := range students {
			own := answers[student.ID]
			if missed.Of += min(own.Answers, 1); own.Wrong >= 2 && 2*own.Wrong >= own.Answers {
				missed.Students = append(missed.Students, Misser{student.ID, student.Name, own.Wrong, own.Answers})
			}
		}
		if missed.Students != nil {
			missed.Practice = c.practiceOn(missed, marks, ideas)
			all = append(all, missed)
		}
	}
	slices.SortFunc(all, func(a, b Missed) int {
		return cmp.Or(len(b.Students)-len(a.Students), cmp.Compare(a.Game, b.Game), a.Level-b.Level, cmp.Compare(a.Params, b.Params))
	})
	return all
}

// practiceOn finds homework that begins with an idea, and is waiting for all who miss it.
func (c *class) practiceOn(missed Missed, marks []store.Marks, ideas map[int]Idea) int {
	for _, a := range slices.Backward(c.Assignments) {
		activity := c.activitiesOf(a.ID)[0]
		if a.Number > 0 || a.Ended || pastDue(a.Deadline, now()) || ideas[activity.ID] != missed.Idea {
			continue
		}
		var answered []int
		if i, found := slices.BinarySearchFunc(marks, activity.ID, func(m store.Marks, id int) int { return m.Activity - id }); found {
			answered = slices.Concat(marks[i].Right, marks[i].Wrong)
		}
		if !slices.ContainsFunc(missed.Students, func(s Misser) bool { return !isFor(a, s.ID) || slices.Contains(answered, s.ID) }) {
			return a.ID
		}
	}
	return 0
}

// SetPractice sets homework on an idea for a week from this evening, and returns its id.
func (r *Room) SetPractice(ctx context.Context, teacher match.Viewer, idea Idea, zone *time.Location, students []int) (int, error) {
	m := Material{Game: idea.Game, Lesson: true}
	if idea.Level != 0 {
		m = Material{Game: idea.Game, Level: games.Int(idea.Level), Puzzles: practicePuzzles}
	}
	if idea.Params != "" {
		m.Params = []byte(idea.Params)
	}
	year, month, day := time.Now().In(zone).Date()
	id, _, err := r.SetHomework(ctx, teacher, m, time.Date(year, month, day+practiceDays, 23, 59, 59, 0, zone), students)
	return id, err
}
