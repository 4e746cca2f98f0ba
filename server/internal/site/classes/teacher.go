package classes

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"tiltyard/games/text"
	"tiltyard/server/internal/classroom"
	pages "tiltyard/templates/classes"
)

// latestRoundJSON is what web/classes/teacher.js needs to send a command.
type latestRoundJSON struct {
	Number int    `json:"number"`
	Ask    string `json:"ask"` // before the round is ended or another is started; "" if that would cut nothing short
}

func (p *openPage) latestRoundOf(v classroom.View) latestRoundJSON {
	r := v.Round
	if r == nil {
		return latestRoundJSON{}
	}
	return latestRoundJSON{r.Number, r.EndWarning.In(p.request.Context())}
}

func (p *openPage) teacherParts(v classroom.View) []part {
	round := 0
	if v.Round != nil {
		round = v.Round.Number
	}
	parts := []part{
		drawn("heading", pages.Header, headingOf(v)),
		timerPart(v),
		drawn("homework", func(id int) templ.Component { return pages.TeacherSelfPaced(p.Paths, v.Code, id) }, v.Settings.SelfPaced),
		drawn("control", pages.TeacherControl, controlOf(v)),
		drawn("switches", func(s pages.Switches) templ.Component { return pages.TeacherSwitches(p.Paths, v.Code, s) }, switchesOf(v)),
		{id: "plan", version: fmt.Sprint(v.Plan.ID, " ", v.Plan.Revision, " ", round, v.Plans), draw: func() (templ.Component, any) {
			return pages.TeacherPlan(p.Paths, planOf(v)), nil
		}},
		{id: "links", version: fmt.Sprint(v.TeacherLink, p.address), draw: func() (templ.Component, any) {
			return pages.TeacherLinks(linksOf(p.address, v)), nil
		}},
		drawn("backups", pages.BackupForm, p.Laptop.BackupButton(p.request)), // a restart changes where it posts
		{id: "invite", version: fmt.Sprint(round == 0, p.address), draw: func() (templ.Component, any) {
			links := linksOf(p.address, v)
			return pages.TeacherInvite(p.Paths, links, links.Join+"?invite="+v.Invite, round == 0), nil
		}},
		p.passesPart(v), p.mistakesPart(v), standingsPart(v), p.teacherTable(v),
	}
	return p.appendGrid(parts, v)
}

// teacherTable shows the board that the whole class is looking at, where there is one.
func (p *openPage) teacherTable(v classroom.View) part {
	switch r := v.Round; {
	case r == nil || r.Board == nil && r.Step == nil:
		return noTable
	case r.Board != nil:
		return p.matchTable(v, r.Board, text.Message{}, "")
	}
	return p.startTable(v, false, "")
}

func switchesOf(v classroom.View) pages.Switches {
	s := v.Settings
	return pages.Switches{
		Hints: s.Hints, Undo: s.Undo, Lockstep: s.Lockstep, Locked: s.Locked, HideNames: s.HideNames, Rehearsing: v.Rehearsing, Show: s.Show,
		Language: v.Language,
	}
}

// controlOf is what the teacher can do next in the latest round.
func controlOf(v classroom.View) pages.Control {
	c, r := pages.Control{Paused: v.Paused()}, v.Round
	if r == nil {
		return c
	}
	if c.Round, c.Timed, c.MayTime = r.Number, r.Deadline != 0, r.Open && r.Playable; c.MayTime {
		c.Progress = new(progressOf(v))
	}
	for i, action := range r.Actions {
		c.Buttons = append(c.Buttons, pages.Button{
			ID: fmt.Sprint("do-", action.Command.Do, i), Command: action.Command,
			Label:   action.Label(func(move string) text.Message { return answerText(r, move) }),
			Primary: i == 0 || action.Command.Move != "", // tied moves are offered as equals
		})
	}
	if r.Step != nil {
		c.Prompt = r.Step.Prompt
	}
	if r.Open && (r.Asks || r.Running != nil) {
		c.Tally = new(tallyOf(r, r.Running, ""))
	} else if r.Asks {
		c.Tally = new(tallyOf(r, r.Tally, ""))
	}
	return c
}

func planOf(v classroom.View) pages.Plan {
	plan, minute := pages.Plan{ID: v.Plan.ID, Own: v.Plan.Own}, 0
	for _, choice := range v.Plans {
		plan.Choices = append(plan.Choices, pages.PlanChoice{ID: choice.ID, Title: choice.Title})
	}
	for i, entry := range v.Plan.Activities {
		plan.Entries = append(plan.Entries, pages.Entry{
			From: minute, Minutes: entry.Minutes, Title: entry.Title, Kind: entry.KindName, Lacks: entry.Lacks,
			Say: proseOf(entry.Say), Look: proseOf(entry.Look), Misconception: proseOf(entry.Misconception),
			Current: v.Round != nil && v.Round.Plan == plan.ID && v.Round.Entry == i+1,
		})
		minute += entry.Minutes
	}
	return plan
}

func (p *openPage) passesPart(v classroom.View) part {
	var passes []pages.Pass
	for _, student := range v.Students {
		if student.Pass != "" {
			passes = append(passes, pages.Pass{Name: student.Name, Pass: student.Pass})
		}
	}
	return part{id: "passes", version: []any{slices.Clone(passes), p.address.url}, draw: func() (templ.Component, any) {
		for i, pass := range passes {
			passes[i].Link = linksOf(p.address, v).Join + "?invite=" + v.Invite + "&pass=" + pass.Pass
		}
		return pages.TeacherPasses(passes), nil
	}}
}

// standingsPart has the standings of a round that is over, or a tournament's table.
func standingsPart(v classroom.View) part {
	r := v.Round
	if r != nil && r.Tournament != nil {
		return tournamentPart(r)
	}
	if r == nil || r.Analysis == nil || r.Step != nil || !r.Playable {
		return blank("standings", nil)
	}
	analysis, _ := mappedAnalysis(r)
	return drawn("standings", pages.TeacherStandings, pages.Standings{
		Rows: roundStandings(v), StoppedAfter: stoppedAfter(v.Students...), Folded: analysis != nil,
	})
}
