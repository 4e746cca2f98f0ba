package classes

import (
	"fmt"

	"github.com/a-h/templ"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
	pages "tiltyard/templates/classes"
)

// deskOf is the game that a student's page must have an editor for, or nil.
func deskOf(v classroom.View) *games.Game {
	if v.Round != nil && v.Round.Seeds > 0 && !v.Round.Over {
		return v.Round.Game
	}
	return nil
}

func (p *classPage) studentParts(v classroom.View) []part {
	heading, desk := headingOf(v), ""
	if v.Me.Late && v.Round.Open && v.Round.Graded {
		heading.Labels = append(heading.Labels, "Unranked: you joined late")
	}
	if game := deskOf(v); game != nil {
		desk = game.ID
	}
	return []part{
		blank("desk", desk), blank("phase", phaseOf(v.Round)),
		drawn("me", pages.ClassName, v.Me.Name),
		drawn("heading", pages.ClassHeader, heading),
		timerPart(v),
		drawn("task", pages.ClassTaskText, taskOf(v.Round)),
		drawn("panel", func(seat pages.ClassSeat) templ.Component { return pages.StudentPanel(p.Paths, seat) }, p.seatOf(v)),
		p.studentTable(v),
	}
}

// phaseOf changes whenever a student's page is to be read from its top again.
func phaseOf(r *classroom.Round) string {
	if r == nil {
		return ""
	}
	return fmt.Sprint(r.Number, r.Open, r.Over)
}

func (p *classPage) studentTable(v classroom.View) part {
	r, me := v.Round, v.Me
	if r == nil {
		return noTable
	}
	open, ask := r.Open && !v.Paused(), ""
	switch {
	case r.Board != nil:
		if open && r.Board.Turn == r.Seat {
			ask = "Your vote."
		}
		return p.matchTable(v, r.Board, ask, me.Answer)
	case me.Match != nil:
		if open && r.Lockstep && !me.Match.Over() && me.Match.Ply == r.Ply {
			if ask = "Your move."; me.Missed {
				ask = "You missed a turn."
			}
		}
		return p.matchTable(v, me.Match, ask, me.Answer)
	}
	return p.startTable(v, open && r.Step != nil && !r.Step.Prompt.IsZero() && r.Step.Choices == nil, me.Answer)
}

// seatOf is what is said to a student under the table.
func (p *classPage) seatOf(v classroom.View) pages.ClassSeat {
	r, me := v.Round, v.Me
	if r == nil || r.Over && me.Late && me.Grade == nil && r.Board == nil {
		return pages.ClassSeat{Title: "You're in.", Says: "Keep this page open. It follows the teacher."}
	}
	seat := pages.ClassSeat{Round: r.Number}
	asks := r.Asks
	switch {
	case !r.Playable:
		seat.Says = "Nothing to play just now."
	case asks && !r.Open:
		seat.Tally = new(tallyOf(r, r.Tally, me.Answer))
		judgeSeat(&seat, r, me)
	case r.Over:
		endSeat(&seat, v)
	case r.Seeds > 0:
		seat.Bot = &pages.ClassBot{Game: r.Game.ID, Played: me.Played, Seeds: r.Seeds}
	case me.Answered:
		seat.Says = "Your answer is in. You can change it until the class goes on."
	case me.Status == classroom.Done:
		seat.Says = "You're done. The results come when the teacher ends the round."
	case r.Chosen != "":
		seat.Says = "The class last chose: " + answerWords(r, r.Chosen) + "."
	}
	if me.Grade != nil {
		seat.NoPoints, seat.Missed, seat.StoppedAfter = me.NoPoints.Explanation().String(), me.Grade.Missed, stoppedAfter(*me)
	} else if me.Missed && me.Match != nil && me.Match.Over() {
		seat.Title = "You missed the last turn, so it was played at random."
	}
	if asks && r.Open && r.Step != nil {
		seat.Choices, seat.Chosen = choicesOf(r.Step), me.Answer
	}
	if m := me.Match; m != nil && r.Open && !m.Over() {
		seat.Match, seat.MayHelp = m.ID, m.May(match.Help)
		if ply := m.LastOwnMove(); m.May(match.Branch) && ply >= 0 {
			seat.UndoTo = &ply
		}
	}
	return seat
}

func judgeSeat(seat *pages.ClassSeat, r *classroom.Round, me *classroom.Student) {
	switch {
	case me.Grade == nil:
		seat.Title, seat.Says = "The votes are in.", "Who is right?"
	case me.Grade.Finish == classroom.NoAnswer:
		seat.Title = "You gave no answer."
	case me.Grade.Finish == classroom.Right:
		seat.Title, seat.Mood = "You were right.", "good"
	default:
		seat.Title, seat.Mood = "Not this time.", "bad"
	}
	seat.Why = me.Why.String()
}

func endSeat(seat *pages.ClassSeat, v classroom.View) {
	r, me := v.Round, *v.Me
	seat.Title, me.Name = "The round is over.", text.You.String()
	seat.Standings = roundStandings(r, []classroom.Student{me})
	for i := range seat.Standings {
		seat.Standings[i].Place = 0 // the other students are not among them
	}
	if me.Total > 0 {
		seat.Points = me.Total
	}
	switch {
	case me.Match != nil:
		seat.Review = me.Match.ID
	case r.Board != nil:
		seat.Review = r.Board.ID
	}
}
