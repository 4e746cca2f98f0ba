package referee

import (
	"context"
	"sync/atomic"
	"time"

	"tiltyard/server/internal/match"
)

// Bots finish a game sooner than anybody could see it, so a room is shown a replay.
const (
	stepEvery = time.Second // as often as a class's pages are woken
	mostSteps = 25          // a longer game takes several moves in a step
	restSteps = 4           // the last position stays in sight for this many more
)

// Replay is a finished game that is being shown at a pace that a room can follow.
type Replay struct {
	Number  int // of its pairing
	Match   *match.Match
	Heights []float64 // of the coach's chart at each ply; nil for a game without one

	began   time.Time
	mistake *atomic.Pointer[match.Mistake]
}

// NewReplay prepares a match to be shown.
func NewReplay(number int, m *match.Match) *Replay {
	r := &Replay{Number: number, Match: m, mistake: new(atomic.Pointer[match.Mistake])}
	for ply := range m.Plies() + 1 {
		if v := m.View(match.Viewer{}, ply); !v.Game.GaugeTitle().IsZero() {
			r.Heights = append(r.Heights, v.Game.Gauge(v.Board).Height)
		}
	}
	return r
}

// FromStart is a showing of the replay that begins now.
func (r Replay) FromStart() *Replay {
	r.began = time.Now()
	return &r
}

// Ply is the one to show now. Done says that the end has been shown for long enough.
func (r *Replay) Ply() (ply int, done bool) {
	plies, step := r.Match.Plies(), int(time.Since(r.began).Round(stepEvery)/stepEvery)
	steps := max(1, min(plies, mostSteps))
	return min(step, steps) * plies / steps, step > steps+restSteps
}

// Review has the coach look for the game's first mistake. It thinks.
func (r *Replay) Review(ctx context.Context, host *match.Host) error {
	for seat := range r.Match.Holders() {
		found, err := host.FirstMistake(ctx, r.Match, seat)
		if err != nil {
			return err
		}
		if known := r.mistake.Load(); found != nil && (known == nil || found.Ply < known.Ply) {
			r.mistake.Store(found)
		}
	}
	return nil
}

// MistakeBefore is the mistake that [Replay.Review] has found, if it comes before a ply. Otherwise it is nil.
func (r *Replay) MistakeBefore(ply int) *match.Mistake {
	if m := r.mistake.Load(); m != nil && m.Ply < ply {
		return m
	}
	return nil
}
