package site

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"tiltyard/server/internal/classroom"
	"tiltyard/templates"
)

// shownMistakes is how many groups the map of mistakes has.
const shownMistakes = 6

func (p *classPage) teacherParts(v classroom.View) []part {
	ids, round := make([]int, len(v.Pupils)), 0
	for i, pupil := range v.Pupils {
		ids[i] = pupil.ID
	}
	if v.Round != nil {
		round = v.Round.Number
	}
	parts := []part{
		drawn("heading", templates.ClassHeader, headingOf(v)),
		timerPart(v),
		drawn("control", templates.TeacherControl, p.controlOf(v)),
		drawn("switches", func(s templates.ClassSwitches) templ.Component { return templates.TeacherSwitches(p.paths, v.Code, s) }, switchesOf(v)),
		{id: "plan", version: fmt.Sprint(v.Settings.Plan, " ", round), draw: func() (templ.Component, any) {
			return templates.TeacherPlan(p.planOf(v)), round
		}},
		{id: "links", version: fmt.Sprint(v.TeacherLink, p.reach), draw: func() (templ.Component, any) {
			return templates.TeacherLinks(linksOf(p.reach, v)), nil
		}},
		{id: "invite", version: fmt.Sprint(round == 0, p.reach), draw: func() (templ.Component, any) {
			links := linksOf(p.reach, v)
			return templates.TeacherInvite(p.paths, links, qrOf(links.Join+"?door="+v.Door), round == 0), nil
		}},
		p.passesPart(v), p.studyPart(v), p.teacherTable(v),
		drawn("census", templates.TeacherCensus, censusOf(v)),
		drawn("grid", templates.TeacherGrid, ids),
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
	templates.ClassTile
	Revision int // of its match
}

func (p *classPage) tilePart(v *classroom.View, pupil *classroom.Pupil) part {
	version := tileVersion{tileOf(v, pupil), pupil.Revision}
	return part{id: "tile" + strconv.Itoa(pupil.ID), version: version, draw: func() (templ.Component, any) {
		if pupil.Match == nil {
			return templates.TeacherTile(tileOf(v, pupil), nil), nil
		}
		f := p.classFrame(*v, *pupil.Match, "t"+strconv.Itoa(pupil.ID))
		f.Scene.Aside = true
		return templates.TeacherTile(tileOf(v, pupil), &f), nil
	}}
}

func tileOf(v *classroom.View, pupil *classroom.Pupil) templates.ClassTile {
	tile := templates.ClassTile{ID: pupil.ID, Name: pupil.Name, Status: pupil.Status, Simulated: pupil.Simulated, Points: pupil.Total}
	switch r := v.Round; {
	case pupil.Result != nil:
		tile.Says, tile.Note = resultWords(r, *pupil.Result), pupil.Result.Unranked
	case r != nil && r.Kind == classroom.Bots:
		tile.Says = fmt.Sprintf("%d of %d seeds", pupil.Played, r.Seeds)
	case pupil.Answered:
		tile.Says = answerWords(r, pupil.Answer)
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
			tile.Says = "with " + names(*m)[1-pupil.Seat]
		default:
			tile.Says = "move " + strconv.Itoa(m.Ply+1)
		}
	}
	return tile
}

func censusOf(v classroom.View) []templates.ClassCount {
	var census []templates.ClassCount
	for _, status := range []string{classroom.Here, classroom.Working, classroom.Waiting, classroom.Stuck, classroom.Done, classroom.Offline} {
		count := templates.ClassCount{Status: status}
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

func switchesOf(v classroom.View) templates.ClassSwitches {
	s := v.Settings
	return templates.ClassSwitches{
		Hints: s.Hints, Undo: s.Undo, Lockstep: s.Lockstep, Locked: s.Locked, HideNames: s.HideNames, Rehearsing: v.Rehearsing, Show: s.Show,
	}
}

// controlOf is what the teacher can do next in the latest round.
func (p *classPage) controlOf(v classroom.View) templates.ClassControl {
	c, r := templates.ClassControl{Paused: v.Paused()}, v.Round
	if r == nil {
		return c
	}
	command := func(label string, fields map[string]any) {
		fields["round"] = r.Number
		c.Buttons = append(c.Buttons, templates.ClassButton{Label: label, Command: fields})
	}
	if c.Round, c.Timed, c.MayTime = r.Number, r.Deadline != 0, r.Open && r.Kind != classroom.Talk; c.MayTime {
		c.Progress = new(progressOf(v))
	}
	asks := r.Kind.Asks()
	switch leaders := classroom.Leaders(r.Running); {
	case asks && r.Open:
		command("Reveal the votes", map[string]any{"do": "reveal"})
	case r.Lockstep && r.Open && c.Progress.Count < c.Progress.Of:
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
		if plan := p.school.Lesson(r.Game.ID).Plan; r.Entry > 0 && r.Entry < len(plan) {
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

func (p *classPage) planOf(v classroom.View) templates.ClassPlan {
	plan, minute := templates.ClassPlan{Game: v.Settings.Plan}, 0
	for _, l := range p.school.Course() {
		plan.Choices = append(plan.Choices, [2]string{l.Game.ID, l.Game.Title + ": " + l.Idea})
	}
	for i, entry := range p.school.Lesson(plan.Game).Plan {
		plan.Entries = append(plan.Entries, templates.ClassEntry{
			From: minute, Minutes: entry.Minutes, Title: entry.Title, Kind: string(entry.Round.Kind),
			Say: string(entry.Say), Look: string(entry.Look), Misconception: string(entry.Misconception),
			Current: v.Round != nil && v.Round.Game.ID == plan.Game && v.Round.Entry == i+1,
		})
		minute += entry.Minutes
	}
	return plan
}

func (p *classPage) passesPart(v classroom.View) part {
	var passes []templates.ClassPass
	for _, pupil := range v.Pupils {
		if pupil.Pass != "" {
			passes = append(passes, templates.ClassPass{Name: pupil.Name, Pass: pupil.Pass})
		}
	}
	return part{id: "passes", version: slices.Clone(passes), draw: func() (templ.Component, any) {
		for i, pass := range passes {
			passes[i].QR = qrOf(linksOf(p.reach, v).Join + "?door=" + v.Door + "&pass=" + pass.Pass)
		}
		return templates.TeacherPasses(passes), nil
	}}
}

// studyPart has the standings and the map of mistakes of a round that is over.
func (p *classPage) studyPart(v classroom.View) part {
	r, named := v.Round, map[int]string{}
	if r == nil || r.Study == nil || r.Step != nil || r.Kind == classroom.Talk {
		return blank("study", nil)
	}
	for _, pupil := range v.Pupils {
		named[pupil.ID] = pupil.Name
	}
	return part{id: "study", version: fmt.Sprint(r.Number, len(r.Study.Benchmarks), r.Study.Done, named), draw: func() (templ.Component, any) {
		study := templates.ClassStudy{
			Round: r.Number, Rows: roundStandings(r, v.Pupils), Done: r.Study.Done, Mapped: r.Kind == classroom.Solo || r.Kind == classroom.Pairs,
		}
		for i, mistake := range r.Study.Mistakes {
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
			study.Mistakes = append(study.Mistakes, templates.ClassMistake{
				Frame: f, Ply: mistake.Ply, Student: mistake.Students[0], Count: len(who), Who: strings.Join(who, ", "),
				Move: moveWords(r.Game, mistake.Move), Why: mistake.Why,
			})
		}
		return templates.TeacherStudy(study), nil
	}}
}
