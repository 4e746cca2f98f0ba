package classes

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	msg "tiltyard/games/text"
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
	return latestRoundJSON{r.Number, r.EndWarning.String()}
}

func (p *classPage) teacherParts(v classroom.View) []part {
	ids, round := make([]int, len(v.Students)), 0
	for i, student := range v.Students {
		ids[i] = student.ID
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
			return pages.TeacherInvite(p.Paths, links, qrOf(links.Join+"?invite="+v.Invite), round == 0), nil
		}},
		p.passesPart(v), p.mistakesPart(v), standingsPart(v), p.teacherTable(v),
		drawn("census", pages.TeacherCensus, censusOf(v)),
		drawn("flood", pages.TeacherFlood, floodOf(v)),
		drawn("grid", pages.TeacherGrid, ids),
	}
	parts = slices.Grow(parts, len(v.Students))
	for i := range v.Students {
		parts = append(parts, p.tilePart(&v, &v.Students[i]))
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

func (p *classPage) tilePart(v *classroom.View, student *classroom.Student) part {
	version := tileVersion{tileOf(v, student), student.Revision}
	return part{id: "tile" + strconv.Itoa(student.ID), version: version, draw: func() (templ.Component, any) {
		if student.Match == nil {
			return pages.TeacherTile(tileOf(v, student), nil), nil
		}
		f := p.classFrame(*v, *student.Match, "t"+strconv.Itoa(student.ID))
		f.Scene.Aside = true
		return pages.TeacherTile(tileOf(v, student), &f), nil
	}}
}

func tileOf(v *classroom.View, student *classroom.Student) pages.ClassTile {
	tile := pages.ClassTile{ID: student.ID, Name: student.Name, Status: string(student.Status), Simulated: student.Simulated, Points: student.Total}
	switch r := v.Round; {
	case student.Grade != nil:
		tile.Says, tile.Note = resultWords(r, *student.Grade), student.Grade.Unranked.Text().String()
	case r != nil && r.Seeds > 0:
		tile.Says = fmt.Sprintf("%d of %d seeds", student.Played, r.Seeds)
	case student.Answered:
		tile.Says = answerWords(r, student.Answer)
	}
	if student.Vacant {
		tile.Note = "left for another seat"
	}
	if m := student.Match; m != nil {
		if tile.Match, tile.Paired = m.ID, m.BetweenPeople() && !m.Over(); student.Late {
			tile.Note = "joined late"
		}
		switch {
		case tile.Says != "":
		case m.Over():
			tile.Says = resultWords(v.Round, *student.MatchGrade)
		case m.BetweenPeople():
			tile.Says = "with " + frame.Names(*m)[1-student.Seat].String()
		default:
			tile.Says = "move " + strconv.Itoa(m.Ply+1)
		}
	}
	return tile
}

func censusOf(v classroom.View) []pages.ClassCount {
	var census []pages.ClassCount
	for _, status := range []classroom.Status{classroom.Here, classroom.Working, classroom.Waiting, classroom.Stuck, classroom.Done, classroom.Offline} {
		count := pages.ClassCount{Status: string(status)}
		for _, student := range v.Students {
			if student.Status == status {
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
	for _, student := range v.Students {
		if student.Unused {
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
	if c.Round, c.Timed, c.MayTime = r.Number, r.Deadline != 0, r.Open && r.Playable; c.MayTime {
		c.Progress = new(progressOf(v))
	}
	asks := r.Asks
	for _, action := range r.Actions {
		label := action.Label(func(move string) msg.Message { return msg.Of(answerWords(r, move)) })
		c.Buttons = append(c.Buttons, pages.ClassButton{Label: label.String(), Command: fieldsOf(action.Command)})
	}
	if r.Step != nil {
		c.Prompt = r.Step.Prompt.String()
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
	for _, choice := range p.School.Plans() {
		plan.Choices = append(plan.Choices, [2]string{choice.ID, choice.Title.String()})
	}
	for i, entry := range p.School.Plan(plan.Game).Activities {
		plan.Entries = append(plan.Entries, pages.ClassEntry{
			From: minute, Minutes: entry.Minutes, Title: entry.Title.String(), Kind: entry.KindName.String(),
			Say: entry.Say.String(), Look: entry.Look.String(), Misconception: entry.Misconception.String(),
			Current: v.Round != nil && v.Round.Plan == plan.Game && v.Round.Entry == i+1,
		})
		minute += entry.Minutes
	}
	return plan
}

func (p *classPage) passesPart(v classroom.View) part {
	var passes []pages.ClassPass
	for _, student := range v.Students {
		if student.Pass != "" {
			passes = append(passes, pages.ClassPass{Name: student.Name, Pass: student.Pass})
		}
	}
	return part{id: "passes", version: slices.Clone(passes), draw: func() (templ.Component, any) {
		for i, pass := range passes {
			passes[i].QR = qrOf(linksOf(p.reach, v).Join + "?invite=" + v.Invite + "&pass=" + pass.Pass)
		}
		return pages.TeacherPasses(passes), nil
	}}
}

// standingsPart has the standings of a round that is over.
func standingsPart(v classroom.View) part {
	r := v.Round
	if r == nil || r.Analysis == nil || r.Step != nil || !r.Playable {
		return blank("standings", nil)
	}
	study, _ := mappedStudy(r)
	return drawn("standings", pages.TeacherStandings, pages.ClassStandings{
		Rows: roundStandings(r, v.Students), StoppedAfter: stoppedAfter(v.Students...), Folded: study != nil,
	})
}

// mappedStudy is the study whose mistakes are shown, if any, and the number of its round. It stays through the votes
// that are made from it.
func mappedStudy(r *classroom.Round) (study *classroom.Analysis, round int) {
	switch {
	case r == nil:
	case r.Source != nil:
		return r.Source, r.SourceNumber
	case r.MapsMistakes:
		return r.Analysis, r.Number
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
	for _, student := range v.Students {
		named[student.ID] = student.Name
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
				Move: moveWords(r.Game, mistake.Move), Why: mistake.Why.String(),
			})
		}
		return pages.TeacherMistakes(study), nil
	}}
}

// fieldsOf is a command as its JSON has it.
func fieldsOf(command classroom.Command) (fields map[string]any) {
	raw, _ := json.Marshal(command) // it is plain data
	_ = json.Unmarshal(raw, &fields)
	return fields
}
