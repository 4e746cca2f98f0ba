package classes

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"tiltyard/games/text"
	"tiltyard/server/internal/classroom"
	pages "tiltyard/templates/classes"
)

const (
	// projectedRows is how many students the projector ranks. The rest are counted, so that nobody is shown to be last.
	projectedRows = 16
	// projectedNames is how many of the last to join it lists.
	projectedNames = 60
)

func (p *openPage) projectorParts(v classroom.View) []part {
	heading, r, table := headingOf(v), v.Round, noTable
	var task pages.Task
	var screen pages.Projection
	lobby, chart := blank("lobby", nil), noChart
	spotlit := slices.IndexFunc(v.Students, func(p classroom.Student) bool { return p.ID == v.Settings.Spotlight && p.Match != nil })
	switch show := v.Settings.Show; {
	case show == classroom.ShowStandings:
		heading = pages.Heading{Round: messages.Get("projector.all-rounds"), Title: messages.Get("projector.standings"), Paused: v.Paused()}
		if screen.Rows, screen.More = topOf(totalStandings(v.Students), projectedRows); screen.Rows == nil {
			task.Prompt, screen.More = messages.Get("projector.no-points"), 0
		}
	case r == nil || show == classroom.ShowJoining:
		heading = pages.Heading{Title: messages.Get("projector.join"), Paused: v.Paused()}
		if v.Rehearsing {
			heading.Labels = []text.Message{messages.Get("label.rehearsal")}
		}
		lobby, screen.Lobby, screen.Locked = p.lobbyPart(v), true, v.Settings.Locked
		here := slices.DeleteFunc(slices.Clone(v.Students), func(s classroom.Student) bool { return s.OnRoster && s.Status == classroom.Offline })
		screen.Joined, screen.More = len(here), max(0, len(here)-projectedNames)
		for _, student := range here[screen.More:] {
			screen.Names = append(screen.Names, student.Name)
		}
	case show == classroom.ShowStudent && spotlit >= 0:
		heading.Title, table = text.Of(v.Students[spotlit].Name), p.matchTable(v, v.Students[spotlit].Match, text.Message{}, "")
	case r.Tournament != nil:
		task, screen, table, chart = p.projectTournament(v)
	default:
		task, screen, table = taskOf(r), projectionOf(v), p.startTable(v, false, "")
		if r.Seeds > 0 && r.Open {
			task.Prompt = messages.Get("projector.bots", "count", r.Seeds)
		}
		switch {
		case r.Board != nil:
			table = p.matchTable(v, r.Board, text.Message{}, "")
		case screen.Rows != nil || screen.More > 0:
			table = noTable
		case r.Lockstep && r.Leading != nil:
			table = p.leadingTable(v)
		case r.Lockstep:
			table = noTable
			if r.OwnDeals {
				task.Prompt = messages.Get("projector.own-deals")
			}
		}
	}
	links, noCode := linksOf(p.address, v), v.Settings.Locked || screen.Lobby
	return []part{
		drawn("heading", pages.Header, heading),
		{id: "code", version: []any{links, noCode}, draw: func() (templ.Component, any) { return pages.ProjectorCode(links, noCode), nil }},
		timerPart(v), lobby, table, chart,
		drawn("task", pages.TaskText, task),
		drawn("panel", pages.ProjectorPanel, screen),
	}
}

// lobbyPart is drawn once, since a QR code takes a millisecond to make.
func (p *openPage) lobbyPart(v classroom.View) part {
	return part{id: "lobby", version: fmt.Sprint(p.address), draw: func() (templ.Component, any) {
		links := linksOf(p.address, v)
		return pages.Lobby(links, links.Join+"?invite="+v.Invite), nil
	}}
}

func projectionOf(v classroom.View) (screen pages.Projection) {
	r := v.Round
	switch {
	case !r.Playable:
	case r.Asks && !r.Open:
		screen.Tally = new(tallyOf(r, r.Tally, ""))
	case r.Over:
		screen.Rows, screen.More = topOf(roundStandings(v), projectedRows)
		screen.StoppedAfter = stoppedAfter(v.Students...)
	case r.Open:
		screen.Progress = new(progressOf(v))
	}
	if r.Asks && r.Open && r.Step != nil {
		screen.Choices = r.Step.Choices
	}
	if r.Board != nil && !r.Over && r.Tally != nil {
		screen.Tally = new(tallyOf(r, r.Tally, r.Chosen))
		screen.Tally.Title = messages.Get("projector.last-vote")
	}
	return screen
}

// topOf keeps the first students of those who scored anything, and every strategy.
func topOf(rows []pages.Row, most int) (top []pages.Row, more int) {
	students := 0
	for _, row := range rows {
		switch {
		case row.Strategy:
		case students == most || row.Share == 0 && row.Student:
			more++
			continue
		default:
			students++
		}
		top = append(top, row)
	}
	return top, more
}
