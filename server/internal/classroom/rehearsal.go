package classroom

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"tiltyard/games"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

const robots = 11 // odd, so that a teacher who tries a phone of their own has a partner, and otherwise sees the spare bot

// setRehearsal fills the class with simulated students, or clears them out. Either way the latest round ends first, so
// that no round is a rehearsal only in part.
func (r *Room) setRehearsal(ctx context.Context, on bool) error {
	c := r.class.Load()
	if slices.ContainsFunc(c.Students, simulated) == on {
		return nil
	}
	if round := c.round(); on && round != nil && !round.Over && round.Kind != Talk {
		return refusal.Newf(refusal.Stale, "end the round before you rehearse")
	}
	if err := r.endRound(ctx, len(c.rounds)); err != nil {
		return err
	}
	return r.edit(ctx, func(c *class) error {
		c.remove(simulated)
		c.settings.Show = ShowJoining
		for n, added := 1, 0; on && added < robots; n++ {
			if name := fmt.Sprint("Robot ", n); c.nameIsFree(name) {
				if err := c.enrol(name, ""); err != nil {
					return err
				}
				added++
			}
		}
		return nil
	})
}

func (c *class) nameIsFree(name string) bool {
	_, err := c.freeName(name, 0)
	return err == nil
}

// rehearse lets some of the simulated students act.
func (r *Room) rehearse() error {
	c, st := r.current()
	if st == nil || !c.round().Rehearsal || !c.round().open() || c.paused() || !r.attended() {
		return nil
	}
	var faults []error
	for _, s := range c.Students {
		if simulated(s) && rand.IntN(3) > 0 {
			faults = append(faults, r.simulate(c.round(), st, s))
		}
	}
	return errors.Join(faults...)
}

// simulate has one of them act. They play as the game's strategies do, from the weakest to the strongest.
func (r *Room) simulate(round *round, st *stage, s store.Student) error {
	strategies := st.game.Strategies()
	strategy := strategies[s.ID%len(strategies)].ID
	switch round.Kind {
	case Question, Puzzle:
		if _, ok := round.answerOf(s, 0); ok || st.step == nil {
			return nil
		}
		answer, err := r.guess(st, strategy)
		if err != nil {
			return err
		}
		return r.collect(r.life, st, s.ID, 0, answer)
	case Bots:
		played := len(round.botScores(s))
		bouts, err := round.bouts(st.game, round.seedFor(s))
		if err != nil || played == len(bouts) {
			return err
		}
		score, err := r.playBout(st, strategy, bouts[played])
		if err != nil {
			return err
		}
		return r.scoreBot(r.life, &botRun{student: s.ID}, round.Number, played, score)
	}
	b, seat := r.boardOf(st, round.holderFor(s.ID))
	if b == nil || b.view().Turn != seat {
		return nil
	}
	if _, ok := round.answerOf(s, b.Plies()); ok {
		return nil
	}
	move, err := r.school.host.Suggest(b.Match, strategy)
	switch {
	case err != nil:
		return err
	case round.Kind == Vote || round.Lockstep:
		return r.collect(r.life, st, s.ID, b.Plies(), move)
	}
	return r.school.host.Direct(r.life, b.Match, store.Move{Text: move, Actor: match.ByPerson})
}

func (r *Room) guess(st *stage, strategy string) (answer string, err error) {
	if st.step.Kind == lesson.Pick {
		if rand.IntN(2) == 0 {
			return strconv.Itoa(1 + slices.IndexFunc(st.step.Choices, func(c lesson.Choice) bool { return c.Right })), nil
		}
		return strconv.Itoa(1 + rand.IntN(len(st.step.Choices))), nil
	}
	player, err := st.game.Player(strategy)
	if err != nil {
		return "", err
	}
	err = r.school.config.Pool.Do(r.life, r.id, think.Study, func() (err error) {
		answer, err = lesson.Choose(player, st.step.Board.Position, rand.IntN(games.MaxPlies))
		return err
	})
	return answer, err
}
