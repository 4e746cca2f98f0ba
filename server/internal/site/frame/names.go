package frame

import (
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/match"
)

// StrategyTitle falls back on the stored name, for a strategy that only an imported replay knows.
func StrategyTitle(game *games.Game, name string) text.Message {
	if name == match.ContestProgram {
		return messages.Get("name.contest-program")
	}
	if title, ok := match.ProgramTitle(name); ok {
		switch title {
		case "":
			return messages.Get("name.program")
		case match.EditorBot:
			return messages.Get("name.bot")
		}
		return text.Of(title)
	}
	player, err := game.Player(name)
	if err != nil {
		return text.Of(name)
	}
	if _, options, ok := strings.Cut(name, ":"); ok {
		return messages.Get("name.with-options", "name", player.Info().TitleText(), "options", options)
	}
	return player.Info().TitleText()
}

// Names says what to call the player in each seat. Two who would have one name are told apart by their seats.
func Names(v match.View) []text.Message {
	all := make([]text.Message, len(v.Seats))
	for i, seat := range v.Seats {
		switch {
		case seat.Strategy != "" && seat.Name == "": // a simulated student has both
			all[i] = StrategyTitle(v.Game, seat.Strategy)
		case seat.Mine:
			all[i] = text.You
		case seat.WholeClass:
			all[i] = messages.Get("name.class")
		case seat.Name != "":
			all[i] = text.Of(seat.Name)
		default:
			all[i] = v.Game.SeatText(i)
		}
	}
	switch {
	case len(all) != 2 || all[0].String() != all[1].String():
		return all
	case all[0].IsYou() || all[1].IsYou():
		return []text.Message{v.Game.SeatText(0), v.Game.SeatText(1)}
	}
	return []text.Message{messages.Get("name.numbered", "name", all[0], "number", 1), messages.Get("name.numbered", "name", all[1], "number", 2)}
}

// Mover is who really made a move, who need not be its seat's player.
type Mover struct {
	Seat int
	name text.Message
	how  string // how they came to move in somebody else's seat, or ""
}

// MoverOf says who made the move at a ply.
func MoverOf(v match.View, ply int) Mover {
	e := v.Entry(ply)
	m := Mover{Seat: int(e.Seat), name: Names(v)[e.Seat]}
	switch inSeat := v.Seats[e.Seat].Strategy; {
	case e.By == match.ByVote:
		m.name = messages.Get("name.class")
	case e.By == match.ByStrategy && e.Strategy != "" && e.Strategy != inSeat:
		m.name = StrategyTitle(v.Game, e.Strategy)
	case e.By == match.ByPerson && (inSeat != "" || slices.Contains(e.Help, match.TakenOver)):
		m.name = v.Game.SeatText(m.Seat)
	}
	switch {
	case slices.Contains(e.Help, match.Missed):
		m.how = "missed"
	case slices.Contains(e.Help, match.AutoPlay):
		m.how = "stand-in"
	case slices.Contains(e.Help, match.TakenOver):
		m.how = "taken-over"
	}
	return m
}

// Is reports whether two moves were made by the same player, in the same seat and on the same footing.
func (m Mover) Is(other Mover) bool {
	return m.Seat == other.Seat && m.how == other.how && m.name.String() == other.name.String()
}

// Borrowed reports whether the seat is somebody else's.
func (m Mover) Borrowed() bool { return m.how != "" }

// Label names a mover where nothing follows.
func (m Mover) Label() text.Message {
	if m.how == "" {
		return m.name
	}
	return messages.Get("mover.label."+m.how, "name", m.name)
}

// Subject names a mover before a verb.
func (m Mover) Subject() text.Message {
	if m.how == "" {
		return m.name
	}
	return messages.Get("mover.subject."+m.how, "name", m.name)
}
