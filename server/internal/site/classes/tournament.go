package classes

import (
	"math"
	"slices"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/referee"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/tournament"
	pages "tiltyard/templates/classes"
	"tiltyard/templates/table"
)

// rowsBesideBoard is how many students the projector ranks beside a featured game.
const rowsBesideBoard = 6

// formatText says who plays whom.
func formatText(t *classroom.Tournament) text.Message {
	switch {
	case t.Seeds > 0:
		return messages.Get("tournament.format.seeds", "count", t.Seeds)
	case t.Swiss > 0:
		return messages.Get("tournament.format.swiss", "count", t.Swiss)
	}
	return messages.Get("tournament.format.all")
}

func clockText() text.Message {
	return messages.Get("tournament.clock", "time", int(referee.ClockTime.Seconds()), "more", text.Decimal(referee.Increment.Seconds(), 1))
}

// meanText is a mean score in a game for one that has points, and otherwise a share of wins.
func meanText(r *classroom.Round, mean float64) text.Message {
	if r.Tournament.Seeds > 0 && r.Game.Points {
		return text.Of(int64(math.Round(mean)))
	}
	return messages.Get("grade.share-won", "share", text.Decimal(100*mean, 0))
}

// forfeitsText says what has gone wrong for a bot, if anything has.
func forfeitsText(s tournament.Standing) text.Message {
	switch {
	case s.Withdrawn:
		return messages.Get("tournament.withdrawn", "reason", frame.FaultResult(s.Fault))
	case s.Forfeits > 0:
		return messages.Get("tournament.forfeits", "count", s.Forfeits, "reason", frame.FaultResult(s.Fault))
	}
	return text.Message{}
}

func tournamentRows(r *classroom.Round) (rows []pages.Row) {
	t := r.Tournament
	for _, s := range t.Table {
		row := pages.Row{Place: s.Place, Name: t.Names[s.ID], Note: forfeitsText(s), Student: !s.Pacesetter, Strategy: s.Pacesetter}
		if s.Played > 0 {
			row.Grade, row.Share = meanText(r, s.Mean), s.Mean/max(t.Table[0].Mean, 1e-9)
		}
		rows = append(rows, row)
	}
	return rows
}

// verdictOf says who has won the tournament, and how. Both are zero until the final is over.
func verdictOf(r *classroom.Round) (verdict, how text.Message) {
	t := r.Tournament
	if t.Result == nil {
		return verdict, how
	}
	pair, worth := t.Result.Finalists, t.Result.Worth
	score := func(i int) text.Message {
		if worth[i] == math.Trunc(worth[i]) {
			return text.Of(int64(worth[i]))
		}
		return text.Of(text.Decimal(worth[i], 1))
	}
	how = messages.Get("tournament.final.score", "first", t.Names[pair[0]], "first_score", score(0), "second", t.Names[pair[1]], "second_score", score(1))
	if t.Result.Champion == 0 {
		return messages.Get("tournament.drawn"), how
	}
	if worth[0] == worth[1] {
		how = text.Join(how, messages.Get("tournament.final.level"))
	}
	return messages.Get("tournament.champion", "name", t.Names[t.Result.Champion]), how
}

// projectTournament fills in the wall: who is ready, or else the table and the featured game.
func (p *openPage) projectTournament(v classroom.View) (task pages.Task, screen pages.Projection, board, chart part) {
	r, t := v.Round, v.Round.Tournament
	board, chart = noTable, noChart
	if r.Open {
		screen.Progress = new(progressOf(v))
	}
	if !t.Begun && r.Open {
		task.Prompt = text.Join(messages.Get("tournament.enter"), formatText(t))
		for _, s := range v.Students {
			if s.Status == classroom.Done && len(screen.Names) < projectedNames {
				screen.Names = append(screen.Names, s.Name)
			}
		}
		return task, screen, board, chart
	}
	most := projectedRows
	if t.Featured != nil {
		board, chart, most = p.featuredTable(v), chartPart(r), rowsBesideBoard
	}
	if t.Begun {
		screen.Rows, screen.More = topOf(tournamentRows(r), most)
	}
	screen.Verdict, screen.How = verdictOf(r)
	return task, screen, board, chart
}

// featuredTable has no picture of the round's, since each of its games may have another.
func (p *openPage) featuredTable(v classroom.View) part {
	m := v.Round.Tournament.Featured.View
	return p.tablePart(tableJSON{Game: m.Game.ID, Round: v.Round.Number, Ply: m.Ply, Match: m.ID}, func() table.Frame {
		f := frame.Of(p.Paths, m, true)
		f.Scene.ID = "class"
		return f
	}, m.Seats)
}

var noChart = blank("chart", nil)

func chartPart(r *classroom.Round) part {
	f := r.Tournament.Featured
	names := frame.Names(f.View)
	chart := pages.Chart{Label: messages.Get("tournament.featured"), Duel: len(f.Seats) > 1, Heights: f.Heights, Plies: f.Plies}
	if f.Final > 0 {
		chart.Label = messages.Get("tournament.final.game", "number", f.Final)
	}
	if f.Heights != nil {
		reading, leader := f.Game.Gauge(f.Board), text.Message{}
		if chart.Duel && reading.Leader != games.Nobody {
			leader = names[reading.Leader]
		}
		chart.Reading = messages.Get("tournament.reading", "title", f.Game.GaugeTitle(), "reading", reading.Caption(leader))
	}
	if m := f.Mistake; m != nil {
		chart.Mistake = m.Ply + 1
		chart.Why = text.Join(messages.Get("tournament.mistake", "move", m.Ply+1, "name", names[m.Seat]), m.Why)
	}
	return drawn("chart", pages.FeaturedChart, chart)
}

// tournamentPart is the whole table, for the teacher.
func tournamentPart(r *classroom.Round) part {
	if !r.Tournament.Begun {
		return blank("standings", nil)
	}
	standings := pages.Standings{Rows: tournamentRows(r)}
	standings.Verdict, standings.How = verdictOf(r)
	return drawn("standings", pages.TeacherStandings, standings)
}

// tellEntrant fills in a student's tile.
func tellEntrant(tile *pages.Tile, r *classroom.Round, e *classroom.Entrant) {
	switch {
	case e == nil:
		tile.Says = messages.Get("tile.no-bot")
		return
	case e.Played > 0:
		tile.Says = meanText(r, e.Mean)
	default:
		tile.Says = messages.Get("tile.entered")
	}
	if tile.Note = forfeitsText(e.Standing); tile.Note.IsZero() && !e.Connected && r.Open {
		tile.Note = messages.Get("tile.bot-offline")
	}
}

// entrantState is what a student is told of their bot.
func entrantState(v classroom.View) pages.StudentState {
	r, t, e := v.Round, v.Round.Tournament, v.Me.Entrant
	state, card := pages.StudentState{Round: r.Number}, &pages.Entrant{
		Format: text.Join(formatText(t), clockText()), Practice: practicePath(r.Game, r.Params, ""), Program: programPath(v.Code, r.Game, r.Params, ""),
	}
	switch {
	case r.Over:
		state.Title, state.Says = verdictOf(r)
		if state.Points, state.NoPoints = v.Me.Total, v.Me.NoPoints.Explanation(); state.Title.IsZero() {
			state.Title = messages.Get("student.over")
		}
	case e == nil && t.Begun:
		state.Says = messages.Get("entry.closed")
	case e == nil:
		card.Says, card.Button = messages.Get("entry.about"), messages.Get("entry.enter")
	case e.Withdrawn:
		state.Says, state.Mood = messages.Get("entry.withdrawn", "count", tournament.MaxForfeits), "bad"
	case !e.Connected:
		card.Says, card.Button, card.Offline = messages.Get("entry.offline"), messages.Get("entry.again"), true
	case t.Begun:
		card.Says, card.Button = messages.Get("entry.playing"), messages.Get("entry.replace")
	default:
		card.Says, card.Button = messages.Get("entry.ready"), messages.Get("entry.replace")
	}
	if state.Entrant = card; e == nil || e.Played == 0 {
		return state
	}
	own := pages.Row{Name: text.You, Grade: meanText(r, e.Mean), Note: forfeitsText(e.Standing), Share: e.Mean / max(t.Table[0].Mean, 1e-9)}
	if r.Over { // until then the page is not told of the others' games
		own.Place = e.Place
	} else {
		own.Share = 0
	}
	state.Standings = []pages.Row{own}
	for _, g := range slices.Backward(e.Games) {
		card.Games = append(card.Games, ownGame(r, g))
	}
	return state
}

func ownGame(r *classroom.Round, g classroom.OwnGame) pages.OwnGame {
	shown, duel := pages.OwnGame{Title: messages.Get("entry.game.seed", "number", g.Round), Match: g.Match}, len(g.Seats()) > 1
	switch opponent := r.Tournament.Names[g.Players[1-g.Seat]]; {
	case duel && g.Round == tournament.Final:
		shown.Title = messages.Get("entry.game.final-against", "opponent", opponent)
	case duel:
		shown.Title = messages.Get("entry.game.against", "opponent", opponent)
	case g.Round == tournament.Final:
		shown.Title = messages.Get("entry.game.final")
	}
	switch worth := g.Worth(g.Seat); {
	case g.Faults[g.Seat] != "":
		shown.Result = messages.Get("entry.game.forfeit", "reason", frame.FaultResult(g.Faults[g.Seat]))
	case g.Faults[1-g.Seat] != "":
		shown.Result = messages.Get("entry.game.won-by-forfeit")
	case !duel && r.Game.Points:
		shown.Result = text.Of(g.Scores[0])
	case worth == 0:
		shown.Result = finishText(classroom.Lost)
	case worth < 1:
		shown.Result = finishText(classroom.Drew)
	default:
		shown.Result = finishText(classroom.Won)
	}
	return shown
}
