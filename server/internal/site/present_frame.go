package site

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/templates"
	"tiltyard/templates/boards"
)

const you = "You"

// strategyTitle falls back on the stored name, for a strategy that only an imported replay knows.
func strategyTitle(game *games.Game, name string) string {
	if title, ok := match.ProgramTitle(name); ok {
		return cmp.Or(title, "A program")
	}
	player, err := game.Player(name)
	if err != nil {
		return name
	}
	if _, options, ok := strings.Cut(name, ":"); ok {
		return fmt.Sprintf("%s (%s)", player.Info().Title, options)
	}
	return player.Info().Title
}

// names says what to call the player in each seat. Two who would have one name are told apart by their seats.
func names(v match.View) []string {
	all := make([]string, len(v.Seats))
	for i, seat := range v.Seats {
		switch {
		case seat.Strategy != "":
			all[i] = strategyTitle(v.Game, seat.Strategy)
		case seat.Mine:
			all[i] = you
		case seat.Name != "":
			all[i] = seat.Name
		default:
			all[i] = v.Game.Seats[i]
		}
	}
	if len(all) == 2 && all[0] == all[1] {
		if all[0] == you {
			return append(all[:0], v.Game.Seats...)
		}
		return []string{all[0] + " 1", all[1] + " 2"}
	}
	return all
}

// mover is who really made a move, who need not be its seat's player.
type mover struct {
	seat int
	name string
	how  string // how they came to move in somebody else's seat, or ""
}

func moverOf(v match.View, ply int) mover {
	e := v.Entry(ply)
	m := mover{seat: int(e.Seat), name: names(v)[e.Seat]}
	switch inSeat := v.Seats[e.Seat].Strategy; {
	case e.By == match.ByVote:
		m.name = "The class"
	case e.By == match.ByStrategy && e.Strategy != "" && e.Strategy != inSeat:
		m.name = strategyTitle(v.Game, e.Strategy)
	case e.By == match.ByPerson && (inSeat != "" || slices.Contains(e.Help, match.TakenOver)):
		m.name = v.Game.Seats[e.Seat]
	}
	switch {
	case slices.Contains(e.Help, match.Missed):
		m.how = "playing a missed turn"
	case slices.Contains(e.Help, match.AutoPlay):
		m.how = "standing in"
	case slices.Contains(e.Help, match.TakenOver):
		m.how = "before the takeover"
	}
	return m
}

// label names a mover where nothing follows.
func (m mover) label() string { return strings.TrimSuffix(m.subject(), ",") }

// subject names a mover before a verb.
func (m mover) subject() string {
	if m.how == "" {
		return m.name
	}
	return m.name + ", " + m.how + ","
}

// does puts a verb after a name: "You win", "Perfect wins".
func does(name, verb string) string {
	if name == you {
		return name + " " + verb
	}
	return name + " " + verb + "s"
}

func headline(v match.View, latest bool) string {
	who := names(v)
	switch {
	case v.Over():
		return outcome(v, who)
	case !latest:
		moment := fmt.Sprintf("After move %d", v.Ply)
		if v.Ply == 0 {
			moment = "At the start"
		}
		if len(v.Seats) == 1 && v.Seats[0].Strategy != "" {
			return who[0] + ", " + strings.ToLower(moment)
		}
		return moment
	case v.Seats[v.Turn].StandIn != "":
		return strategyTitle(v.Game, v.Seats[v.Turn].StandIn) + " is standing in"
	case v.Seats[v.Turn].Vacant:
		return "Waiting for a player to join"
	case v.InClass != nil && v.InClass.Paused:
		return "The class is paused"
	case who[v.Turn] == you && !v.May(match.Move):
		return "Waiting for the class"
	case who[v.Turn] == you:
		return "Your move"
	}
	return who[v.Turn] + " to move"
}

func outcome(v match.View, who []string) string {
	switch {
	case v.Ending == match.Abandoned:
		return "Taken back"
	case v.Ending == match.Unfinished:
		return "Left unfinished"
	case v.Ending == match.Stopped:
		return fmt.Sprintf("Stopped at %s moves", boards.Number(v.Ply))
	case v.Ending == match.Resigned && v.Seats[v.Resigner].Strategy != "": // only a program stops short
		return fmt.Sprintf(faultWords[v.Fault].headline, who[v.Resigner])
	case v.Ending == match.Resigned:
		return who[v.Resigner] + " gave up"
	case v.Winner() != games.Nobody:
		return does(who[v.Winner()], "win")
	case len(who) > 1:
		return "A draw"
	case v.Game.Points:
		return who[0] + " scored " + boards.Number(v.Scores[0])
	case v.Scores[0] > 0:
		return does(who[0], "win")
	}
	return does(who[0], "lose")
}

// frameOf makes the table at the view's ply. Only the latest can be played on.
func (s *Site) frameOf(v match.View, latest bool) templates.Frame {
	f := templates.Frame{Board: boardOf(v.Game.ID), Headline: headline(v, latest)}
	f.Scene = boards.Scene{
		View: v.Board, ID: "m" + v.ID[:4], Names: names(v), Picture: s.paths.Base + "/api/v1/matches/" + v.ID + "/picture?coarse",
		Active: latest && v.May(match.Move) && v.Seats[v.Turn].StandIn == "",
	}
	for i, name := range f.Scene.Names {
		f.Plates = append(f.Plates, templates.Plate{
			Name: name, Score: points(v.Game, v.Scores[i]), ToMove: i == v.Turn && len(v.Seats) > 1, Won: i == v.Winner(),
		})
	}
	if rival := v.Rival; rival != nil && rival.Board != nil {
		name := strategyTitle(v.Game, rival.Strategy)
		f.Rival = &boards.Scene{View: *rival.Board, ID: "rival", Names: []string{name}, Aside: true}
		f.Plates = append(f.Plates, templates.Plate{Name: name, Score: points(v.Game, rival.Score)})
	}
	// A lone plate is there for a running score, and at the end the headline has it.
	if len(f.Plates) == 1 && (v.Scores[0] == 0 || v.Ending == match.Finished) {
		f.Plates = nil
	}
	told := f.Scene
	if v.Ply > 0 {
		last := moverOf(v, v.Ply-1)
		told.Names = slices.Clone(told.Names)
		told.Names[last.seat] = last.subject()
	}
	words := f.Board.Tell(told)
	if f.Said = words.Said; f.Scene.Active {
		f.Headline += ". " + words.Ask
	}
	return f
}

func points(game *games.Game, score int64) string {
	if !game.Points {
		return ""
	}
	return boards.Number(score)
}
