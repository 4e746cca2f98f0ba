package arena

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tiltyard/server/internal/refusal"
)

// ReplayBeside returns the matches that show an entrant's game on a seed and, if the other entrant has played that deal,
// its game too. The other is of this run or of a comparable one, or has no run. Of a duel's several games on a seed it
// takes the one that changed most, and of those the worst.
func (a *Arena) ReplayBeside(ctx context.Context, seed uint64, own, other Side) (ids []string, err error) {
	place, its := own.Run.Seeds.place(seed), -1
	if place < 0 || place >= own.Run.Done {
		return nil, refusal.New(refusal.NotFound, messages.Get("replay.missing"))
	}
	ours, err := a.outcomes(ctx, own, place)
	if err != nil {
		return nil, err
	}
	theirs := ours
	if other.Run != nil {
		if found, ok := other.Run.places(min(other.Run.Done, MaxListed))[own.Run.dealKey(place)]; ok {
			its = found
			if theirs, err = a.outcomes(ctx, other, its); err != nil {
				return nil, err
			}
		}
	}
	change := func(i int) float64 { return math.Abs(ours[i].worth - theirs[i].worth) }
	game := slices.MinFunc(indexes(len(ours)), func(i, j int) int {
		return cmp.Or(cmp.Compare(change(j), change(i)), cmp.Compare(ours[j].gravity, ours[i].gravity), cmp.Compare(ours[i].worth, ours[j].worth))
	})
	id, err := a.Replay(ctx, *own.Run, seed, ours[game].lineup)
	if err != nil || its < 0 {
		return []string{id}, err
	}
	beside, err := a.Replay(ctx, *other.Run, other.Run.Seeds.At(its), theirs[game].lineup)
	if _, refused := refusal.As(err); refused { // a game that cannot be shown does not keep the other from it
		return []string{id}, nil
	}
	return []string{id, beside}, err
}

// Side is one of a run's entrants.
type Side struct {
	Run     *Run
	Entrant int
}

// outcome is how one of a seed's games went for an entrant.
type outcome struct {
	lineup, gravity int
	worth           float64
}

func (a *Arena) outcomes(ctx context.Context, side Side, place int) (all []outcome, err error) {
	err = side.Run.read(ctx, a.config.Store, place, place+1, func(_ int, played seedGames) error {
		for _, at := range side.Run.seatings(side.Entrant) {
			o := played[at.lineup]
			all = append(all, outcome{at.lineup, gravity(o.verdict(at.seat)), side.Run.worth(o, at.seat)})
		}
		return nil
	})
	return all, err
}
