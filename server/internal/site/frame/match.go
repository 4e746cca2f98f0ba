package frame

import (
	"cmp"
	"slices"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/games/text"
	"tiltyard/server/internal/match"
	"tiltyard/templates/boards"
	"tiltyard/templates/layout"
	"tiltyard/templates/table"
)

// Of makes a match's table at the view's ply. Only the latest can be played on.
func Of(site layout.Site, v match.View, latest bool) table.Frame {
	p := positionOf(v, latest)
	p.ID, p.Picture = "m"+v.ID[:4], site.Base+"/api/v1/matches/"+v.ID+"/picture?coarse"
	p.Active = latest && v.May(match.Move) && v.Seats[v.Turn].StandIn == ""
	if v.Ply > 0 {
		p.Last = new(MoverOf(v, v.Ply-1))
	}
	f := p.Frame()
	if rival := v.Rival; rival != nil && rival.Board != nil {
		name := StrategyTitle(v.Game, rival.Strategy)
		f.Rival = &boards.Scene{View: *rival.Board, ID: "rival", Names: []text.Message{name}, Aside: true}
		f.Plates = append(p.plates(), table.Plate{Name: name, Score: points(v.Game, rival.Score)})
	} else if f.Plates == nil && v.Scores[0] != 0 && v.Ending != match.Finished { // no headline has the score of a game cut short
		f.Plates = p.plates()
	}
	return f
}

// Tip is the step of the board's guide that comes before the viewer's next move, or nil once they have made enough.
func Tip(v match.View, f table.Frame) *table.Tip {
	inviting := slices.ContainsFunc(v.Seats, func(s match.Seat) bool { return s.Vacant })
	if !v.May(match.Resign) || v.Over() || inviting || f.Board.Guide == nil {
		return nil
	}
	made := 0
	for ply := range v.Ply {
		if e := v.Entry(ply); v.Seats[e.Seat].Mine && e.By != match.ByTeacher {
			if made++; made == len(boards.Guide{}) {
				return nil
			}
		}
	}
	return &table.Tip{Tip: f.Board.Guide(f.Scene)[made], Step: made + 1}
}

// Headline says how a match stands, in a few words.
func Headline(v match.View) text.Message {
	p := positionOf(v, true)
	if p.Headline.IsZero() {
		return p.headline()
	}
	return p.Headline
}

func positionOf(v match.View, latest bool) Position {
	p := Position{Game: v.Game, Scene: boards.Scene{View: v.Board, Names: Names(v)}, Turn: v.Turn, Scores: v.Scores, Outcome: v.Outcome()}
	switch {
	case v.Over():
		p.Headline = cutShort(v, p.Names)
	case !latest:
		p.Headline = moment(v, p.Names)
	default:
		p.Headline = heldUp(v, p.Names)
	}
	return p
}

// cutShort says why a match ended before its game did, if it did.
func cutShort(v match.View, names []text.Message) text.Message {
	switch {
	case v.Ending == match.Abandoned:
		return messages.Get("ending.taken-back")
	case v.Ending == match.Unfinished:
		return messages.Get("ending.unfinished")
	case v.Ending == match.Stopped:
		return messages.Get("ending.stopped", "count", v.Ply)
	case v.Ending == match.Resigned && (v.Fault != "" || v.Seats[v.Resigner].Strategy != ""): // only a program stops short
		return messages.Get("ending.fault."+faultID(play.Fault(v.Fault)), "name", names[v.Resigner])
	case v.Ending == match.Resigned:
		return messages.Get("ending.resigned", "name", names[v.Resigner])
	}
	return text.Message{}
}

// moment says how far into a match an earlier position is.
func moment(v match.View, names []text.Message) text.Message {
	switch alone := len(v.Seats) == 1 && v.Seats[0].Strategy != ""; {
	case alone && v.Ply == 0:
		return messages.Get("moment.start.of", "name", names[0])
	case alone:
		return messages.Get("moment.after.of", "name", names[0], "move", v.Ply)
	case v.Ply == 0:
		return messages.Get("moment.start")
	}
	return messages.Get("moment.after", "move", v.Ply)
}

// heldUp says why the player whose turn it is does not move, if there is a reason.
func heldUp(v match.View, names []text.Message) text.Message {
	switch seat := v.Seats[v.Turn]; {
	case seat.StandIn != "":
		return messages.Get("waiting.stand-in", "name", StrategyTitle(v.Game, seat.StandIn))
	case seat.Vacant:
		return messages.Get("waiting.vacant")
	case v.InClass != nil && v.InClass.Paused:
		return messages.Get("waiting.paused")
	case names[v.Turn].IsYou() && !v.May(match.Move):
		return messages.Get("waiting.class")
	}
	return text.Message{}
}

func faultID(fault play.Fault) string { return cmp.Or(string(fault), "unknown") }

// Result is how a game went for one seat, for a table's cell.
func Result(game *games.Game, ending string, score games.Int) text.Message {
	switch {
	case ending == match.Resigned:
		return messages.Get("result.resigned")
	case ending != match.Finished:
		return messages.Get("result.unfinished")
	case game.Points:
		return text.Of(score)
	case score > 0:
		return messages.Get("result.won")
	}
	return messages.Get("result.lost")
}

// FaultResult is [Result] for a program that failed.
func FaultResult(fault play.Fault) text.Message {
	return messages.Get("result.fault." + faultID(fault))
}
