package editor

import (
	"context"
	"fmt"
	"math"
	"net/http"

	"tiltyard/games"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/failure"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/think"
	"tiltyard/templates/boards"
)

const (
	// Each of a bot's moves takes a trip over the network, so its sets are far smaller than the arena's.
	editorMostSeeds = 200
	editorMostGames = 1000
	// editorMostFaults in a row end a set: a bot that is broken need not fail on every seed.
	editorMostFaults = 3
)

// editorSeeds plays a set of seeds as a run of the arena's, which keeps the results and no moves.
func (s *server) editorSeeds(w http.ResponseWriter, r *http.Request) error {
	return s.Sockets.OpenForBot(w, r, func(ctx context.Context, line remote.Line) (any, error) {
		plan, err := readEditorSeeds(r)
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
		set := editorSet{guest: guest, series: s.editorSeries(r, guest.Run.Plan, think.Study), line: line}
		run := map[string]any{"url": s.Paths.Base + "/arena/" + guest.Run.ID, "games": plan.Seeds.Len() * len(guest.Fixtures())}
		if err := line.Send(map[string]any{"run": run}); err != nil {
			return nil, err
		}
		for seed, ok := guest.Next(); ok; seed, ok = guest.Next() {
			if set.faults >= editorMostFaults {
				return nil, refusal.Newf(refusal.Stale, "the set was stopped, since your bot failed in %d games in a row", set.faults)
			}
			if err := set.play(ctx, seed); err != nil {
				return nil, err
			}
		}
		return true, nil
	})
}

func readEditorSeeds(r *http.Request) (arena.Plan, error) {
	query := r.URL.Query()
	seeds, err := arena.ParseSeeds(query.Get("seeds"))
	if err != nil {
		return arena.Plan{}, err
	}
	if seeds.Len() > editorMostSeeds {
		return arena.Plan{}, refusal.Newf(refusal.Invalid, "a set may have at most %d seeds, and this one has %s", editorMostSeeds, boards.Number(seeds.Len()))
	}
	plan, err := editorPlan(r, seeds, query["strategy"])
	if count := 2 * seeds.Len() * (len(plan.Entrants) - 1); err == nil && plan.Duel() && count > editorMostGames {
		err = refusal.Newf(refusal.Invalid, "your bot would play %s games, and a set may have %s: take fewer seeds or opponents",
			boards.Number(count), boards.Number(editorMostGames))
	}
	return plan, err
}

// editorSet is a set of seeds under way.
type editorSet struct {
	guest  *arena.Guest
	series remote.Series
	line   remote.Line

	played, won int
	total       int64
	faults      int // in a row
}

func (set *editorSet) play(ctx context.Context, seed uint64) error {
	var bouts []remote.Setup
	for _, fixture := range set.guest.Fixtures() {
		bout, err := editorBout(set.series.Game, seed, fixture)
		if err != nil {
			return err
		}
		bouts = append(bouts, bout)
	}
	var outcomes []arena.Played
	err := set.series.Play(ctx, set.line, bouts, func(r remote.Played) error {
		outcome := arena.Played{Scores: r.Scores, Note: arena.Note{Verdict: string(r.Fault), Detail: failure.Of(set.series.Game, r.Reason)}}
		switch {
		case r.Fault != "":
			outcome.Seat = r.Seat
		case r.Stopped:
			outcome.Verdict = arena.Unfinished
		}
		outcomes = append(outcomes, outcome)
		return set.tell(r)
	})
	if err != nil {
		return err
	}
	// A seed that was played to its end is kept even if the page goes at this moment.
	return set.guest.Report(context.WithoutCancel(ctx), outcomes)
}

// tell counts a result, and sends it to the page.
func (set *editorSet) tell(r remote.Played) error {
	result := editorResult(set.series.Game, r)
	set.played++
	set.total += r.Scores[r.Seat]
	if result.Won {
		set.won++
	}
	if set.faults++; r.Fault == "" {
		set.faults = 0
	}
	return set.line.Send(map[string]any{"result": result, "summary": set.summary(set.series.Game)})
}

func (set *editorSet) summary(game *games.Game) string {
	if game.Points && len(game.Seats) == 1 {
		return "A mean score of " + boards.Number(int64(math.Round(float64(set.total)/float64(set.played))))
	}
	return fmt.Sprintf("%s won of %s", boards.Number(set.won), boards.Number(set.played))
}
