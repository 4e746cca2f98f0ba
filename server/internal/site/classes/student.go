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

// botGameOf is the game that a student's page must have an editor for, or nil.
func botGameOf(v classroom.View) *games.Game {
	if v.Round != nil && v.Round.Kind.ForBots() && !v.Round.Over {
		return v.Round.Game
	}
	return nil
}

func (p *openPage) studentParts(v classroom.View) []part {
	botGame := ""
	if game := botGameOf(v); game != nil {
		botGame = game.ID
	}
	return []part{
		blank("bot", botGame), blank("phase", phaseOf(v.Round)),
		drawn("me", pages.StudentName, v.Me.Name),
		blank("self-paced", v.SelfPaced),
		drawn("homework", func(shown bool) templ.Component { return pages.StudentHomework(p.Paths, v.Code, shown) }, v.HasHomework && (v.Round == nil || v.Round.Over)),
		drawn("leave", func(shown bool) templ.Component { return pages.StudentLeave(p.Paths, v.Code, shown) }, v.Me.OnRoster),
		drawn("heading", pages.Header, headingOf(v)),
		timerPart(v),
		drawn("task", pages.TaskText, taskOf(v.Round)),
		drawn("panel", func(state pages.StudentState) templ.Component { return pages.StudentPanel(p.Paths, state) }, stateOf(v)),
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

func (p *openPage) studentTable(v classroom.View) part {
	r, me := v.Round, v.Me
	if r == nil {
		return noTable
	}
	open, ask := r.Open && !v.Paused(), text.Message{}
	switch {
	case r.Board != nil:
		if open && r.Board.Turn == r.Seat {
			ask = messages.Get("ask.vote")
		}
		return p.matchTable(v, r.Board, ask, me.Answer)
	case me.Match != nil:
		if open && r.Lockstep && !me.Match.Over() && me.Match.Ply == r.Ply {
			if ask = messages.Get("ask.move"); me.Missed {
				ask = messages.Get("ask.missed")
			}
		}
		return p.matchTable(v, me.Match, ask, me.Answer)
	}
	return p.startTable(v, open && r.Step != nil && !r.Step.Prompt.IsZero() && r.Step.Choices == nil, me.Answer)
}

// stateOf is what is said to a student under the table.
func stateOf(v classroom.View) pages.StudentState {
	r, me := v.Round, v.Me
	if r == nil || r.Over && me.Late && me.Grade == nil && r.Board == nil {
		return pages.StudentState{Title: messages.Get("student.joined"), Says: messages.Get("student.keep-open")}
	}
	if r.Tournament != nil {
		return entrantState(v)
	}
	state := pages.StudentState{Round: r.Number}
	switch {
	case !r.Playable:
		state.Says = messages.Get("student.nothing")
	case r.Asks && !r.Open:
		state.Tally = new(tallyOf(r, r.Tally, me.Answer))
		tellAnswer(&state, me)
	case r.Over:
		tellGrade(&state, v)
	case r.Seeds > 0:
		state.Bot = &pages.Bot{
			Played: me.Played, Seeds: r.Seeds, Practice: practicePath(r.Game, r.Params, r.Against), Program: programPath(v.Code, r.Game, r.Params, ""),
		}
	case me.Answered:
		state.Says = messages.Get("student.answered")
	case me.Status == classroom.Done:
		state.Says = messages.Get("student.done")
	case r.Chosen != "":
		state.Says = messages.Get("student.last-chosen", "move", answerText(r, r.Chosen))
	}
	if me.Grade != nil {
		state.NoPoints, state.Missed, state.StoppedAfter = me.NoPoints.Explanation(), me.Grade.Missed, stoppedAfter(*me)
	} else if me.Missed && me.Match != nil && me.Match.Over() {
		state.Title = messages.Get("student.missed-last")
	}
	if r.Asks && r.Open && r.Step != nil {
		state.Choices, state.Chosen = r.Step.Choices, me.Answer
	}
	if m := me.Match; m != nil && r.Open && !m.Over() {
		state.Match, state.MayHelp = m.ID, m.May(match.Help)
		if ply := m.LastOwnMove(); m.May(match.Branch) && ply >= 0 {
			state.UndoTo = &ply
		}
	}
	return state
}

func tellAnswer(state *pages.StudentState, me *classroom.Student) {
	switch {
	case me.Grade == nil:
		state.Title, state.Says = messages.Get("student.votes-in"), messages.Get("student.who-is-right")
	case me.Grade.Finish == classroom.NoAnswer:
		state.Title = messages.Get("student.no-answer")
	case me.Grade.Finish == classroom.Right:
		state.Title, state.Mood = messages.Get("student.right"), "good"
	default:
		state.Title, state.Mood = messages.Get("student.wrong"), "bad"
	}
	state.Why = proseOf(me.Why)
}

func tellGrade(state *pages.StudentState, v classroom.View) {
	r, me := v.Round, v.Me
	state.Title = messages.Get("student.over")
	state.Standings = roundStandings(v)
	for i := range state.Standings {
		state.Standings[i].Place = 0 // the other students are not among them
	}
	state.Points = me.Total
	switch {
	case me.Match != nil:
		state.Review = me.Match.ID
	case r.Board != nil:
		state.Review = r.Board.ID
	}
}
