package classes

import (
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/site/frame"
	pages "tiltyard/templates/classes"
)

// manyUnused is how many unused names it takes to offer their removal. A few are students whose page is loading.
const manyUnused = 5

// appendGrid adds the teacher's view of the students: how many are doing what, and a tile for each.
func (p *openPage) appendGrid(parts []part, v classroom.View) []part {
	ids := make([]int, len(v.Students))
	for i, student := range v.Students {
		ids[i] = student.ID
	}
	parts = append(slices.Grow(parts, len(ids)+4),
		drawn("counts", pages.TeacherCounts, countsOf(v)), drawn("unused", pages.TeacherUnused, unusedOf(v)), drawn("grid", pages.TeacherGrid, ids))
	for i := range v.Students {
		parts = append(parts, p.tilePart(&v, &v.Students[i]))
	}
	return parts
}

// tileVersion is all that a tile depends on.
type tileVersion struct {
	pages.Tile
	Revision int // of its match
}

func (p *openPage) tilePart(v *classroom.View, student *classroom.Student) part {
	version := tileVersion{tileOf(v, student), student.Revision}
	return part{id: "tile" + strconv.Itoa(student.ID), version: version, draw: func() (templ.Component, any) {
		if student.Match == nil {
			return pages.TeacherTile(tileOf(v, student), nil), nil
		}
		f := p.matchFrame(*v, *student.Match, "t"+strconv.Itoa(student.ID))
		f.Scene.Aside = true
		return pages.TeacherTile(tileOf(v, student), &f), nil
	}}
}

func tileOf(v *classroom.View, student *classroom.Student) pages.Tile {
	tile := pages.Tile{
		ID: student.ID, Name: student.Name, Status: string(student.Status), StatusLabel: student.Status.Text(),
		Simulated: student.Simulated, Points: student.Total,
	}
	switch r := v.Round; {
	case r != nil && r.Tournament != nil:
		tellEntrant(&tile, r, student.Entrant)
	case student.Grade != nil:
		tile.Says, tile.Note = gradeText(r, *student.Grade), student.Grade.Unranked.Text()
	case r != nil && r.Seeds > 0:
		tile.Says = messages.Get("tile.seeds", "played", student.Played, "count", r.Seeds)
	case student.Answered:
		tile.Says = answerText(r, student.Answer)
	}
	if student.Vacant && !student.OnRoster {
		tile.Note = messages.Get("tile.vacant")
	}
	if m := student.Match; m != nil {
		if tile.Match, tile.Paired = m.ID, m.BetweenPeople() && !m.Over(); student.Late {
			tile.Note = messages.Get("tile.late")
		}
		switch {
		case !tile.Says.IsZero():
		case m.Over():
			tile.Says = gradeText(v.Round, *student.MatchGrade)
		case m.BetweenPeople():
			tile.Says = messages.Get("tile.partner", "partner", frame.Names(*m)[1-student.Seat])
		default:
			tile.Says = messages.Get("tile.move", "move", m.Ply+1)
		}
	}
	return tile
}

func countsOf(v classroom.View) []pages.Count {
	var counts []pages.Count
	for _, status := range []classroom.Status{classroom.Here, classroom.Working, classroom.Waiting, classroom.Stuck, classroom.Done, classroom.Offline} {
		count := pages.Count{Status: string(status)}
		for _, student := range v.Students {
			if student.Status == status {
				count.Students++
			}
		}
		if count.Students > 0 {
			counts = append(counts, count)
		}
	}
	return counts
}

// unusedOf counts the names that nobody has used, or is 0 if they are few.
func unusedOf(v classroom.View) (unused int) {
	for _, student := range v.Students {
		if student.Unused {
			unused++
		}
	}
	if unused < manyUnused {
		return 0
	}
	return unused
}
