package classes

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"tiltyard/games/text"
	"tiltyard/server/internal/classroom"
	pages "tiltyard/templates/classes"
)

// shownVotes is how many different moves a tally lists.
const shownVotes = 8

func headingOf(v classroom.View) pages.Heading {
	h := pages.Heading{Paused: v.Paused(), Covers: v.Role == classroom.StudentRole}
	label := func(on bool, label text.Message) {
		if on {
			h.Labels = append(h.Labels, label)
		}
	}
	label(v.Rehearsing, messages.Get("label.rehearsal"))
	if r := v.Round; r != nil {
		h.Round, h.Title = messages.Get("round", "number", r.Number, "game", r.Game.Variant(r.Params).Title), r.Title
		label(r.Practice, messages.Get("label.practice"))
		label(r.Lockstep && !r.Over, messages.Get("label.lockstep"))
		label(r.Tournament != nil && r.Tournament.InFinal && r.Open, messages.Get("label.final"))
		label(r.Over && r.Playable, messages.Get("label.over"))
		label(v.Me != nil && v.Me.Late && r.Open && r.Graded, messages.Get("label.late"))
	}
	return h
}

// timerPart is sent only when the timer is set or held. The page counts down by itself.
func timerPart(v classroom.View) part {
	var left, deadline int64
	if v.Round != nil {
		left, deadline = v.Round.Left.Milliseconds(), v.Round.Deadline
	}
	return part{id: "timer", version: deadline, draw: func() (templ.Component, any) {
		return templ.NopComponent, map[string]any{"left": left, "held": v.Paused()}
	}}
}

// taskOf is what a round asks. A lesson's own words are left out of a game, since they speak to one reader.
func taskOf(r *classroom.Round) pages.Task {
	if r == nil || r.Step == nil {
		return pages.Task{}
	}
	return pages.Task{Text: proseOf(r.Step.Text), Prompt: r.Step.Prompt}
}

// tallyOf makes bars of votes. A question's choices all have one, in their own order.
func tallyOf(r *classroom.Round, tally []classroom.Votes, own string) (t pages.Tally) {
	if r.Step != nil && r.Step.Choices != nil {
		given := tally
		tally = make([]classroom.Votes, len(r.Step.Choices))
		for i := range tally {
			tally[i].Answer = fmt.Sprint(i + 1)
			if at := slices.IndexFunc(given, func(v classroom.Votes) bool { return v.Answer == tally[i].Answer }); at >= 0 {
				tally[i] = given[at]
			}
		}
	}
	most := 1
	for _, votes := range tally {
		most = max(most, votes.Count)
	}
	t.Judged = r.Over && r.Asks
	for i, votes := range tally {
		if i >= shownVotes && !votes.Right && votes.Answer != own {
			t.Others += votes.Count
			continue
		}
		t.Bars = append(t.Bars, pages.Bar{
			Name: answerText(r, votes.Answer), Count: votes.Count, Share: float64(votes.Count) / float64(most),
			Right: votes.Right, Own: votes.Answer == own,
		})
	}
	if r.Step != nil {
		t.Explain = proseOf(r.Step.Explain)
	}
	return t
}

// progressOf counts who has done what the round is waiting for.
func progressOf(v classroom.View) pages.Progress {
	p := v.Round.Progress
	progress := pages.Progress{Count: p.Count, Of: p.Of, What: "finished", Turn: p.Turn, Turns: p.Turns}
	switch t := v.Round.Tournament; {
	case t != nil && t.Begun:
		progress = pages.Progress{Count: t.Played, Of: t.Games, What: "games"}
	case t != nil:
		progress.What = "entered"
	case p.Answers:
		progress.What = "answered"
	}
	return progress
}
