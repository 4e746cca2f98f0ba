// Package frame turns a position into the table that a page shows: the board, the players, and what is said about them.
package frame

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/templates/boards"
	"tiltyard/templates/layout"
	"tiltyard/templates/table"
)

const You = "You"

// StrategyTitle falls back on the stored name, for a strategy that only an imported replay knows.
func StrategyTitle(game *games.Game, name string) string {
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

// Names says what to call the player in each seat. Two who would have one name are told apart by their seats.
func Names(v match.View) []string {
	all := make([]string, len(v.Seats))
	for i, seat := range v.Seats {
		switch {
		case seat.Strategy != "":
			all[i] = StrategyTitle(v.Game, seat.Strategy)
		case seat.Mine:
			all[i] = You
		case seat.Name != "":
			all[i] = seat.Name
		default:
			all[i] = v.Game.Seats[i]
		}
	}
	if len(all) == 2 && all[0] == all[1] {
		if all[0] == You {
			return append(all[:0], v.Game.Seats...)
		}
		return []string{all[0] + " 1", all[1] + " 2"}
	}
	return all
}

// Mover is who really made a move, who need not be its seat's player.
type Mover struct {
	Seat int
	name string
	How  string // how they came to move in somebody else's seat, or ""
}

func MoverOf(v match.View, ply int) Mover {
	e := v.Entry(ply)
	m := Mover{Seat: int(e.Seat), name: Names(v)[e.Seat]}
	switch inSeat := v.Seats[e.Seat].Strategy; {
	case e.By == match.ByVote:
		m.name = "The class"
	case e.By == match.ByStrategy && e.Strategy != "" && e.Strategy != inSeat:
		m.name = StrategyTitle(v.Game, e.Strategy)
	case e.By == match.ByPerson && (inSeat != "" || slices.Contains(e.Help, match.TakenOver)):
		m.name = v.Game.Seats[e.Seat]
	}
	switch {
	case slices.Contains(e.Help, match.Missed):
		m.How = "playing a missed turn"
	case slices.Contains(e.Help, match.AutoPlay):
		m.How = "standing in"
	case slices.Contains(e.Help, match.TakenOver):
		m.How = "before the takeover"
	}
	return m
}

// Label names a mover where nothing follows.
func (m Mover) Label() string { return strings.TrimSuffix(m.Subject(), ",") }

// Subject names a mover before a verb.
func (m Mover) Subject() string {
	if m.How == "" {
		return m.name
	}
	return m.name + ", " + m.How + ","
}

// Does puts a verb after a name: "You win", "Perfect wins".
func Does(name, verb string) string {
	if name == You {
		return name + " " + verb
	}
	return name + " " + verb + "s"
}

func Headline(v match.View, latest bool) string {
	who := Names(v)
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
		return StrategyTitle(v.Game, v.Seats[v.Turn].StandIn) + " is standing in"
	case v.Seats[v.Turn].Vacant:
		return "Waiting for a player to join"
	case v.InClass != nil && v.InClass.Paused:
		return "The class is paused"
	case who[v.Turn] == You && !v.May(match.Move):
		return "Waiting for the class"
	case who[v.Turn] == You:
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
		return fmt.Sprintf(FaultWords[v.Fault].headline, who[v.Resigner])
	case v.Ending == match.Resigned:
		return who[v.Resigner] + " gave up"
	case v.Winner() != games.Nobody:
		return Does(who[v.Winner()], "win")
	case len(who) > 1:
		return "A draw"
	case v.Game.Points:
		return who[0] + " scored " + boards.Number(v.Scores[0])
	case v.Scores[0] > 0:
		return Does(who[0], "win")
	}
	return Does(who[0], "lose")
}

// Of makes the table at the view's ply. Only the latest can be played on.
func Of(site layout.Site, v match.View, latest bool) table.Frame {
	f := table.Frame{Board: catalog.Board(v.Game.ID), Headline: Headline(v, latest)}
	f.Scene = boards.Scene{
		View: v.Board, ID: "m" + v.ID[:4], Names: Names(v), Picture: site.Base + "/api/v1/matches/" + v.ID + "/picture?coarse",
		Active: latest && v.May(match.Move) && v.Seats[v.Turn].StandIn == "",
	}
	for i, name := range f.Scene.Names {
		f.Plates = append(f.Plates, table.Plate{
			Name: name, Score: Points(v.Game, v.Scores[i]), ToMove: i == v.Turn && len(v.Seats) > 1, Won: i == v.Winner(),
		})
	}
	if rival := v.Rival; rival != nil && rival.Board != nil {
		name := StrategyTitle(v.Game, rival.Strategy)
		f.Rival = &boards.Scene{View: *rival.Board, ID: "rival", Names: []string{name}, Aside: true}
		f.Plates = append(f.Plates, table.Plate{Name: name, Score: Points(v.Game, rival.Score)})
	}
	// A lone plate is there for a running score, and at the end the headline has it.
	if len(f.Plates) == 1 && (v.Scores[0] == 0 || v.Ending == match.Finished) {
		f.Plates = nil
	}
	told := f.Scene
	if v.Ply > 0 {
		last := MoverOf(v, v.Ply-1)
		told.Names = slices.Clone(told.Names)
		told.Names[last.Seat] = last.Subject()
	}
	words := f.Board.Tell(told)
	if f.Said = words.Said; f.Scene.Active {
		f.Headline += ". " + words.Ask
	}
	return f
}

func Points(game *games.Game, score int64) string {
	if !game.Points {
		return ""
	}
	return boards.Number(score)
}

// JSON is the table at one ply, as web/table/frames.js takes it.
type JSON struct {
	Ply     int    `json:"ply"`
	HTML    string `json:"html"`
	Say     string `json:"say"`
	Active  bool   `json:"active"`
	Playing bool   `json:"playing"`
	Over    bool   `json:"over"`
	Studied bool   `json:"studied"` // it has the chart and the strategies' reasons
	// Delay is how long to leave the frame before in sight, in milliseconds, so that a strategy's move can be followed.
	Delay    int64     `json:"delay"`
	Readings []Reading `json:"readings"` // one for each line of the chart
}

type Reading struct {
	Height float64 `json:"height"`
	Text   string  `json:"text"`
}
