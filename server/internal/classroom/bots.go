package classroom

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// botBudget is a count, so that every student's bot meets the same opponent.
var botBudget = games.Budget{Playouts: 20_000}

// bouts lists the games of a round for bots. Each seed is a hash away from the others.
func (r *round) bouts(game *games.Game) (bouts []remote.Bout, err error) {
	var opponent games.Player
	if r.Against != "" {
		if opponent, err = game.Player(r.Against); err != nil {
			return nil, err
		}
	}
	for i := range r.Seeds {
		seed := games.Deal{Seed: uint64(r.Seed), Input: strconv.Itoa(i)}.Dice(0).Uint64()
		bouts = append(bouts, remote.Bout{Deal: games.Deal{Seed: seed}, Opponent: opponent})
	}
	return bouts, nil
}

// botScores is what a student's bot has scored so far, seed by seed. They are kept as the student's answer.
func (r *round) botScores(s store.Student) []string {
	answer, _ := r.answerOf(s, 0)
	return strings.Fields(answer)
}

// PlayBot plays a student's bot on those of the round's seeds that it has not played. The first result on a seed
// stands, since a bot that has seen a deal could do better the second time. Report hears of each, but not of its deal.
func (r *Room) PlayBot(ctx context.Context, student match.Viewer, number int, line remote.Line, report func(remote.Result) error) error {
	c, st, s, err := r.playing(ctx, student, number)
	if err != nil {
		return err
	}
	if err := c.takesBots(number); err != nil {
		return err
	}
	bouts, err := c.round().bouts(st.game)
	if err != nil {
		return err
	}
	series := remote.Series{
		Game: st.game, Params: st.params, Pool: r.school.config.Pool, Owner: r.id, Priority: think.Study, Budget: botBudget,
		Watch: func(remote.Moment) error { return r.class.Load().takesBots(number) },
	}
	played := len(c.round().botScores(*s))
	return series.Play(ctx, line, bouts[played:], func(result remote.Result) error {
		if err := r.scoreBot(ctx, s.ID, number, played, result.Scores[0]); err != nil {
			return err
		}
		played, result.Deal = played+1, games.Deal{}
		return report(result)
	})
}

func (c *class) takesBots(number int) error {
	switch r := c.round(); {
	case r.Number != number || r.Over:
		return errRoundOver
	case r.Kind != Bots:
		return match.Refuse(match.Invalid, "this round is not for bots")
	}
	return c.terms.Halted()
}

func (r *Room) scoreBot(ctx context.Context, student, number, seed int, score int64) error {
	return r.edit(ctx, func(c *class) error {
		s := c.student(student)
		if err := c.takesBots(number); err != nil {
			return err
		}
		if s == nil || len(c.round().botScores(*s)) != seed {
			return match.Refuse(match.Stale, "that seed has been played from another page")
		}
		scores := append(c.round().botScores(*s), fmt.Sprint(score))
		s.Answer = store.Answer{Round: number, Text: strings.Join(scores, " ")}
		return nil
	})
}

// botResult counts a seed that was not played as nothing.
func botResult(r *round, st *stage, s store.Student) Result {
	scores := r.botScores(s)
	if len(scores) == 0 {
		return Result{Outcome: Silent}
	}
	sum := 0.0
	for _, text := range scores {
		score, _ := strconv.ParseFloat(text, 64) // scoreBot wrote it
		sum += score
	}
	if !st.game.Points {
		sum *= 100 // a share of wins, in per cent
	}
	return Result{Outcome: Scored, Score: sum / float64(r.Seeds)}
}

// playBout has a strategy play one of a round's games in a bot's place.
func (r *Room) playBout(st *stage, name string, bout remote.Bout) (score int64, err error) {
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
