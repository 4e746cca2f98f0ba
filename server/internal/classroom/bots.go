package classroom

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// botBudget is a count, so that every student's bot meets the same opponent.
var botBudget = games.Budget{Playouts: 20_000}

// bouts lists the games of a round for bots. Each seed is a hash away from the given one, and from the others.
func (r *round) bouts(game *games.Game, base uint64) (bouts []remote.Setup, err error) {
	var opponent games.Player
	if r.Against != "" {
		if opponent, err = game.Player(r.Against); err != nil {
			return nil, err
		}
	}
	for i := range r.Seeds {
		seed := games.Deal{Seed: base, Input: strconv.Itoa(i)}.Dice(0).Uint64()
		bouts = append(bouts, remote.Setup{Deal: games.Deal{Seed: seed}, Opponent: opponent})
	}
	return bouts, nil
}

// botRecord is what a student's bot has scored so far, seed by seed, and the moves of a game that was cut short. It is
// kept as the student's answer: the scores on one line, and then a line for each move.
func (r *round) botRecord(s store.Student) (scores, begun []string) {
	answer, _ := r.answerOf(s, 0)
	lines := strings.Split(answer, "\n")
	return strings.Fields(lines[0]), lines[1:]
}

func (r *round) botScores(s store.Student) []string {
	scores, _ := r.botRecord(s)
	return scores
}

// PlayBot plays a student's bot on those of the round's seeds that it has not played. A bot that has seen a deal could
// do better a second time, so the first result on a seed stands, and a game that is cut short goes on where it was.
// Report hears of each result, but not of its deal.
func (r *Room) PlayBot(ctx context.Context, student match.Viewer, number int, line remote.Line, report func(remote.Played) error) error {
	_, st, s, err := r.playing(ctx, student, number)
	if err != nil {
		return err
	}
	ctx, run, err := r.beginRun(ctx, s.ID)
	defer r.endRun(run)
	if err != nil {
		return err
	}
	c := r.class.Load()
	if s = c.student(s.ID); s == nil {
		return errNoSuchStudent
	}
	seed := c.round().seedFor(*s)
	bouts, err := c.round().bouts(st.game, seed)
	if err = cmp.Or(c.takesBots(number), err); err != nil {
		return err
	}
	if s.BotRun != run.id {
		return ErrBotReplaced
	}
	scores, begun := c.round().botRecord(*s)
	if bouts = bouts[len(scores):]; len(bouts) > 0 {
		bouts[0].Begun = begun
	}
	var unfinished []games.Decision
	series := remote.Series{
		Game: st.game, Params: st.params, Pool: r.school.config.Pool, Owner: r.id, Priority: think.Study, Budget: botBudget,
		Watch: func(now remote.Moment) error {
			unfinished = now.Moves
			return cmp.Or(context.Cause(ctx), r.class.Load().takesBots(number))
		},
	}
	if seed == uint64(c.round().Seed) {
		series.Openings = &st.openings
	}
	played := len(scores)
	err = series.Play(ctx, line, bouts, func(result remote.Played) error {
		if err := r.scoreBot(ctx, run, number, played, result.Scores[0]); err != nil {
			return err
		}
		played, unfinished, result.Deal = played+1, nil, games.Deal{}
		return report(result)
	})
	if err != nil {
		err = cmp.Or(context.Cause(ctx), err)
	}
	if len(unfinished) == 0 {
		return err
	}
	// A failure to store the moves comes first: the bot must not be shown a position that it could go back from.
	return cmp.Or(r.recordBot(ctx, run, number, played, func(scores string) string {
		for _, move := range unfinished {
			scores += "\n" + move.Move
		}
		return scores
	}), err)
}

func (c *class) takesBots(number int) error {
	switch r := c.round(); {
	case r.Number != number || r.Over:
		return errRoundOver
	case r.Kind != Bots:
		return refusal.Newf(refusal.Invalid, "this round is not for bots")
	case c.paused():
		return ErrBotPaused
	}
	return c.terms.Halted()
}

func (r *Room) scoreBot(ctx context.Context, run *botRun, number, seed int, score int64) error {
	return r.recordBot(ctx, run, number, seed, func(scores string) string { return fmt.Sprint(scores, " ", score) })
}

// recordBot adds to the scores of a bot that has played this many seeds. It is not stopped by a pause.
func (r *Room) recordBot(ctx context.Context, run *botRun, number, seeds int, add func(scores string) string) error {
	return r.edit(ctx, func(c *class) error {
		s, round := c.student(run.student), c.round()
		if round.Number != number || round.Over {
			return errRoundOver
		}
		if s == nil {
			return errNoSuchStudent
		}
		if s.BotRun != run.id || len(round.botScores(*s)) != seeds {
			return ErrBotReplaced
		}
		s.Answer = store.Answer{Round: number, Text: add(strings.Join(round.botScores(*s), " "))}
		return nil
	})
}

func botResult(r *round, st *stage, s store.Student) Grade {
	var scores []float64
	for _, text := range r.botScores(s) {
		score, _ := strconv.ParseFloat(text, 64) // scoreBot wrote it
		scores = append(scores, score)
	}
	if scores == nil {
		return Grade{Finish: NoAnswer}
	}
	return meanResult(st.game, scores, r.Seeds)
}

// meanResult is the result of several games. One that has no score counts as nothing.
func meanResult(game *games.Game, scores []float64, of int) Grade {
	sum := 0.0
	for _, score := range scores {
		sum += score
	}
	if !game.Points {
		sum *= 100 // a share of wins, in per cent
	}
	return Grade{Finish: Scored, Score: sum / float64(of)}
}

// playBout has a strategy play one of a round's games in a bot's place.
func (r *Room) playBout(st *stage, name string, bout remote.Setup) (score int64, err error) {
	player, err := st.game.Player(name)
	if err != nil {
		return 0, err
	}
	players := []games.Player{player, bout.Opponent}[:len(st.game.Seats)]
	err = r.school.config.Pool.Do(r.life, r.id, think.Study, func() error {
		result, err := st.game.Run(st.params, bout.Deal, players, botBudget)
		if err == nil {
			score = result.Scores[0]
		}
		return err
	})
	return score, err
}
