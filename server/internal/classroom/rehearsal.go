package classroom

import (
	"context"
	"errors"
	"math/rand/v2"

	"tiltyard/games/text"
	"tiltyard/server/internal/refusal"
)

const robots = 11 // odd, so that a teacher who tries a phone of their own has a partner, and otherwise sees the spare bot

// setRehearsal fills the class with simulated students, or clears them out. Either way the latest round ends first, so
// that no round is a rehearsal only in part.
func (r *Room) setRehearsal(ctx context.Context, on bool) error {
	c := r.class.Load()
	if c.rehearsing() == on {
		return nil
	}
	if round := c.latest(); on && round != nil && !round.Ended && is[task](round) {
		return refusal.New(refusal.Stale, messages.Get("rehearsal.round-open"))
	}
	if err := r.endRound(ctx, len(c.rounds)); err != nil {
		return err
	}
	return r.edit(ctx, func(c *class) error {
		c.remove(simulated)
		c.settings.Show = ShowJoining
		for n, added := 1, 0; on && added < robots; n++ {
			if name := say(text.Match(c.Language), messages.Get("name.robot", "number", n)); c.nameIsFree(name) {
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

// rehearse lets some of the simulated students act. They play as the game's strategies do, from the weakest to the strongest.
func (r *Room) rehearse() error {
	at := r.current()
	if at.live == nil || !at.Rehearsal || !is[task](at.round) || !at.open() || at.class.paused() || !r.attended() {
		return nil
	}
	var faults []error
	strategies := at.live.game.Strategies()
	for _, s := range at.class.Students {
		if simulated(s) && rand.IntN(3) > 0 {
			faults = append(faults, at.kind.(task).simulate(at, s, strategies[s.ID%len(strategies)].ID))
		}
	}
	return errors.Join(faults...)
}
