package classes

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/a-h/templ"

	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/site/frame"
	"tiltyard/templates/boards"
	pages "tiltyard/templates/classes"
)

const wholeClass = "The class"

// shownVotes is how many different moves a tally lists.
const shownVotes = 8

func headingOf(v classroom.View) pages.ClassHeading {
	h := pages.ClassHeading{Paused: v.Paused(), Curtain: v.Role == classroom.StudentRole}
	if v.Rehearsing {
		h.Labels = append(h.Labels, "Rehearsal")
	}
	r := v.Round
	if r == nil {
		return h
	}
	h.Round, h.Title = fmt.Sprintf("Round %d · %s", r.Number, r.Game.Title), r.Title.String()
	for _, label := range []struct {
		text string
		on   bool
	}{{"Practice", r.Practice}, {"In lockstep", r.Lockstep && !r.Over}, {"Over", r.Over && r.Playable}} {
		if label.on {
			h.Labels = append(h.Labels, label.text)
		}
	}
	return h
}

// timerPart is sent only when the timer is set or held. The page counts down by itself.
func timerPart(v classroom.View) part {
	var left, deadline int64
	if v.Round != nil {
		left, deadline = v.Round.Left.Milliseconds(), v.Round.Deadline
	}
	return part{id: "timer", version: deadline, draw: func() (templ.Component, any) {
		return templ.NopComponent, map[string]any{"left": left, "held": v.Paused()}
	}}
}

// taskOf is what a round asks. A lesson's own words are left out of a game, since they speak to one reader.
func taskOf(r *classroom.Round) pages.ClassTask {
	if r == nil || r.Step == nil {
		return pages.ClassTask{}
	}
	return pages.ClassTask{Text: r.Step.Text.String(), Prompt: r.Step.Prompt.String()}
}

// tallyOf makes bars of votes. A question's choices all have one, in their own order.
func tallyOf(r *classroom.Round, tally []classroom.Votes, own string) (t pages.ClassTally) {
	if r.Step != nil && r.Step.Choices != nil {
		given := tally
		tally = make([]classroom.Votes, len(r.Step.Choices))
		for i := range tally {
			tally[i].Answer = fmt.Sprint(i + 1)
			if at := slices.IndexFunc(given, func(v classroom.Votes) bool { return v.Answer == tally[i].Answer }); at >= 0 {
				tally[i] = given[at]
			}
		}
	}
	most := 1
	for _, votes := range tally {
		most = max(most, votes.Count)
	}
	t.Judged = r.Over && r.Asks
	for i, votes := range tally {
		if i >= shownVotes && !votes.Right && votes.Answer != own {
			t.Others += votes.Count
			continue
		}
		t.Bars = append(t.Bars, pages.ClassBar{
			Name: answerWords(r, votes.Answer), Count: votes.Count, Share: float64(votes.Count) / float64(most),
			Right: votes.Right, Own: votes.Answer == own,
		})
	}
	if r.Step != nil {
		t.Explain = r.Step.Explain.String()
	}
	return t
}

func resultWords(r *classroom.Round, result classroom.Grade) string {
	switch {
	case result.Finish != classroom.Scored:
		return result.Finish.Text().String()
	case r.Game.Points:
		return boards.Number(int64(math.Round(result.Score)))
	}
	return fmt.Sprintf("won %.0f%%", result.Score)
}

// merit orders results, the students' and the strategies' alike.
func merit(r *classroom.Round, result classroom.Grade) float64 {
	switch result.Finish {
	case classroom.Scored:
		if !r.Game.Points {
			return result.Score / 100 // it is the per cent of games won
		}
		return result.Score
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
	pages.ClassRow
	merit float64
}

// ranked orders rows. Equal results share a place, and strategies and unranked students take none.
func ranked(all []ranking) []pages.ClassRow {
	slices.SortStableFunc(all, func(a, b ranking) int { return cmp.Compare(b.merit, a.merit) })
	rows, placed, last := make([]pages.ClassRow, len(all)), 0, ranking{}
	for i, row := range all {
		if !row.Strategy && row.Note == "" {
			if placed++; last.Place > 0 && last.merit == row.merit {
				row.Place = last.Place
			} else {
				row.Place = placed
			}
			last = row
		}
		row.Share = max(0, row.merit) / max(all[0].merit, 1e-9)
		rows[i] = row.ClassRow
	}
	return rows
}

// roundStandings sets the students' results in a round that is over among those of the strategies.
func roundStandings(r *classroom.Round, students []classroom.Student) []pages.ClassRow {
	var all []ranking
	for _, p := range students {
		if p.Grade != nil {
			all = append(all, ranking{pages.ClassRow{Name: p.Name, Result: resultWords(r, *p.Grade), Note: p.Grade.Unranked.Text().String()}, merit(r, *p.Grade)})
		}
	}
	if r.Board != nil {
		result := r.BoardGrade
		all = append(all, ranking{pages.ClassRow{Name: wholeClass, Result: resultWords(r, result)}, merit(r, result)})
	}
	if r.Analysis != nil {
		for _, b := range r.Analysis.Benchmarks {
			row := pages.ClassRow{Name: frame.StrategyTitle(r.Game, b.Strategy).String(), Result: resultWords(r, b.Grade), Strategy: true}
			all = append(all, ranking{row, merit(r, b.Grade)})
		}
	}
	return ranked(all)
}

func totalStandings(students []classroom.Student) []pages.ClassRow {
	var all []ranking
	for _, p := range students {
		if !p.Simulated {
			all = append(all, ranking{pages.ClassRow{Name: p.Name, Result: boards.Number(p.Total)}, float64(p.Total)})
		}
	}
	return ranked(all)
}

// progressOf counts who has done what the round is waiting for.
func progressOf(v classroom.View) pages.ClassProgress {
	p := v.Round.Progress
	progress := pages.ClassProgress{Count: p.Count, Of: p.Of, What: "finished", Turn: p.Turn, Turns: p.Turns}
	if p.Answers {
		progress.What = "answered"
	}
	return progress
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

func choicesOf(step *classroom.Step) (all []string) {
	for _, choice := range step.Choices {
		all = append(all, choice.String())
	}
	return all
}
