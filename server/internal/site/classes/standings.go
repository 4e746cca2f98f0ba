package classes

import (
	"cmp"
	"math"
	"slices"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/site/frame"
	pages "tiltyard/templates/classes"
)

func gradeText(r *classroom.Round, grade classroom.Grade) text.Message {
	return resultText(r.Game, grade)
}

func resultText(game *games.Game, grade classroom.Grade) text.Message {
	switch grade.Finish {
	case classroom.Scored:
		return scoreText(game, grade.Score)
	case classroom.Rated:
		return messages.Get("grade.rated", "score", ratingText(grade.Score))
	}
	return finishText(grade.Finish)
}

func scoreText(game *games.Game, score float64) text.Message {
	if game.Points {
		return text.Of(int64(math.Round(score)))
	}
	return messages.Get("grade.share-won", "share", text.Decimal(score, 0))
}

// merit orders grades, the students' and the strategies' alike.
func merit(r *classroom.Round, grade classroom.Grade) float64 {
	switch grade.Finish {
	case classroom.Scored:
		if !r.Game.Points {
			return grade.Score / 100 // it is the per cent of games won
		}
		return grade.Score
	case classroom.Won, classroom.Right:
		return 1
	case classroom.Drew:
		return 0.5
	case classroom.Lost, classroom.Wrong:
		return 0
	}
	return -1
}

// ranking is a row with what it is ordered by.
type ranking struct {
	pages.Row
	merit float64
}

// ranked orders rows. Equal grades share a place, and strategies and unranked students take none.
func ranked(all []ranking) []pages.Row {
	slices.SortStableFunc(all, func(a, b ranking) int { return cmp.Compare(b.merit, a.merit) })
	rows, placed, last := make([]pages.Row, len(all)), 0, ranking{}
	for i, row := range all {
		if !row.Strategy && row.Unranked.IsZero() {
			if placed++; last.Place > 0 && last.merit == row.merit {
				row.Place = last.Place
			} else {
				row.Place = placed
			}
			last = row
		}
		row.Share = max(0, row.merit) / max(all[0].merit, 1e-9)
		rows[i] = row.Row
	}
	return rows
}

// roundStandings sets the students' grades in a round that is over among those of the strategies.
func roundStandings(v classroom.View) []pages.Row {
	var all []ranking
	r := v.Round
	add := func(row pages.Row, grade classroom.Grade) {
		row.Grade, row.Unranked = gradeText(r, grade), grade.Unranked.Text()
		all = append(all, ranking{row, merit(r, grade)})
	}
	for _, student := range v.Students {
		if student.Grade != nil {
			add(pages.Row{Name: text.Of(student.Name), Student: true}, *student.Grade)
		}
	}
	if v.Me != nil && v.Me.Grade != nil {
		add(pages.Row{Name: text.You}, *v.Me.Grade)
	}
	if r.Board != nil {
		add(pages.Row{Name: messages.Get("name.class")}, r.BoardGrade)
	}
	if r.Analysis != nil {
		for _, b := range r.Analysis.Benchmarks {
			add(pages.Row{Name: frame.StrategyTitle(r.Game, b.Strategy), Strategy: true}, b.Grade)
		}
	}
	return ranked(all)
}

func totalStandings(students []classroom.Student) []pages.Row {
	var all []ranking
	for _, student := range students {
		if !student.Simulated {
			all = append(all, ranking{pages.Row{Name: text.Of(student.Name), Grade: text.Of(student.Total), Student: true}, float64(student.Total)})
		}
	}
	return ranked(all)
}

// stoppedAfter is the number of turns after which a round in lockstep was stopped and scored, or 0 if it was not.
func stoppedAfter(students ...classroom.Student) (turns int) {
	for _, p := range students {
		if p.Grade != nil {
			turns = max(turns, p.Grade.Turns)
		}
	}
	return turns
}
