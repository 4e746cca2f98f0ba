package classes

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"tiltyard/server/internal/classroom"
	pages "tiltyard/templates/classes"
)

const (
	// projectedRows is how many students the projector ranks. The rest are counted, so that nobody is shown to be last.
	projectedRows = 16
	// projectedNames is how many of the last to join it lists.
	projectedNames = 60
)

func (p *classPage) projectorParts(v classroom.View) []part {
	heading, r, table := headingOf(v), v.Round, noTable
	var task pages.ClassTask
	var screen pages.Projection
	lobby := blank("lobby", nil)
	spotlit := slices.IndexFunc(v.Students, func(p classroom.Student) bool { return p.ID == v.Settings.Spotlight && p.Match != nil })
	switch show := v.Settings.Show; {
	case show == classroom.ShowStandings:
		heading = pages.ClassHeading{Round: "All rounds", Title: "The standings", Paused: v.Paused()}
		if screen.Rows, screen.More = topOf(totalStandings(v.Students)); screen.Rows == nil {
			task.Prompt, screen.More = "Nobody has any points yet.", 0
		}
	case r == nil || show == classroom.ShowJoining:
		heading = pages.ClassHeading{Title: "Join the class", Paused: v.Paused()}
		if v.Rehearsing {
			heading.Labels = []string{"Rehearsal"}
		}
		lobby, screen.Lobby, screen.Locked = p.lobbyPart(v), true, v.Settings.Locked
		screen.Joined, screen.More = len(v.Students), max(0, len(v.Students)-projectedNames)
		for _, student := range v.Students[screen.More:] {
			screen.Names = append(screen.Names, student.Name)
		}
	case show == classroom.ShowStudent && spotlit >= 0:
		heading.Title, table = v.Students[spotlit].Name, p.matchTable(v, v.Students[spotlit].Match, "", "")
	default:
		task, screen, table = taskOf(r), projectionOf(v), p.startTable(v, false, "")
		if r.Seeds > 0 && r.Open {
			task.Prompt = fmt.Sprintf("Write your bot, try it out, and hand it in. It plays each of %d secret seeds once.", r.Seeds)
		}
		switch {
		case r.Board != nil:
			table = p.matchTable(v, r.Board, "", "")
		case screen.Rows != nil || screen.More > 0:
			table = noTable
		case r.Lockstep && r.Leading != nil:
			table = p.leadingTable(v)
		case r.Lockstep:
			table = noTable
			if r.OwnDeals {
				task.Prompt = "Each of you has a deal of your own."
			}
		}
	}
	links, noCode := linksOf(p.reach, v), v.Settings.Locked || screen.Lobby
	return []part{
		drawn("heading", pages.ClassHeader, heading),
		{id: "code", version: []any{links, noCode}, draw: func() (templ.Component, any) { return pages.ClassCode(links, noCode), nil }},
		timerPart(v), lobby, table,
		drawn("task", pages.ClassTaskText, task),
		drawn("panel", pages.ProjectorPanel, screen),
	}
}

// lobbyPart is drawn once, since a QR code takes a millisecond to make.
func (p *classPage) lobbyPart(v classroom.View) part {
	return part{id: "lobby", version: fmt.Sprint(p.reach), draw: func() (templ.Component, any) {
		links := linksOf(p.reach, v)
		return pages.ClassLobby(links, qrOf(links.Join+"?invite="+v.Invite)), nil
	}}
}

func projectionOf(v classroom.View) (screen pages.Projection) {
	r := v.Round
	asks := r.Asks
	switch {
	case !r.Playable:
	case asks && !r.Open:
		screen.Tally = new(tallyOf(r, r.Tally, ""))
	case r.Over:
		screen.Rows, screen.More = topOf(roundStandings(r, v.Students))
		screen.StoppedAfter = stoppedAfter(v.Students...)
	case r.Open:
		screen.Progress = new(progressOf(v))
	}
	if asks && r.Open && r.Step != nil {
		screen.Choices = choicesOf(r.Step)
	}
	if r.Board != nil && !r.Over && r.Tally != nil {
		screen.Tally = new(tallyOf(r, r.Tally, r.Chosen))
		screen.Tally.Title = "The last vote"
	}
	return screen
}

// topOf keeps the first students of those who scored anything, and every strategy.
func topOf(rows []pages.ClassRow) (top []pages.ClassRow, more int) {
	students := 0
	for _, row := range rows {
		switch {
		case row.Strategy:
		case students == projectedRows || row.Share == 0 && row.Name != wholeClass:
			more++
			continue
		default:
			students++
		}
		top = append(top, row)
	}
	return top, more
}
