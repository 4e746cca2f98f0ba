package classroom

import (
	"context"
	"time"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/store"
)

// A student's bot has one run at a time, or one page could scout a deal for another. A new run stops the last one, and
// waits until that has stored its moves. Between nodes the runs take turns through the student's record.

const (
	checkRunEvery = 50 * time.Millisecond
	// deadRunAfter is how long a run on another node is waited for. A page can hold a run up by not reading from its
	// socket, so this must be longer than a socket's write may take.
	deadRunAfter = 15 * time.Second
)

// Why a bot's run can end with seeds left to play.
var (
	ErrBotReplaced = refusal.New(refusal.Stale, messages.Get("bots.replaced"))
	ErrBotPaused   = refusal.New(refusal.Stale, messages.Get("bots.paused"))
)

// botRun is a student's bot at play.
type botRun struct {
	id      string // "" where there is only one node
	student int
	stop    context.CancelCauseFunc
	done    chan struct{}
}

// PlayBot plays a student's bot in a round, until it has no games left. Report hears of each game, but not of its deal.
func (r *Room) PlayBot(ctx context.Context, student match.Viewer, number int, line remote.Line, report func(remote.Played) error) error {
	at, s, err := r.playing(ctx, student, number)
	if err != nil {
		return err
	}
	ctx, run, err := r.beginRun(ctx, s.ID)
	defer r.endRun(run)
	if err != nil {
		return err
	}
	at.class = r.class.Load() // with all that an earlier run has stored
	if s = at.class.student(s.ID); s == nil {
		return errNoSuchStudent
	}
	if err := at.class.takesBots(number); err != nil {
		return err
	}
	if s.BotRun != run.id {
		return ErrBotReplaced
	}
	at.round = at.class.latest()
	return at.kind.(botPlayer).playBot(ctx, at, run, line, report)
}

// InTournament reports whether a round is a tournament that has not ended.
func (r *Room) InTournament(number int) bool {
	latest := r.class.Load().latest()
	return latest != nil && latest.Number == number && !latest.Ended && is[botTournament](latest)
}

func (c *class) takesBots(number int) error {
	switch r := c.latest(); {
	case r.Number != number || r.Ended:
		return errRoundOver
	case !is[botPlayer](r):
		return refusal.New(refusal.Invalid, messages.Get("bots.other-kind"))
	case c.paused():
		return ErrBotPaused
	}
	return c.terms.Halted()
}

// beginRun returns once no earlier run of a student's bot can go on. The context ends when a later one begins. The
// caller must end the run, also after an error.
func (r *Room) beginRun(ctx context.Context, student int) (context.Context, *botRun, error) {
	ctx, stop := context.WithCancelCause(ctx)
	run := &botRun{student: student, stop: stop, done: make(chan struct{})}
	if earlier, ok := r.botRuns.Swap(student, run); ok {
		earlier.(*botRun).stop(ErrBotReplaced)
		<-earlier.(*botRun).done
	}
	if !r.school.config.Store.Shared() {
		return ctx, run, nil
	}
	run.id = match.NewID()
	err := r.editRuns(ctx, student, func(s *store.Student) {
		if s.NextBotRun = run.id; s.BotRun == "" {
			s.BotRun = run.id
		}
	})
	if err != nil {
		return ctx, run, err
	}
	go func() {
		r.awaitRuns(ctx, student, func(s *store.Student) bool { return s.NextBotRun != run.id })
		stop(ErrBotReplaced)
	}()
	patience, cancel := context.WithTimeout(ctx, r.school.runWait)
	defer cancel()
	if r.awaitRuns(patience, student, func(s *store.Student) bool { return s.BotRun == run.id }) || ctx.Err() != nil {
		return ctx, run, context.Cause(ctx)
	}
	return ctx, run, r.editRuns(ctx, student, func(s *store.Student) {
		if s.NextBotRun == run.id {
			s.BotRun = run.id
		}
	})
}

// endRun lets the next run begin.
func (r *Room) endRun(run *botRun) {
	defer close(run.done)
	defer r.botRuns.CompareAndDelete(run.student, run)
	if run.stop(nil); run.id == "" {
		return
	}
	r.school.report("cannot end a bot's run", r.editRuns(r.life, run.student, func(s *store.Student) {
		if s.NextBotRun == run.id {
			s.NextBotRun = ""
		}
		if s.BotRun == run.id {
			s.BotRun = s.NextBotRun
		}
	}))
}

func (r *Room) editRuns(ctx context.Context, student int, change func(*store.Student)) error {
	return r.edit(ctx, func(c *class) error {
		s := c.student(student)
		if s == nil {
			return errNoSuchStudent
		}
		change(s)
		return nil
	})
}

// awaitRuns reports whether a student's record came to meet a condition before the context ended.
func (r *Room) awaitRuns(ctx context.Context, student int, met func(*store.Student) bool) bool {
	for ticks := time.Tick(checkRunEvery); ; {
		if s := r.class.Load().student(student); s != nil && met(s) {
			return true
		}
		select {
		case <-ticks:
		case <-ctx.Done():
			return false
		}
	}
}

// runsBots reports whether any bot is at play here.
func (r *Room) runsBots() bool {
	for range r.botRuns.Range {
		return true
	}
	return false
}
