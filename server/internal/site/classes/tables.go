package classes

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/frame"
	"tiltyard/templates/boards"
	"tiltyard/templates/table"
)

// tableJSON goes with the table of a class's page, as web/classes/tables.js takes it.
type tableJSON struct {
	Game   string `json:"game"`
	Round  int    `json:"round"`
	Ply    int    `json:"ply"`
	Match  string `json:"match"`
	Active bool   `json:"active"`
	Answer string `json:"answer"` // what the student has sent at this ply
	Say    string `json:"say"`
}

var noTable = blank("table", tableJSON{})

// tablePart makes the table from a frame that is drawn only if its data or its version is new.
func (p *openPage) tablePart(data tableJSON, frame func() table.Frame, version ...any) part {
	return part{id: "table", version: append(version, data), draw: func() (templ.Component, any) {
		f := frame()
		data.Say = f.Aloud().In(p.request.Context())
		return table.Draw(f), data
	}}
}

func (p *openPage) pictureOf(v classroom.View) string {
	return cmp.Or(p.picture, p.Paths.Base+"/class/"+v.Code+"/picture?coarse&round="+strconv.Itoa(v.Round.Number))
}

// matchFrame is a match's frame among others of its round, with which it shares the picture.
func (p *openPage) matchFrame(v classroom.View, m match.View, id string) table.Frame {
	f := frame.Of(p.Paths, m, true)
	f.Scene.ID, f.Scene.Picture = id, p.pictureOf(v)
	return f
}

// matchTable shows a match. An ask makes it one on which a move is chosen for the class to play later.
func (p *openPage) matchTable(v classroom.View, m *match.View, ask text.Message, answer string) part {
	data := tableJSON{Game: m.Game.ID, Round: v.Round.Number, Ply: m.Ply, Match: m.ID, Answer: answer, Active: !ask.IsZero()}
	standIn := !m.Over() && m.Seats[m.Turn].StandIn != ""
	data.Active = data.Active || m.May(match.Move) && !standIn
	scored := m.Ending == match.Unfinished && isScored(v, m.ID)
	return p.tablePart(data, func() table.Frame {
		f := p.matchFrame(v, *m, "class")
		if scored {
			f.Headline = messages.Get("table.ended")
		}
		if !ask.IsZero() {
			if f.Scene.Active, f.Headline = true, text.Join(ask, f.Board.Tell(f.Scene).Ask); answer != "" {
				f.Headline = messages.Get("table.sent", "move", moveText(m.Game, answer))
			}
		}
		return f
	}, m.Ending, m.Seats, m.May(match.Reveal), ask, scored, v.Paused())
}

// isScored reports whether a match has been given a score in the round's results.
func isScored(v classroom.View, matchID string) bool {
	has := func(p classroom.Student) bool {
		return p.Grade != nil && p.Grade.Match == matchID && p.Grade.Finish == classroom.Scored
	}
	return v.Me != nil && has(*v.Me) || slices.ContainsFunc(v.Students, has)
}

// leadingTable shows a round in lockstep at its current turn, by the game that is ahead. It does not say whose that is.
func (p *openPage) leadingTable(v classroom.View) part {
	m := *v.Round.Leading
	return p.tablePart(tableJSON{Game: m.Game.ID, Round: v.Round.Number, Ply: m.Ply, Match: m.ID}, func() table.Frame {
		m.Seats = slices.Clone(m.Seats)
		m.Seats[v.Round.Seat].Name = messages.Say(p.request.Context(), "name.leader")
		f := p.matchFrame(v, m, "class")
		f.Headline = messages.Get("table.leading")
		return f
	})
}

// startScene is the position that a round begins in or asks about.
func (p *openPage) startScene(v classroom.View) boards.Scene {
	who := slices.Repeat([]text.Message{messages.Get("name.opponent")}, len(v.Round.Game.Seats))
	who[v.Round.Seat] = text.You
	return boards.Scene{View: *v.Round.Start, ID: "class", Names: who, Picture: p.pictureOf(v)}
}

func (p *openPage) startTable(v classroom.View, active bool, answer string) part {
	r := v.Round
	if r.Start == nil {
		return noTable
	}
	data := tableJSON{Game: r.Game.ID, Round: r.Number, Active: active, Answer: answer}
	return p.tablePart(data, func() table.Frame {
		f := frame.Position{Game: r.Game, Scene: p.startScene(v), Headline: r.Game.Variant(r.Params).Title}.Frame()
		if active {
			f.Scene.Active, f.Headline = true, f.Board.Tell(f.Scene).Ask
		}
		if active && answer != "" {
			f.Headline = messages.Get("table.sent", "move", moveText(r.Game, answer))
		}
		if r.Step != nil && (!r.Playable || !r.Step.Prompt.IsZero()) {
			f.Scene.Maths = r.Step.Maths
		}
		if r.Step != nil && len(r.Game.Seats) == 1 {
			f.Goal = text.Message{} // a question is not played for a score, whereas a duel's goal is one of its rules
		}
		return f
	}, r.Over)
}

// moveText names a move for a list of votes.
func moveText(game *games.Game, move string) text.Message {
	if name := catalog.Board(game.ID).Name; name != nil {
		return name(move)
	}
	return text.Of(move)
}

// answerText names an answer in a round.
func answerText(r *classroom.Round, answer string) text.Message {
	if r.Step == nil {
		return moveText(r.Game, answer)
	}
	return choiceText(r.Game, r.Step.Choices, answer)
}

// choiceText names an answer, which among choices is the number of one.
func choiceText(game *games.Game, choices []text.Message, answer string) text.Message {
	if choices == nil {
		return moveText(game, answer)
	}
	if n := number(answer); n >= 1 && n <= len(choices) {
		return choices[n-1]
	}
	return text.Of(answer)
}
