package classroom

import (
	"math"
	"slices"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/store"
)

// fullMarks is the most points that a round gives. Time plays no part in them.
const fullMarks = 100

// Grade is how an activity went for one student, or for a strategy in a student's place.
type Grade struct {
	Finish   Finish
	Score    float64 // in the game's own units; for a bot, its mean
	Points   int
	Unranked Reason // why it has no place in the standings, if it has none
	Hinted   bool
	Missed   int // turns in lockstep
	Turns    int // after which it was stopped, and scored as it stood
	Match    string
}

// Finish is how a student's work ended.
type Finish string

// The ways to finish, as they are stored.
const (
	Won        Finish = "won"
	Lost       Finish = "lost"
	Drew       Finish = "drew"
	Scored     Finish = "scored"
	Rated      Finish = "rated" // a bot that was homework: its Score is out of 100, against a strategy
	Right      Finish = "right"
	Wrong      Finish = "wrong"
	Unfinished Finish = "unfinished"
	NoAnswer   Finish = "no-answer"
	Read       Finish = "read" // homework that asks nothing
)

// Text is the label. The API and the CSV give it in English.
func (f Finish) Text() text.Message { return messages.Get("finish." + string(f)) }

// Reason is why a round gives a student no points. The zero value is none, and says nothing.
type Reason string

// The reasons. The first four are stored, in a [Grade].
const (
	JoinedLate  Reason = "joined-late"
	StoodIn     Reason = "stood-in"
	MissedMost  Reason = "missed-most"
	TookBack    Reason = "took-back"
	InPractice  Reason = "practice"
	InRehearsal Reason = "rehearsal"
)

// Text is the label. The API and the CSV give it in English.
func (r Reason) Text() text.Message {
	if r == "" {
		return text.Message{}
	}
	return messages.Get("unranked." + string(r))
}

// Explanation is a sentence for the student.
func (r Reason) Explanation() text.Message {
	if r == "" {
		return text.Message{}
	}
	return messages.Get("no-points." + string(r))
}

// gradeOf is the grade in a student's attempt, if it has one.
func (r *round) gradeOf(student int) (Grade, bool) {
	a := r.attemptOf(student)
	return gradeIn(a), a.Finish != ""
}

func gradeIn(a store.Attempt) Grade {
	return Grade{Finish(a.Finish), a.Score, a.Points, Reason(a.Unranked), a.Hinted, a.Missed, a.Turns, a.Match}
}

func (r *round) setGrades(grades map[int]Grade) {
	var graded []store.Attempt
	for student, g := range grades {
		a := r.attemptOf(student)
		a.Finish, a.Score, a.Points, a.Unranked = string(g.Finish), g.Score, g.Points, string(g.Unranked)
		a.Hinted, a.Missed, a.Turns, a.Match = g.Hinted, g.Missed, g.Turns, g.Match
		graded = append(graded, a)
	}
	r.setAttempts(graded...)
}

// gradeAll grades a round that has ended. Scores become points as shares of the best ranked score, and an unranked
// grade gets none.
func (at roundState) gradeAll() map[int]Grade {
	kind, ok := at.kind.(grader)
	if !ok {
		return nil
	}
	grades, best := map[int]Grade{}, 0.0
	for _, s := range at.class.Students {
		g, ok := kind.grade(at, s.ID)
		if !ok {
			continue
		}
		if at.late(s) {
			g.Unranked = JoinedLate
		}
		if grades[s.ID] = g; g.Unranked == "" && g.Finish == Scored {
			best = max(best, g.Score)
		}
	}
	for student, g := range grades {
		switch {
		case g.Unranked != "":
			g.Points = 0
		case g.Finish == Scored && best > 0:
			g.Points = int(math.Round(fullMarks * g.Score / best))
		}
		grades[student] = g
	}
	return grades
}

// meanGrade is the grade for several games. One that has no score counts as nothing.
func meanGrade(game *games.Game, scores []float64, of int) Grade {
	sum := 0.0
	for _, score := range scores {
		sum += score
	}
	if !game.Points {
		sum *= 100 // a share of wins, in per cent
	}
	return Grade{Finish: Scored, Score: sum / float64(of)}
}

// noPoints says why a round gives a student no points however well they do.
func (r *round) noPoints(s store.Student) Reason {
	switch {
	case !is[grader](r):
		return "" // nobody expects any
	case r.Rehearsal:
		return InRehearsal
	case r.Practice:
		return InPractice
	case r.late(s):
		return JoinedLate
	}
	return Reason(r.attemptOf(s.ID).Unranked)
}

// credit adds a round that has been graded to what each student has done in all.
func (c *class) credit(r *round) {
	for i := range c.Students {
		s, a := &c.Students[i], r.attemptOf(c.Students[i].ID)
		if r.counts() {
			s.Points += a.Points
		}
		s.Answered = s.Answered || a.Answer != ""
		s.Ranked = s.Ranked || !r.Rehearsal && a.Unranked == "" && !slices.Contains([]Finish{"", NoAnswer, Unfinished}, Finish(a.Finish))
	}
}
