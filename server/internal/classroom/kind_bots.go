package classroom

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/plan"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// MaxSeeds is the most games that students' bots play in a round.
const MaxSeeds = plan.MaxSeeds

// botBudget is a count, so that every student's bot meets the same opponent.
var botBudget = games.Budget{Playouts: 20_000}

// bots has each student's own program play some secret seeds, from the student's browser. Its games are not matches.
type bots struct{ noAnswers }

func (bots) design(d *draft) error {
	d.cmd.Preset = cmp.Or(d.cmd.Preset, d.game.BotsPreset())
	if err := d.chooseGame(); err != nil {
		return err
	}
	if d.Seeds = int(cmp.Or(d.cmd.Seeds, MaxSeeds)); d.cmd.Seeds < 0 || d.cmd.Seeds > MaxSeeds {
		return refusal.New(refusal.Invalid, messages.Get("bots.seeds", "count", MaxSeeds))
	}
	// Each bot plays in its own time, so on a deal with secrets the first to play could scout it for the others.
	d.gameEach, d.OwnDeals, d.OwnLateDeals = true, d.game.Chance, true
	_, err := d.firstPosition()
	return err
}

func (bots) load(*round, *liveRound) error { return nil }

func (bots) advance(roundState) error { return nil }

// botGames lists the games that a bot plays. Each seed is a hash away from the given one, and from the others.
func (at roundState) botGames(base uint64) (all []remote.Setup, err error) {
	var opponent games.Player
	if at.Against != "" {
		if opponent, err = at.live.game.Player(at.Against); err != nil {
			return nil, err
		}
	}
	for i := range at.Seeds {
		seed := games.Deal{Seed: base, Input: strconv.Itoa(i)}.Dice(0).Uint64()
		all = append(all, remote.Setup{Deal: games.Deal{Seed: seed}, Opponent: opponent})
	}
	return all, nil
}

// botRecord is what a student's bot has scored so far, seed by seed, and the moves of a game that was cut short. It is
// kept as the attempt's answer: the scores on one line, and then a line for each move.
func (r *round) botRecord(student int) (scores, begun []string) {
	lines := strings.Split(r.attemptOf(student).Answer, "\n")
	return strings.Fields(lines[0]), lines[1:]
}

func (r *round) seedsPlayed(student int) int {
	scores, _ := r.botRecord(student)
	return len(scores)
}

// playBot plays those of the round's seeds that the bot has not played. The first result on a seed stands.
func (bots) playBot(ctx context.Context, at roundState, run *botRun, line remote.Line, report func(remote.Played) error) error {
	r, s := at.room, at.class.student(run.student)
	seed := at.seedFor(*s)
	left, err := at.botGames(seed)
	if err != nil {
		return err
	}
	scores, begun := at.botRecord(s.ID)
	played := len(scores)
	series := botSeries{
		game: at.live.game, params: at.live.params, left: left[played:], begun: begun, report: report,
		halted: func() error { return r.class.Load().takesBots(at.Number) },
		score: func(game remote.Played) (err error) {
			if err = at.scoreBot(ctx, run, played, game.Scores[0]); err == nil {
				played++
			}
			return err
		},
		cutShort: func(moves []string) error { return at.recordBot(ctx, run, played, "\n"+strings.Join(moves, "\n")) },
	}
	if seed == uint64(at.Seed) {
		series.openings = &at.live.openings
	}
	return r.playSeries(ctx, line, series)
}

func (at roundState) scoreBot(ctx context.Context, run *botRun, played int, score int64) error {
	return at.recordBot(ctx, run, played, " "+strconv.FormatInt(score, 10))
}

// recordBot adds to the scores of a bot that has played this many seeds. It is not stopped by a pause.
func (at roundState) recordBot(ctx context.Context, run *botRun, played int, more string) error {
	return at.room.edit(ctx, func(c *class) error {
		s, r := c.student(run.student), c.latest()
		if r.Number != at.Number || r.Ended {
			return errRoundOver
		}
		if s == nil {
			return errNoSuchStudent
		}
		scores, _ := r.botRecord(s.ID)
		if s.BotRun != run.id || len(scores) != played {
			return ErrBotReplaced
		}
		r.setAnswer(s.ID, 0, strings.Join(scores, " ")+more)
		return nil
	})
}

// playInstead has a strategy play one of the games in a bot's place.
func (bots) playInstead(at roundState, strategy string, setup remote.Setup) (score int64, err error) {
	game := at.live.game
	player, err := game.Player(strategy)
	if err != nil {
		return 0, err
	}
	err = at.room.think(think.Study, func() error {
		played, err := game.Run(at.live.params, setup.Deal, []games.Player{player, setup.Opponent}[:len(game.Seats)], botBudget)
		if err == nil {
			score = played.Scores[0]
		}
		return err
	})
	return score, err
}

func (k bots) simulate(at roundState, s store.Student, strategy string) error {
	played := at.seedsPlayed(s.ID)
	all, err := at.botGames(at.seedFor(s))
	if err != nil || played == len(all) {
		return err
	}
	score, err := k.playInstead(at, strategy, all[played])
	if err != nil {
		return err
	}
	return at.scoreBot(at.room.life, &botRun{student: s.ID}, played, score)
}

func (bots) show(at roundState, v *View) {
	if v.Role == StudentRole || at.Ended {
		return
	}
	for _, s := range at.class.Students {
		if !at.room.absent(s) && at.seedsPlayed(s.ID) < at.Seeds {
			v.Round.Going++
		}
	}
}

// showStudent never calls anybody stuck: writing a bot takes minutes, with nothing to show for them.
func (bots) showStudent(at roundState, _ *View, s *Student) {
	switch s.Played, s.Answer = at.seedsPlayed(s.ID), ""; {
	case at.Ended:
	case s.Played == at.Seeds:
		s.Status = Done
	default:
		s.Status = Working
	}
}

func (bots) control(v *Round) {
	if v.offerEnd(); v.Going > 0 {
		v.EndWarning = messages.Get("end-warning.bots", "count", v.Progress.Count, "total", v.Progress.Of)
	}
}

func (bots) grade(at roundState, student int) (Grade, bool) {
	written, _ := at.botRecord(student)
	if len(written) == 0 {
		return Grade{Finish: NoAnswer}, true
	}
	scores := make([]float64, len(written))
	for i, score := range written {
		scores[i], _ = strconv.ParseFloat(score, 64) // scoreBot wrote it
	}
	return meanGrade(at.live.game, scores, at.Seeds), true
}

func (k bots) benchmarks(at roundState) (all []Benchmark, err error) {
	setups, err := at.botGames(uint64(at.Seed))
	if err != nil {
		return nil, err
	}
	for _, strategy := range slices.Backward(at.live.game.Strategies()) {
		var scores []float64
		for _, setup := range setups {
			score, err := k.playInstead(at, strategy.ID, setup)
			if err != nil {
				return nil, err
			}
			scores = append(scores, float64(score))
		}
		all = append(all, Benchmark{strategy.ID, meanGrade(at.live.game, scores, at.Seeds)})
	}
	return all, nil
}
