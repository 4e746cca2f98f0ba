package classes

import (
	"fmt"

	"github.com/a-h/templ"

	"tiltyard/games/text"
	"tiltyard/server/internal/classroom"
	pages "tiltyard/templates/classes"
)

// shownMistakes is how many groups the map of mistakes has.
const shownMistakes = 6

// mappedAnalysis is the analysis whose mistakes are shown, if any, and the number of its round. It stays through the votes
// that are made from it.
func mappedAnalysis(r *classroom.Round) (analysis *classroom.Analysis, round int) {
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
func (p *openPage) mistakesPart(v classroom.View) part {
	r, named := v.Round, map[int]string{}
	mapped, round := mappedAnalysis(r)
	if mapped == nil {
		return blank("mistakes", nil)
	}
	for _, student := range v.Students {
		named[student.ID] = student.Name
	}
	return part{id: "mistakes", version: fmt.Sprint(r.Number, mapped.Done, named), draw: func() (templ.Component, any) {
		shown := pages.MistakeMap{Round: round, Done: mapped.Done}
		for i, mistake := range mapped.Mistakes {
			var who []string
			for _, id := range mistake.Students {
				if name, ok := named[id]; ok {
					who = append(who, name)
				}
			}
			if i >= shownMistakes {
				shown.Others += len(who)
				continue
			}
			f := p.matchFrame(v, mistake.Before, fmt.Sprint("mistake", i))
			f.Scene.Aside = true
			shown.Mistakes = append(shown.Mistakes, pages.Mistake{
				Frame: f, Ply: mistake.Ply, Student: mistake.Students[0], Count: len(who), Who: text.Commas(who),
				Move: moveText(r.Game, mistake.Move), Why: mistake.Why,
			})
		}
		return pages.TeacherMistakes(shown), nil
	}}
}
