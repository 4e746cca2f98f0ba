package classroom

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"

	"tiltyard/games/play"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/referee"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
	"tiltyard/server/internal/tournament"
)

// tournamentMatches is what a tournament counts as against its teacher's limit, whoever enters it later.
const tournamentMatches = 100

// An attempt's answer says that its student has entered a bot. That of a simulated student is a strategy's name.
const (
	botEntered = "entered"
	botAway    = "away" // it was offline at its last game, and has not connected since
)

// ErrBotWithdrawn ends the run of a bot that has forfeited too many games in a row.
var ErrBotWithdrawn = refusal.New(refusal.Stale, messages.Get("tournament.withdrawn", "count", tournament.MaxForfeits))

// botTournament has the students enter their bots, and then, once the teacher has closed its one turn, sets those against
// each other. This file has its entries and its grades, tournament_games.go its games, and view_tournament.go what is shown.
type botTournament struct{ noAnswers }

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
