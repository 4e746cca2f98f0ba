package classroom

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"tiltyard/games/play"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/referee"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
	"tiltyard/server/internal/tournament"
)

// The package tournament decides who plays whom, and the package referee runs the games. This file joins them to a class.

// regainAfter is how long the clocks stay stopped after a restart, a pause or a failure of the network, when every bot
// has to connect again. Each then still has its time for a move.
const regainAfter = 20 * time.Second

// liveTournament is what a room keeps of one in memory.
type liveTournament struct {
	referee  *referee.Referee
	featured atomic.Pointer[referee.Replay]
	// The rest is for advance alone.
	entryOpen time.Time    // when bots could last be entered, as far as this room has seen
	deserted  time.Time    // when no bot was connected
	connected map[int]bool // what the students' pages were last told
	shown     []int        // the games that have been featured
	finals    map[int]*referee.Replay
}

func (botTournament) load(_ *round, live *liveRound) error {
	live.tournament = &liveTournament{
		referee:   referee.New(live.room.school.host, live.game.Chance && live.game.Abreast, live.room.reconcileSoon),
		connected: map[int]bool{}, finals: map[int]*referee.Replay{},
	}
	return nil
}

// pairing is a game as the referee takes it.
func (r *round) pairing(number int, g tournament.Game) referee.Pairing {
	deal := fmt.Sprint("the deal of round ", g.Round)
	if r.OwnDeals {
		deal = fmt.Sprint("the deal of game ", number)
	}
	p := referee.Pairing{Number: number}
	p.ID, p.Deal = r.matchID("game "+strconv.Itoa(number)), store.Deal{ID: r.matchID(deal), Seed: r.seedOf(deal)}
	for _, id := range g.Seats() {
		if strategy := r.strategyOf(id); strategy != "" {
			p.Seats, p.Bots = append(p.Seats, store.Seat{Strategy: strategy}), append(p.Bots, 0)
		} else {
			p.Seats, p.Bots = append(p.Seats, store.Seat{Holder: holder(id)}), append(p.Bots, id)
		}
	}
	return p
}

// connected reports whether a student's bot has a line to any node.
func (at roundState) connected(student int) bool {
	s := at.class.student(student)
	return s != nil && (simulated(*s) || s.BotRun != "" || at.live.tournament.referee.Connected(student))
}

func (k botTournament) advance(at roundState) (err error) {
	live, room := at.live.tournament, at.room
	switch {
	case at.Concluded:
	case at.Ended:
		err = k.openDeals(at)
	case at.Closed == 0:
		live.entryOpen = time.Now()
	default:
		if err = k.callTime(at); err == nil {
			err = k.pair(at)
		}
	}
	if at.class = room.class.Load(); err != nil || len(at.class.rounds) != at.Number {
		return err
	}
	at.round = at.class.latest()
	t := at.class.tournament()
	var going []referee.Pairing
	for number, g := range t.Games {
		if !g.Over && !at.Ended {
			going = append(going, at.pairing(number, g))
		}
	}
	for _, e := range t.Entrants {
		if connected := at.connected(e.ID); live.connected[e.ID] != connected {
			live.connected[e.ID] = connected
			room.wake(func(student int) bool { return student == e.ID })
		}
	}
	setup := at.matchSetup(at.live)
	setup.ClassID = room.id
	return cmp.Or(live.referee.Run(room.life, setup, going), k.feature(at, t))
}

// callTime stops the clocks during a pause and while no bot is connected, and then until all have had time to come back.
func (botTournament) callTime(at roundState) error {
	live := at.live.tournament
	if !slices.ContainsFunc(at.attempts, func(a store.Attempt) bool { return a.Answer != "" && at.connected(a.Student) }) {
		live.deserted = time.Now()
	}
	resumed := at.live.running() < min(regainAfter, time.Since(live.entryOpen))
	if at.class.paused() || resumed || time.Since(live.deserted) < regainAfter {
		live.referee.Excuse()
		return nil
	}
	return live.referee.CallTime(at.room.life, at.connected)
}

// pair stores the results that have come in, and with them the games that follow. After the final it ends the round.
func (botTournament) pair(at roundState) error {
	finished, concerned := at.live.tournament.referee.Finished(), map[int]bool{}
	defer at.room.wake(func(student int) bool { return concerned[student] })
	return at.room.edit(at.room.life, func(c *class) error {
		r := c.latest()
		if r.Number != at.Number || r.Ended {
			return nil
		}
		c.Pairings = slices.Clone(c.Pairings)
		for number, end := range finished {
			p := &c.Pairings[number]
			if p.Finished {
				continue
			}
			p.Finished, concerned[p.Players[0]], concerned[p.Players[1]] = true, true, true
			if copy(p.Scores[:], referee.Scores(end)); end.Ending != match.Resigned {
				continue
			}
			p.Faults[end.Resigner] = end.Fault
			if student := p.Players[end.Resigner]; play.Fault(end.Fault) == play.Offline && !at.connected(student) {
				r.setAnswer(student, 0, botAway)
			}
		}
		if c.paused() {
			return nil
		}
		next, over := c.tournament().Next()
		for _, g := range next {
			c.Pairings = append(c.Pairings, store.Pairing{
				Activity: r.Activity.ID, Number: len(c.Pairings), Round: g.Round, Players: g.Players, Finished: g.Over, Walkover: g.Walkover,
				Faults: [2]string{string(g.Faults[0]), string(g.Faults[1])},
			})
			concerned[g.Players[0]], concerned[g.Players[1]] = true, true
		}
		if over {
			c.end()
		}
		return nil
	})
}

// openDeals stops the games that are going, and opens every deal, so that all the games can be reviewed.
func (botTournament) openDeals(at roundState) error {
	opened := map[string]bool{}
	for number, g := range at.class.tournament().Games {
		p := at.pairing(number, g)
		if g.Walkover || g.Over && opened[p.Deal.ID] {
			continue
		}
		_, err := at.room.school.host.Conclude(at.room.life, p.ID)
		if opened[p.Deal.ID] = opened[p.Deal.ID] || err == nil; err != nil && !match.Missing(err) { // it may have ended before its match was made
			return err
		}
	}
	return nil
}

// feature chooses another game for the projector once the last has been shown, or the final is there.
func (botTournament) feature(at roundState, t tournament.Tournament) error {
	live, room := at.live.tournament, at.room
	_, final := t.Result()
	if last := live.featured.Load(); last != nil {
		if _, done := last.Ply(); !done && (!final || live.finals[last.Number] != nil) {
			return nil
		}
	}
	number := t.Featured(live.shown)
	if number < 0 {
		live.featured.Store(nil)
		return nil
	}
	replay := live.finals[number]
	if replay == nil {
		m, err := room.school.host.Peek(room.life, at.pairing(number, t.Games[number]).ID)
		if err != nil {
			return err
		}
		if replay = referee.NewReplay(number, m); final {
			live.finals[number] = replay
			room.school.background(func() {
				room.school.report("cannot review a final", think.Guard(func() error { return replay.Review(room.life, room.school.host) }))
			})
		}
	}
	live.shown = append(live.shown, number)
	live.featured.Store(replay.FromStart())
	room.wake(func(int) bool { return false })
	return nil
}
