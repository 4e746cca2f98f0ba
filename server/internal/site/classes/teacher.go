package classes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/site/frame"
	pages "tiltyard/templates/classes"
)

const (
	// shownMistakes is how many groups the map of mistakes has.
	shownMistakes = 6
	// floodOfNames is how many unused names it takes to offer their removal. A few are students whose page is loading.
	floodOfNames = 5
)

// latestRoundJSON is what web/classes/teacher.js needs to send a command.
type latestRoundJSON struct {
	Number int    `json:"number"`
	Ask    string `json:"ask"` // before the round is ended or another is started; "" if that would cut nothing short
}

func latestRoundOf(v classroom.View) latestRoundJSON {
	r := v.Round
	if r == nil {
		return latestRoundJSON{}
	}
	latest := latestRoundJSON{Number: r.Number}
	switch progress := progressOf(v); {
	case !r.Open || r.Source != nil: // a vote on a mistake is about one move, and is seldom played to its end
	case r.Kind.Asks() && progress.Count < progress.Of:
		latest.Ask = fmt.Sprintf("Only %d of %d have answered. End this round all the same?", progress.Count, progress.Of)
	case r.Going == 0:
	case r.Kind == classroom.Vote:
		latest.Ask = "The class's game is still going. End this round all the same?"
	case r.Kind == classroom.Bots:
		latest.Ask = fmt.Sprintf("Only %d of %d bots have played all their seeds. End this round all the same?", progress.Count, progress.Of)
	case r.Going == 1:
		latest.Ask = "One game is still going. End this round all the same?"
	default:
		latest.Ask = fmt.Sprintf("%d games are still going. End this round all the same?", r.Going)
	}
	return latest
}

func (p *classPage) teacherParts(v classroom.View) []part {
	ids, round := make([]int, len(v.Pupils)), 0
	for i, pupil := range v.Pupils {
		ids[i] = pupil.ID
	}
	if v.Round != nil {
		round = v.Round.Number
	}
	parts := []part{
		drawn("heading", pages.ClassHeader, headingOf(v)),
		timerPart(v),
		drawn("control", pages.TeacherControl, p.controlOf(v)),
		drawn("switches", func(s pages.ClassSwitches) templ.Component { return pages.TeacherSwitches(p.Paths, v.Code, s) }, switchesOf(v)),
		{id: "plan", version: fmt.Sprint(v.Settings.Plan, " ", round), draw: func() (templ.Component, any) {
			return pages.TeacherPlan(p.planOf(v)), nil
		}},
		{id: "links", version: fmt.Sprint(v.TeacherLink, p.reach), draw: func() (templ.Component, any) {
			return pages.TeacherLinks(linksOf(p.reach, v)), nil
		}},
		{id: "invite", version: fmt.Sprint(round == 0, p.reach), draw: func() (templ.Component, any) {
			links := linksOf(p.reach, v)
			return pages.TeacherInvite(p.Paths, links, qrOf(links.Join+"?door="+v.Door), round == 0), nil
		}},
		p.passesPart(v), p.mistakesPart(v), standingsPart(v), p.teacherTable(v),
		drawn("census", pages.TeacherCensus, censusOf(v)),
		drawn("flood", pages.TeacherFlood, floodOf(v)),
		drawn("grid", pages.TeacherGrid, ids),
	}
	parts = slices.Grow(parts, len(v.Pupils))
	for i := range v.Pupils {
		parts = append(parts, p.tilePart(&v, &v.Pupils[i]))
	}
	return parts
}

// teacherTable shows the board that the whole class is looking at, where there is one.
func (p *classPage) teacherTable(v classroom.View) part {
	switch r := v.Round; {
	case r == nil || r.Board == nil && r.Step == nil:
		return noTable
	case r.Board != nil:
		return p.matchTable(v, r.Board, "", "")
	}
	return p.startTable(v, false, "")
}

// tileVersion is all that a tile depends on.
type tileVersion struct {
	pages.ClassTile
	Revision int // of its match
}

func (p *classPage) tilePart(v *classroom.View, pupil *classroom.Pupil) part {
	version := tileVersion{tileOf(v, pupil), pupil.Revision}
	return part{id: "tile" + strconv.Itoa(pupil.ID), version: version, draw: func() (templ.Component, any) {
		if pupil.Match == nil {
			return pages.TeacherTile(tileOf(v, pupil), nil), nil
		}
		f := p.classFrame(*v, *pupil.Match, "t"+strconv.Itoa(pupil.ID))
		f.Scene.Aside = true
		return pages.TeacherTile(tileOf(v, pupil), &f), nil
	}}
}

func tileOf(v *classroom.View, pupil *classroom.Pupil) pages.ClassTile {
	tile := pages.ClassTile{ID: pupil.ID, Name: pupil.Name, Status: pupil.Status, Simulated: pupil.Simulated, Points: pupil.Total}
	switch r := v.Round; {
	case pupil.Result != nil:
		tile.Says, tile.Note = resultWords(r, *pupil.Result), pupil.Result.Unranked
	case r != nil && r.Kind == classroom.Bots:
		tile.Says = fmt.Sprintf("%d of %d seeds", pupil.Played, r.Seeds)
	case pupil.Answered:
		tile.Says = answerWords(r, pupil.Answer)
	}
	if pupil.Vacant {
		tile.Note = "left for another seat"
	}
	if m := pupil.Match; m != nil {
		if tile.Match, tile.Paired = m.ID, m.BetweenPeople() && !m.Over(); pupil.Late {
			tile.Note = "joined late"
		}
		switch {
		case tile.Says != "":
		case m.Over():
			tile.Says = resultWords(v.Round, classroom.ResultOf(v.Round.Kind, *m, pupil.Seat))
		case m.BetweenPeople():
			tile.Says = "with " + frame.Names(*m)[1-pupil.Seat]
		default:
			tile.Says = "move " + strconv.Itoa(m.Ply+1)
		}
	}
	return tile
}

func censusOf(v classroom.View) []pages.ClassCount {
	var census []pages.ClassCount
	for _, status := range []string{classroom.Here, classroom.Working, classroom.Waiting, classroom.Stuck, classroom.Done, classroom.Offline} {
		count := pages.ClassCount{Status: status}
		for _, pupil := range v.Pupils {
			if pupil.Status == status {
				count.Students++
			}
		}
		if count.Students > 0 {
			census = append(census, count)
		}
	}
	return census
}

// floodOf counts the names that nobody has used, or is 0 if they are few.
func floodOf(v classroom.View) (unused int) {
	for _, pupil := range v.Pupils {
		if pupil.Unused {
			unused++
		}
	}
	if unused < floodOfNames {
		return 0
	}
	return unused
}

func switchesOf(v classroom.View) pages.ClassSwitches {
	s := v.Settings
	return pages.ClassSwitches{
		Hints: s.Hints, Undo: s.Undo, Lockstep: s.Lockstep, Locked: s.Locked, HideNames: s.HideNames, Rehearsing: v.Rehearsing, Show: s.Show,
	}
}

// controlOf is what the teacher can do next in the latest round.
func (p *classPage) controlOf(v classroom.View) pages.ClassControl {
	c, r := pages.ClassControl{Paused: v.Paused()}, v.Round
	if r == nil {
		return c
	}
	command := func(label string, fields map[string]any) {
		fields["round"] = r.Number
		c.Buttons = append(c.Buttons, pages.ClassButton{Label: label, Command: fields})
	}
	if c.Round, c.Timed, c.MayTime = r.Number, r.Deadline != 0, r.Open && r.Kind != classroom.Talk; c.MayTime {
		c.Progress = new(progressOf(v))
	}
	asks := r.Kind.Asks()
	switch leaders := classroom.Leaders(r.Running); {
	case asks && r.Open:
		command("Reveal the votes", map[string]any{"do": "reveal"})
	case r.Lockstep && r.Open && c.Progress.Turn > 0: // it stays between turns, or "End the round" would slide into its place
		command("Go on without the rest", map[string]any{"do": "next", "ply": r.Ply})
	case r.Kind == classroom.Vote && len(leaders) == 1:
		command("Play the vote: "+answerWords(r, leaders[0]), map[string]any{"do": "next", "ply": r.Ply})
	case r.Kind == classroom.Vote:
		for _, move := range leaders {
			command("Break the tie: "+answerWords(r, move), map[string]any{"do": "next", "ply": r.Ply, "move": move})
		}
	}
	switch {
	case asks && !r.Open && !r.Over:
		command("Reveal the truth", map[string]any{"do": "end"})
	case !asks && !r.Over && r.Kind != classroom.Talk:
		command("End the round", map[string]any{"do": "end"})
	case !asks || r.Over:
		if plan := p.School.Lesson(r.Game.ID).Plan; r.Entry > 0 && r.Entry < len(plan) {
			command("Next: "+plan[r.Entry].Title, map[string]any{"do": "start", "game": r.Game.ID, "entry": r.Entry + 1})
		}
	}
	if r.Step != nil {
		c.Prompt = r.Step.Prompt
	}
	if r.Open && (asks || r.Running != nil) {
		c.Tally = new(tallyOf(r, r.Running, ""))
	} else if asks {
		c.Tally = new(tallyOf(r, r.Tally, ""))
	}
	return c
}

func (p *classPage) planOf(v classroom.View) pages.ClassPlan {
	plan, minute := pages.ClassPlan{Game: v.Settings.Plan}, 0
	for _, l := range p.School.Course() {
		plan.Choices = append(plan.Choices, [2]string{l.Game.ID, l.Game.Title + ": " + l.Idea})
	}
	for i, entry := range p.School.Lesson(plan.Game).Plan {
		plan.Entries = append(plan.Entries, pages.ClassEntry{
			From: minute, Minutes: entry.Minutes, Title: entry.Title, Kind: string(entry.Round.Kind),
			Say: string(entry.Say), Look: string(entry.Look), Misconception: string(entry.Misconception),
			Current: v.Round != nil && v.Round.Game.ID == plan.Game && v.Round.Entry == i+1,
		})
		minute += entry.Minutes
	}
	return plan
}

func (p *classPage) passesPart(v classroom.View) part {
	var passes []pages.ClassPass
	for _, pupil := range v.Pupils {
		if pupil.Pass != "" {
			passes = append(passes, pages.ClassPass{Name: pupil.Name, Pass: pupil.Pass})
		}
	}
	return part{id: "passes", version: slices.Clone(passes), draw: func() (templ.Component, any) {
		for i, pass := range passes {
			passes[i].QR = qrOf(linksOf(p.reach, v).Join + "?door=" + v.Door + "&pass=" + pass.Pass)
		}
		return pages.TeacherPasses(passes), nil
	}}
}

// standingsPart has the standings of a round that is over.
func standingsPart(v classroom.View) part {
	r := v.Round
	if r == nil || r.Study == nil || r.Step != nil || r.Kind == classroom.Talk {
		return blank("standings", nil)
	}
	study, _ := mappedStudy(r)
	return drawn("standings", pages.TeacherStandings, pages.ClassStandings{
		Rows: roundStandings(r, v.Pupils), StoppedAfter: stoppedAfter(v.Pupils...), Folded: study != nil,
	})
}

// mappedStudy is the study whose mistakes are shown, if any, and the number of its round. It stays through the votes
// that are made from it.
func mappedStudy(r *classroom.Round) (study *classroom.Study, round int) {
	switch {
	case r == nil:
	case r.Source != nil:
		return r.Source, r.SourceNumber
	case r.Kind == classroom.Solo || r.Kind == classroom.Pairs:
		return r.Study, r.Number
	}
	return nil, 0
}

// mistakesPart is the map of mistakes.
func (p *classPage) mistakesPart(v classroom.View) part {
	r, named := v.Round, map[int]string{}
	mapped, round := mappedStudy(r)
	if mapped == nil {
		return blank("mistakes", nil)
	}
	for _, pupil := range v.Pupils {
		named[pupil.ID] = pupil.Name
	}
	return part{id: "mistakes", version: fmt.Sprint(r.Number, mapped.Done, named), draw: func() (templ.Component, any) {
		study := pages.ClassStudy{Round: round, Done: mapped.Done}
		for i, mistake := range mapped.Mistakes {
			var who []string
			for _, id := range mistake.Students {
				if name, ok := named[id]; ok {
					who = append(who, name)
				}
			}
			if i >= shownMistakes {
				study.Others += len(who)
				continue
			}
			f := p.classFrame(v, mistake.Before, fmt.Sprint("mistake", i))
			f.Scene.Aside = true
			study.Mistakes = append(study.Mistakes, pages.ClassMistake{
				Frame: f, Ply: mistake.Ply, Student: mistake.Students[0], Count: len(who), Who: strings.Join(who, ", "),
				Move: moveWords(r.Game, mistake.Move), Why: mistake.Why,
			})
		}
		return pages.TeacherMistakes(study), nil
	}}
}
