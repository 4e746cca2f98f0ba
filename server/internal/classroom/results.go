package classroom

import (
	"math"
	"slices"
	"strconv"

	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// fullMarks is the most points that a round gives. Time plays no part in them.
const fullMarks = 100

// conclude deals with the end of a round: it stops the matches, opens the deal, and stores the results.
func (r *Room) conclude(c *class, st *stage) error {
	for _, b := range r.allBoards(st) {
		if _, err := r.school.host.Conclude(r.life, b.ID()); err != nil {
			return err
		}
	}
	round := c.round()
	tally, err := r.judge(round, st)
	if err != nil {
		return err
	}
	results := map[int]Grade{}
	for _, s := range c.Students {
		result, ok := r.resultOf(round, st, tally, s)
		if round.late(s) {
			result.Unranked = JoinedLate
		}
		if ok {
			results[s.ID] = result
		}
	}
	award(results)
	return r.edit(r.life, func(c *class) error {
		if now := c.round(); now.Number == round.Number && now.Results == nil {
			now.Results, now.Tally = results, tally
		}
		return nil
	})
}

// judge marks a question's answers as right or wrong, and adds a right one that nobody gave.
func (r *Room) judge(round *round, st *stage) ([]Votes, error) {
	if !round.Kind.Asks() || st.step == nil {
		return round.Tally, nil
	}
	tally := slices.Clone(round.Tally)
	if st.step.Kind == lesson.Pick {
		tally = make([]Votes, len(st.step.Choices))
		for i, choice := range st.step.Choices {
			tally[i] = Votes{Answer: strconv.Itoa(i + 1), Right: choice.Right, Why: choice.Why.String()}
			for _, votes := range round.Tally {
				if votes.Answer == tally[i].Answer {
					tally[i].Count = votes.Count
				}
			}
		}
		return tally, nil
	}
	err := r.school.config.Pool.Do(r.life, r.id, think.Play, func() error {
		best, err := bestMove(st)
		if err != nil {
			return err
		}
		for i := 0; i <= len(tally); i++ {
			if i == len(tally) {
				if slices.ContainsFunc(tally, func(v Votes) bool { return v.Right || v.Answer == best }) {
					break
				}
				tally = append(tally, Votes{Answer: best})
			}
			// A later release may word a step differently, and an answer that no longer fits it is simply wrong.
			if answer, err := st.step.Judge(tally[i].Answer); err == nil {
				tally[i].Right, tally[i].Why = answer.Right, answer.Why.String()
			}
		}
		return nil
	})
	return tally, err
}

func (r *Room) resultOf(round *round, st *stage, tally []Votes, s store.Student) (Grade, bool) {
	switch round.Kind {
	case Question, Puzzle:
		answer, ok := round.answerOf(s, 0)
		switch {
		case !ok:
			return Grade{Finish: NoAnswer}, true
		case slices.ContainsFunc(tally, func(v Votes) bool { return v.Answer == answer && v.Right }):
			return Grade{Finish: Right, Score: 1, Points: fullMarks}, true
		}
		return Grade{Finish: Wrong}, true
	case Bots:
		return botResult(round, st, s), true
	}
	b, seat := r.boardOf(st, holder(s.ID))
	if b == nil {
		return Grade{}, false
	}
	return round.resultOf(*b.view(), seat), true
}

// resultOf is [gradeOfMatch] for a round that is over.
func (r *round) resultOf(v match.View, seat int) Grade {
	result := gradeOfMatch(r.Kind, v, seat)
	if result.Finish == Unfinished && r.ranksAsTheyStand(v) {
		result.Finish, result.Score, result.Turns = Scored, float64(v.Scores[seat]), v.Ply
	}
	return result
}

// ranksAsTheyStand reports whether a game's score so far can be ranked: lockstep stops all games at the same turn.
func (r *round) ranksAsTheyStand(v match.View) bool {
	return r.Lockstep && v.Game.Points && v.Ply > len(r.Opening)
}

// scoreIsFinal reports whether a game has been played to its end, or to a last move that its contest does not ask for
// because it changes nothing.
func scoreIsFinal(v match.View) bool {
	return v.Ending == match.Finished || v.Ending != match.Resigned && v.Game.CanJudge() && v.Game.Protocol().Optional(v.Board) != ""
}

// gradeOfMatch is how a match went for a seat. In pairs it is won or lost, also by the student who has a strategy to play.
func gradeOfMatch(kind Kind, v match.View, seat int) Grade {
	result, turns := Grade{Finish: Unfinished, Match: v.ID}, 0
	for _, entry := range v.Log() {
		if int(entry.Seat) != seat || entry.By == match.ByTeacher {
			continue
		}
		if turns++; slices.Contains(entry.Help, match.Missed) {
			result.Missed++
		}
		if slices.Contains(entry.Help, match.AutoPlay) {
			result.Unranked = StoodIn
		}
	}
	if 2*result.Missed > turns {
		result.Unranked = MissedMost
	}
	if slices.Contains(v.Marks, match.Undone) {
		result.Unranked = TookBack
	}
	result.Hinted = slices.Contains(v.Marks, match.Hinted) || slices.Contains(v.Marks, match.SawMaths)
	final := scoreIsFinal(v)
	if !final && (v.Ending != match.Resigned || len(v.Seats) == 1) {
		return result
	}
	switch result.Score = float64(v.Scores[seat]); {
	case v.Game.Points && kind != Pairs && final:
		result.Finish = Scored
	case v.Winner() == seat || len(v.Seats) == 1 && result.Score > 0:
		result.Finish, result.Points = Won, fullMarks
	case v.Winner() == 1-seat || len(v.Seats) == 1:
		result.Finish = Lost
	default:
		result.Finish, result.Points = Drew, fullMarks/2
	}
	return result
}

// award turns scores into points, as shares of the best ranked score. An unranked result gets none.
func award(results map[int]Grade) {
	best := 0.0
	for _, result := range results {
		if result.Unranked == "" && result.Finish == Scored {
			best = max(best, result.Score)
		}
	}
	for id, result := range results {
		switch {
		case result.Unranked != "":
			result.Points = 0
		case result.Finish == Scored && best > 0:
			result.Points = int(math.Round(fullMarks * result.Score / best))
		}
		results[id] = result
	}
}

// noPoints says why a round gives a student no points however well they do, or is "".
func (r *round) noPoints(s store.Student) Reason {
	switch {
	case r.Kind == Vote || r.Kind == Talk:
		return "" // nobody expects any
	case r.Rehearsal:
		return InRehearsal
	case r.Practice:
		return InPractice
	case r.late(s):
		return JoinedLate
	}
	return r.Results[s.ID].Unranked
}

// total is a student's points from the rounds that count.
func (c *class) total(student int) (points int) {
	for i := range c.rounds {
		if r := &c.rounds[i]; r.counts() {
			points += r.Results[student].Points
		}
	}
	return points
}
