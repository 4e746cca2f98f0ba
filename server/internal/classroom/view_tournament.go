package classroom

import (
	"slices"

	"tiltyard/games/text"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/tournament"
)

// Tournament is a round in which the students' bots play each other.
type Tournament struct {
	Begun         bool // the entries are closed
	Entered       int  // bots
	Seeds, Swiss  int  // the rounds of a game for one, or of a duel; neither for all against all
	Played, Games int
	InFinal       bool
	Table         []tournament.Standing
	Names         map[int]text.Message // of the entrants
	Result        *tournament.Result   // once the final is over
	Featured      *Featured            // not for students
}

// Featured is a game that is being replayed for the room.
type Featured struct {
	match.View           // at the ply that it has reached
	Plies      int       // in all
	Heights    []float64 // of the coach's chart, as far as that ply
	Final      int       // which of the final's games it is, from 1; or 0
	Mistake    *match.Mistake
}

// Entrant is a student's part in a tournament.
type Entrant struct {
	tournament.Standing
	Connected bool
	Games     []OwnGame // for the student: those that are over
}

// OwnGame is one of a bot's games.
type OwnGame struct {
	tournament.Game
	Seat  int
	Match string // once the round is over, unless it was a walkover
}

func (botTournament) show(at roundState, v *View) {
	t := at.class.tournament()
	shown := &Tournament{Begun: at.Closed > 0, Seeds: t.Seeds, Swiss: t.Swiss, Table: t.Table(), Names: map[int]text.Message{}}
	v.Round.Tournament, v.Round.Seeds = shown, 0
	if shown.Played, shown.Games = t.Progress(); !shown.Begun {
		shown.Swiss = at.Swiss // how many will enter is not known yet
	}
	for _, e := range t.Entrants {
		if shown.Names[e.ID] = at.entrantName(v, e.ID); !e.Pacesetter && !e.Gone {
			shown.Entered++
		}
	}
	final := slices.IndexFunc(t.Games, func(g tournament.Game) bool { return g.Round == tournament.Final })
	if result, ok := t.Result(); ok {
		shown.Result = &result
	}
	shown.InFinal = final >= 0 && shown.Result == nil
	replay := at.live.tournament.featured.Load()
	if replay == nil || v.Role == StudentRole || replay.Number >= len(t.Games) { // the view may be a revision behind
		return
	}
	ply, _ := replay.Ply()
	f := &Featured{View: replay.Match.View(match.Viewer{}, ply), Plies: replay.Match.Plies(), Mistake: replay.MistakeBefore(ply)}
	if f.Heights = replay.Heights[:min(ply+1, len(replay.Heights))]; final >= 0 && replay.Number >= final {
		f.Final = replay.Number - final + 1
	}
	for seat, id := range t.Games[replay.Number].Seats() {
		if s := at.class.student(id); s != nil {
			f.Seats[seat].Name = v.nameOf(*s)
		}
	}
	shown.Featured = f
}

func (at roundState) entrantName(v *View, id int) text.Message {
	if s := at.class.student(id); s != nil {
		return text.Of(v.nameOf(*s))
	}
	if player, err := at.live.game.Player(at.strategyOf(id)); id < 0 && err == nil {
		return player.Info().TitleText()
	}
	return messages.Get("name.removed")
}

func (botTournament) showStudent(at roundState, v *View, s *Student) {
	t := v.Round.Tournament
	if i := slices.IndexFunc(t.Table, func(row tournament.Standing) bool { return row.ID == s.ID }); i >= 0 {
		s.Entrant = &Entrant{Standing: t.Table[i], Connected: at.connected(s.ID)}
	}
	ready := s.Entrant != nil && s.Entrant.Connected
	switch s.Answer, s.Answered = "", false; {
	case at.Ended:
	case !t.Begun && ready:
		s.Status = Done
	case !t.Begun, ready && !s.Entrant.Withdrawn:
		s.Status = Working
	}
	if v.Role != StudentRole || s.Entrant == nil {
		return
	}
	for number, g := range at.class.tournament().Games {
		own := OwnGame{Game: g, Seat: slices.Index(g.Seats(), s.ID)}
		if own.Seat < 0 || !g.Over {
			continue
		}
		if at.Concluded && !g.Walkover {
			own.Match = at.pairing(number, g).ID
		}
		s.Entrant.Games = append(s.Entrant.Games, own)
	}
}
