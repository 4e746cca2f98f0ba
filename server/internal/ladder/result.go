// Package ladder keeps what each player has achieved: a medal for each opponent that they have beaten unaided, and
// their best scores.
package ladder

import (
	"slices"

	"tiltyard/games"
	"tiltyard/server/internal/match"
)

// Why a result wins no medal and is no best score, beside the marks of a [match.View].
const (
	OwnSettings = "own-settings"
	Sample      = "sample"
	Challenge   = "challenge"
)

// Result is how a player did in a match of their own, alone or against a strategy.
type Result struct {
	Score    int64
	Finished bool   // they played it to its end
	Opponent string // the strategy in the other seat or the rival, or ""
	Rung     int    // the opponent's, from 0; or -1 if it is not on the ladder
	Beaten   bool
	Preset   games.Preset
	Void     string // why it does not count, or ""
}

// ResultOf reads the viewer's result. There is none in a match that goes on, in a class's, or between two people.
func ResultOf(v match.View) (Result, bool) {
	seat := slices.IndexFunc(v.Seats, func(s match.Seat) bool { return s.Mine })
	if seat < 0 || v.People() != 1 || v.InClass != nil || !v.May(match.Reveal) || v.Ending == match.Abandoned {
		return Result{}, false
	}
	r := Result{Score: v.Scores[seat], Finished: v.Ending == match.Finished}
	var theirs *int64
	if len(v.Seats) == 2 {
		r.Opponent, theirs = v.Seats[1-seat].Strategy, &v.Scores[1-seat]
	} else if v.Rival != nil {
		r.Opponent, theirs = v.Rival.Strategy, v.Rival.Final
	}
	r.Rung = slices.IndexFunc(v.Game.Rungs(), func(s games.StrategyInfo) bool { return s.ID == r.Opponent })
	r.Beaten = r.Finished && theirs != nil && v.Game.Beats(v.Params, r.Score, *theirs)

	preset, ready := v.Game.PresetOf(v.Params)
	switch r.Preset = preset; {
	case len(v.Marks) > 0:
		r.Void = v.Marks[0]
	case v.Origin.Kind == match.FromChallenge: // the friend may have shown the deal
		r.Void = Challenge
	case !ready:
		r.Void = OwnSettings
	case preset.Sample:
		r.Void = Sample
	}
	return r, true
}

// WinsMedal reports whether the result is worth its opponent's medal.
func (r Result) WinsMedal() bool { return r.Beaten && r.Rung >= 0 && r.Void == "" }

// Next is the rung above the opponent whom the viewer has just beaten.
func Next(v match.View) (strategy string, ok bool) {
	r, _ := ResultOf(v)
	if rungs := v.Game.Rungs(); r.Beaten && r.Rung >= 0 && r.Rung+1 < len(rungs) {
		return rungs[r.Rung+1].ID, true
	}
	return "", false
}
