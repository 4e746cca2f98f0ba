package editor

import (
	"context"
	"math"
	"net/http"

	"tiltyard/games/text"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/failure"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/site/live"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/think"
)

const (
	// Each of a bot's moves takes a trip over the network, so its sets are far smaller than the arena's.
	mostSeeds = 200
	mostGames = 1000
	// mostFaults in a row end a set: a bot that is broken need not fail on every seed.
	mostFaults = 3
)

// playSeeds plays a set of seeds as a run of the arena's, which keeps the results and no moves.
func (s *server) playSeeds(w http.ResponseWriter, r *http.Request) error {
	return s.Sockets.OpenForBot(w, r, live.UsualSilence, func(ctx context.Context, line remote.Line) (any, error) {
		plan, err := readSeeds(r)
		if err == nil {
			err = match.Admit(ctx, 1)
		}
		if err != nil {
			return nil, err
		}
		guest, err := s.Arena.Invite(ctx, request.VisitorToken(r), plan)
		if err != nil {
			return nil, err
		}
		defer guest.Close()
		set := seedSet{guest: guest, series: s.series(r, guest.Run.Plan, think.Study), line: line}
		run := map[string]any{"url": s.Paths.Base + "/arena/" + guest.Run.ID, "games": plan.Seeds.Len() * len(guest.Fixtures())}
		if err := line.Send(map[string]any{"run": run}); err != nil {
			return nil, err
		}
		for seed, ok := guest.Next(); ok; seed, ok = guest.Next() {
			if set.faults >= mostFaults {
				return nil, refusal.New(refusal.Stale, messages.Get("set.stopped", "count", set.faults))
			}
			if err := set.play(ctx, seed); err != nil {
				return nil, err
			}
		}
		return true, nil
	})
}

func readSeeds(r *http.Request) (arena.Plan, error) {
	query := r.URL.Query()
	seeds, err := arena.ParseSeeds(query.Get("seeds"))
	if err != nil {
		return arena.Plan{}, err
	}
	if seeds.Len() > mostSeeds {
		return arena.Plan{}, refusal.New(refusal.Invalid, messages.Get("set.too-many-seeds", "most", mostSeeds, "count", seeds.Len()))
	}
	plan, err := readPlan(r, seeds, query["strategy"])
	if count := 2 * seeds.Len() * (len(plan.Entrants) - 1); err == nil && plan.Duel() && count > mostGames {
		err = refusal.New(refusal.Invalid, messages.Get("set.too-many-games", "count", count, "most", mostGames))
	}
	return plan, err
}

// seedSet is a set of seeds under way.
type seedSet struct {
	guest  *arena.Guest
	series remote.Series
	line   remote.Line

	played, won int
	total       int64
	faults      int // in a row
}

func (set *seedSet) play(ctx context.Context, seed uint64) error {
	var setups []remote.Setup
	for _, fixture := range set.guest.Fixtures() {
		setup, err := setupOf(set.series.Game, seed, fixture)
		if err != nil {
			return err
		}
		setups = append(setups, setup)
	}
	var all []arena.Played
	err := set.series.Play(ctx, set.line, setups, func(r remote.Played) error {
		played := arena.Played{Scores: r.Scores, Ruling: arena.Ruling{Verdict: string(r.Fault), Detail: failure.Of(set.series.Game, r.Reason)}}
		switch {
		case r.Fault != "":
			played.Seat = r.Seat
		case r.Stopped:
			played.Verdict = arena.Unfinished
		}
		all = append(all, played)
		return set.send(ctx, r)
	})
	if err != nil {
		return err
	}
	// A seed that was played to its end is kept even if the page goes at this moment.
	return set.guest.Report(context.WithoutCancel(ctx), all)
}

// send counts a result, and sends it to the page.
func (set *seedSet) send(ctx context.Context, r remote.Played) error {
	result := resultOf(ctx, set.series.Game, r)
	set.played++
	set.total += r.Scores[r.Seat]
	if result.Won {
		set.won++
	}
	if set.faults++; r.Fault == "" {
		set.faults = 0
	}
	return set.line.Send(map[string]any{"result": result, "summary": set.summary().In(ctx)})
}

func (set *seedSet) summary() text.Message {
	if game := set.series.Game; game.Points && len(game.Seats) == 1 {
		return messages.Get("set.mean", "score", int64(math.Round(float64(set.total)/float64(set.played))))
	}
	return messages.Get("set.won", "count", set.won, "played", set.played)
}
