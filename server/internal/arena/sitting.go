package arena

import (
	"context"
	"sync/atomic"
	"time"

	"tiltyard/server/internal/think"
)

// sitting is one shift's play. All its thinking is on the pool, after everybody else's.
type sitting struct {
	arena   *Arena
	run     Run
	thought atomic.Int64 // in nanoseconds
	charged int64        // the milliseconds of that which are stored
	// quick says, by the entrants in the first seat and the last, whether their latest game fitted into one turn.
	quick [MaxEntrants][MaxEntrants]atomic.Bool
}

func (s *sitting) batch() *batch {
	return &batch{
		plan: s.run.Plan, lineups: s.run.share(false), from: s.run.record.Played, to: s.run.record.Goal,
		until: time.Now().Add(shiftLength), threads: s.arena.config.Pool.Threads(), play: s.play, keep: s.keep,
	}
}

// play plays a quick game whole, which is four times as fast, and any other a few moves at a time.
func (s *sitting) play(ctx context.Context, place int, lineup Lineup) (o Outcome, err error) {
	if time.Duration(s.run.record.ThoughtMS)*time.Millisecond+time.Duration(s.thought.Load()) > MaxThought {
		return o, invalid("a run here may think for %.0f minutes; the command line has no such limit", MaxThought.Minutes())
	}
	var took time.Duration
	take := func(ctx context.Context, job func() error) error {
		return s.arena.config.Pool.Do(ctx, s.run.record.Owner, think.Batch, func() error {
			defer func(began time.Time) { took += time.Since(began) }(time.Now())
			return job()
		})
	}
	quick := &s.quick[lineup[0]][lineup[len(lineup)-1]]
	if quick.Load() && place > 0 {
		err = take(ctx, func() (err error) {
			o, err = s.run.playWhole(s.run.Seeds.At(place), lineup)
			return err
		})
	} else {
		o, err = s.run.playToKeep(ctx, take, place, lineup)
	}
	quick.Store(took < slice)
	s.thought.Add(int64(took))
	return o, err
}

func (s *sitting) keep(place int, rounds []round) error {
	p, err := s.run.progress(false, place, rounds)
	if err != nil {
		return err
	}
	p.ThoughtMS = time.Duration(s.thought.Load()).Milliseconds() - s.charged
	s.charged += p.ThoughtMS
	return s.arena.config.Store.AdvanceArenaRun(context.WithoutCancel(s.arena.life), p)
}
