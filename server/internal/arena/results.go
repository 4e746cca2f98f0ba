package arena

import (
	"context"
	"fmt"
	"slices"

	"tiltyard/games/text"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

// MaxListed is how many of a run's first seeds are listed and paired with another run's, since that takes memory for each.
const MaxListed = MaxGames

// untimed stands for the time of a game that has none: one from the editor, or from an earlier release.
const untimed = -1

// SeedResult is how one entrant did on one seed, over all its games there.
type SeedResult struct {
	Score   float64 // their mean
	MS      int64   // the time of the slowest, or less than 0 if that is not known
	Verdict string  // the gravest
}

// Faulted reports whether the entrant failed in one of the games.
func (s SeedResult) Faulted() bool { return s.Verdict != Accepted && s.Verdict != Unfinished }

// VerdictText is the verdict in words.
func (s SeedResult) VerdictText() text.Message { return messages.Get("verdict." + s.Verdict) }

// Results is how one of a run's entrants did on each seed.
type Results struct {
	Run     Run
	Entrant int
	Seeds   []SeedResult // by place
	seats   []seating
}

// seating is where an entrant sits in one of a seed's games.
type seating struct{ lineup, seat int }

func (p Plan) seatings(entrant int) (seats []seating) {
	for i, lineup := range p.Lineups() {
		if seat := slices.Index(lineup, entrant); seat >= 0 {
			seats = append(seats, seating{i, seat})
		}
	}
	return seats
}

func newResults(r Run, entrant int) Results {
	return Results{Run: r, Entrant: entrant, seats: r.seatings(entrant)}
}

// add takes the next seed's games.
func (r *Results) add(played seedGames) {
	if len(r.Seeds) == MaxListed {
		return
	}
	s := SeedResult{MS: untimed, Verdict: Accepted}
	for _, at := range r.seats {
		o := played[at.lineup]
		s.Score, s.MS = s.Score+r.Run.worth(o, at.seat), max(s.MS, o.ms(at.seat))
		if verdict := o.verdict(at.seat); gravity(verdict) > gravity(s.Verdict) {
			s.Verdict = verdict
		}
	}
	s.Score /= float64(len(r.seats))
	r.Seeds = append(r.Seeds, s)
}

// ReadResults reads an entrant's results so far.
func ReadResults(ctx context.Context, db *store.Store, r Run, entrant int) (Results, error) {
	results := newResults(r, entrant)
	err := r.read(ctx, db, 0, min(r.Done, MaxListed), func(_ int, played seedGames) error {
		results.add(played)
		return nil
	})
	return results, err
}

// Results is [ReadResults], with the work and the result shared by all who ask at one moment.
func (a *Arena) Results(ctx context.Context, r Run, entrant int) (Results, error) {
	return think.Share(ctx, a.config.Pool, fmt.Sprint("arena results ", r.ID, " ", entrant, " ", r.Done), func(ctx context.Context) (Results, error) {
		return ReadResults(ctx, a.config.Store, r, entrant)
	})
}

// Timing is how long a program took for a game.
type Timing struct {
	MeanMS       int64      `json:"mean_ms"`
	SlowestMS    int64      `json:"slowest_ms"`
	SlowestSeed  match.Seed `json:"slowest_seed"`
	SlowestInput string     `json:"slowest_input,omitempty"`
	LimitMS      int64      `json:"limit_ms"`

	total, games int64
}

func (t *Timing) add(p Plan, place int, ms int64) {
	if ms == untimed {
		return
	}
	if t.games == 0 || ms > t.SlowestMS {
		t.SlowestMS, t.SlowestSeed, t.SlowestInput = ms, match.Seed(p.Seeds.At(place)), p.inputName(place)
	}
	t.total, t.games, t.LimitMS = t.total+ms, t.games+1, p.TimeLimit.Milliseconds()
	t.MeanMS = (t.total + t.games/2) / t.games
}

// result is nil if no game was timed.
func (t Timing) result() *Timing {
	if t.games == 0 {
		return nil
	}
	return &t
}

// NearLimit reports whether a time is within a tenth of a limit, so that a slightly slower machine would pass it.
func NearLimit(ms, limitMS int64) bool { return limitMS > 0 && 10*ms >= 9*limitMS }
