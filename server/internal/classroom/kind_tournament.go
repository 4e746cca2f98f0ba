package classroom

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"tiltyard/games/play"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/referee"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
	"tiltyard/server/internal/tournament"
)

const (
	// regainAfter is how long no bot forfeits for silence after a restart or a pause. All of them have to connect again.
	regainAfter = 30 * time.Second
	// tournamentMatches is what a tournament counts as against its teacher's limit, whoever enters it later.
	tournamentMatches = 100
)

// An attempt's answer says that its student has entered a bot. That of a simulated student is a strategy's name.
const (
	botEntered = "entered"
	botAway    = "away" // it was offline at its last game, and has not connected since
)

// ErrBotWithdrawn ends the run of a bot that has forfeited too many games in a row.
var ErrBotWithdrawn = refusal.New(refusal.Stale, messages.Get("tournament.withdrawn", "count", tournament.MaxForfeits))

// botTournament has the students enter their bots, and then, once the teacher has closed its one turn, sets those against
// each other. The package tournament decides who plays whom, and the package referee runs the games.
type botTournament struct{ noAnswers }

// liveTournament is what a room keeps of one in memory.
type liveTournament struct {
	referee  *referee.Referee
	featured atomic.Pointer[referee.Replay]
	// The rest is for advance alone.
	entryOpen time.Time    // when bots could last be entered, as far as this room has seen
	connected map[int]bool // what the students' pages were last told
	shown     []int        // the games that have been featured
	finals    map[int]*referee.Replay
}

func (botTournament) design(d *draft) error {
	d.cmd.Preset = cmp.Or(d.cmd.Preset, d.game.BotsPreset())
	if err := d.chooseGame(); err != nil {
		return err
	}
	if err := plan.CheckGames(d.cmd.Seeds, d.cmd.Swiss); err != nil {
		return refusal.Wrap(refusal.Invalid, err)
	}
	if d.Swiss = int(d.cmd.Swiss); len(d.game.Seats) == 1 {
		d.Swiss, d.Seeds = 0, int(cmp.Or(d.cmd.Seeds, MaxSeeds))
	}
	// The middle one comes last, since it may be left out.
	rungs := d.game.Rungs()
	d.Pacesetters = []string{rungs[0].ID, rungs[len(rungs)-1].ID}
	if len(rungs) > 2 {
		d.Pacesetters = append(d.Pacesetters, rungs[len(rungs)/2].ID)
	}
	// Where a move chooses what part of the deal is seen, not even lockstep keeps bots from pooling what they see.
	d.Against, d.OwnDeals, d.NobodyLate, d.matches = "", d.game.Chance && !d.game.Abreast, true, tournamentMatches
	_, err := d.firstPosition()
	return err
}

func (botTournament) load(_ *round, live *liveRound) error {
	live.tournament = &liveTournament{
		referee:   referee.New(live.room.school.host, live.game.Chance && live.game.Abreast, live.room.reconcileSoon),
		connected: map[int]bool{}, finals: map[int]*referee.Replay{},
	}
	return nil
}

func (botTournament) alone() lesson.ActivityKind { return lesson.BotsActivity }

func (botTournament) collects(*round) bool { return true }

// closeTurn closes the entries, which starts the games.
func (k botTournament) closeTurn(at roundState, ply int, _ string) error {
	if ply != 0 {
		return errNotChoosing(ply)
	}
	if !k.nextStage(at.round) {
		return refusal.New(refusal.Invalid, messages.Get("tournament.no-bots"))
	}
	return nil
}

func (botTournament) nextStage(r *round) bool {
	if r.Closed > 0 || len(r.attempts) == 0 {
		return false
	}
	r.Closed, r.Deadline = 1, 0
	return true
}

// tournament is the latest round's, as the class has it.
func (c *class) tournament() tournament.Tournament {
	r := c.latest()
	var entrants []tournament.Entrant
	for _, a := range r.attempts {
		if a.Answer != "" {
			entrants = append(entrants, tournament.Entrant{ID: a.Student, Away: a.Answer == botAway, Gone: c.student(a.Student) == nil})
		}
	}
	lots := rand.New(rand.NewPCG(r.seedOf("lots"), 0))
	lots.Shuffle(len(entrants), func(i, j int) { entrants[i], entrants[j] = entrants[j], entrants[i] })
	for i := range r.Pacesetters {
		entrants = append(entrants, tournament.Entrant{ID: -1 - i, Pacesetter: true})
	}
	t := tournament.Tournament{Entrants: entrants, Seeds: r.Seeds}
	if r.Seeds == 0 {
		t = tournament.Duel(entrants, r.Swiss)
	}
	for _, p := range c.Pairings {
		t.Games = append(t.Games, tournament.Game{
			Round: p.Round, Players: p.Players, Over: p.Finished, Walkover: p.Walkover,
			Scores: p.Scores, Faults: [2]play.Fault{play.Fault(p.Faults[0]), play.Fault(p.Faults[1])},
		})
	}
	return t
}

// strategyOf is the strategy that plays for an entrant, or "" for a student's own bot.
func (r *round) strategyOf(entrant int) string {
	if entrant < 0 {
		return r.Pacesetters[-1-entrant]
	}
	if answer := r.attemptOf(entrant).Answer; answer != botEntered && answer != botAway {
		return answer
	}
	return ""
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

func (botTournament) callTime(at roundState) error {
	live, running := at.live.tournament, at.live.running()
	if at.class.paused() || running < min(regainAfter, time.Since(live.entryOpen)) {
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

// playBot enters a student's bot, and plays its games until the tournament is over.
func (k botTournament) playBot(ctx context.Context, at roundState, run *botRun, line remote.Line, report func(remote.Played) error) error {
	room, student := at.room, run.student
	err := at.live.tournament.referee.Play(ctx, referee.Bot{
		ID: student, Line: line,
		Series: remote.Series{Game: at.live.game, Params: at.live.params, Pool: room.school.config.Pool, Owner: room.id, Priority: think.Play, Openings: &at.live.openings},
		Check: func() error {
			c := room.class.Load()
			if err := cmp.Or(context.Cause(ctx), room.life.Err(), c.takesBots(at.Number)); err != nil {
				return err
			}
			if room.hear(student, silentWait); c.student(student) == nil {
				return errNoSuchStudent
			}
			if c.latest().attemptOf(student).Answer == botEntered {
				return nil
			}
			return k.enter(ctx, at, student, botEntered)
		},
		Idle: func() error {
			if c := room.class.Load(); len(c.rounds) == at.Number && c.tournament().Withdrawn(student) {
				return ErrBotWithdrawn
			}
			return nil
		},
		Report: func(number int, game remote.Played) error {
			if c := room.class.Load(); len(c.rounds) == at.Number && at.Seeds == 0 {
				game.Against = roundState{c.latest(), at.live, c, room}.entrantName(&View{}, c.Pairings[number].Players[1-game.Seat])
			}
			return report(game)
		},
	})
	if errors.Is(err, errRoundOver) {
		return nil
	}
	return cmp.Or(context.Cause(ctx), err)
}

// enter is for a new bot, and for one that has been away.
func (botTournament) enter(ctx context.Context, at roundState, student int, answer string) error {
	return at.room.edit(ctx, func(c *class) error {
		switch r := c.latest(); {
		case r.Number != at.Number || r.Ended:
			return errRoundOver
		case r.Closed > 0 && r.attemptOf(student).Answer == "":
			return refusal.New(refusal.Stale, messages.Get("tournament.begun"))
		default:
			r.setAnswer(student, 0, answer)
			return nil
		}
	})
}

func (k botTournament) simulate(at roundState, s store.Student, strategy string) error {
	if at.Closed > 0 || at.attemptOf(s.ID).Answer != "" {
		return nil
	}
	return k.enter(at.room.life, at, s.ID, strategy)
}

func (botTournament) control(v *Round) {
	t := v.Tournament
	if !t.Begun && t.Entered > 0 {
		v.offer(messages.Get("action.start-games"), Command{Do: "next"})
	}
	if v.offerEnd(); t.Begun {
		v.EndWarning = messages.Get("end-warning.tournament")
	} else if t.Entered > 0 {
		v.EndWarning = messages.Get("end-warning.entries")
	}
}

func (botTournament) grade(at roundState, student int) (Grade, bool) {
	for _, s := range at.class.tournament().Table() {
		if s.ID == student && s.Played > 0 {
			return at.gradeOfMean(s.Mean), true
		}
	}
	if at.attemptOf(student).Answer != "" {
		return Grade{Finish: Unfinished}, true
	}
	return Grade{Finish: NoAnswer}, true
}

// gradeOfMean has a score only in a game for one that has points. In any other it is the per cent of games won.
func (at roundState) gradeOfMean(mean float64) Grade {
	if at.Seeds == 0 || !at.live.game.Points {
		mean *= 100
	}
	return Grade{Finish: Scored, Score: mean}
}
