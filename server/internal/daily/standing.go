package daily

import (
	"context"
	"time"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/store"
)

// Standing is where a player stands on one day.
type Standing struct {
	Day     string
	Try     *store.Try // nil if they have not started
	Players int        // how many have a score so far
	Place   int        // among those, from 1; or 0 without a score. Equal scores share a place
	Streak  int        // the days in a row with a try, up to this one or, if it has none yet, the one before
}

// Scored reports whether the player has a score on the day.
func (s Standing) Scored() bool { return s.Place > 0 }

// StandingOf first scores the tries that have ended, so that a player who closed the page at once still counts.
func (d *Daily) StandingOf(ctx context.Context, viewer match.Viewer, day string) (Standing, error) {
	if err := d.score(ctx, viewer, day); err != nil && ctx.Err() == nil {
		d.Log.Error("cannot score the daily tries", "error", err) // they are tried again, and a full database must not close the home page
	}
	tries, err := d.Store.Tries(ctx, viewer.Player())
	if err != nil {
		return Standing{}, err
	}
	s := Standing{Day: day, Try: tryOn(tries, day), Streak: streak(tries, day)}
	var score int64
	if s.Try != nil {
		score = s.Try.Score
	}
	ranking, err := d.Store.Rank(ctx, day, score)
	if s.Players = ranking.Players; s.Try != nil && s.Try.State == store.TryScored {
		s.Place = ranking.Above + 1
	}
	return s, err
}

func (d *Daily) score(ctx context.Context, viewer match.Viewer, day string) error {
	tries, err := d.Store.EndedTries(ctx, viewer.Player(), day, scoreAtOnce)
	if err != nil || len(tries) == 0 {
		return err
	}
	for i, try := range tries {
		m, err := d.Host.Peek(ctx, try.MatchID)
		if err != nil {
			return err
		}
		switch v := m.Now(match.Viewer{}); {
		case v.Ending != match.Finished:
			tries[i].State = store.TryGivenUp
		case match.DayOf(v.Update.Add(-grace)) > try.Day:
			tries[i].State = store.TryLate
		default:
			tries[i].State, tries[i].Score = store.TryScored, v.Scores[0]
		}
	}
	return d.Store.EndTries(ctx, tries)
}

// streak counts tries with a score or without, so it does not matter which of a day's two tries linking keeps.
func streak(tries []store.Try, day string) (days int) {
	if tryOn(tries, day) == nil {
		day = dayBefore(day)
	}
	for _, try := range tries { // the latest comes first
		if try.Day == day {
			days, day = days+1, dayBefore(day)
		}
	}
	return days
}

func dayBefore(day string) string {
	start, _ := time.Parse(time.DateOnly, day) // every day was named by match.DayOf
	return match.DayOf(start.Add(-oneDay))
}
