package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

const (
	// maxVersions is how many of a game's latest runs are searched for the previous one, and can be in a history.
	maxVersions = 200
	// fairSeeds is the fewest common seeds that make an earlier run more than a quick try.
	fairSeeds = 10
)

// CommandRuns lists a game's runs from the command line, the latest first.
// One that does not open is left out, and does not take the list with it.
func CommandRuns(ctx context.Context, db *store.Store, game *games.Game) (runs []Run, err error) {
	records, err := db.ArenaRuns(ctx, "", game.ID, maxVersions)
	for _, record := range records {
		if run, err := readRun(game, record); err == nil {
			runs = append(runs, run)
		}
	}
	return runs, err
}

// Find looks for a game's run by its title, its id or its link. Of several with one name it takes the latest.
func Find(ctx context.Context, db *store.Store, game *games.Game, name string) (Run, error) {
	record, err := db.FindArenaRun(ctx, game.ID, OneLine(name), shortID)
	if errors.Is(err, store.ErrNotFound) {
		link, _, _ := strings.Cut(name, "?")
		record, err = db.ArenaRun(ctx, path.Base(link))
	}
	if err != nil {
		return Run{}, err
	}
	if record.Game != game.ID {
		return Run{}, invalid(messages.Get("against.other-game", "run", name, "its", record.Game, "own", game.ID))
	}
	return readRun(game, record)
}

// Unplayed is the run that a plan would be, to hold against stored ones.
func (p Plan) Unplayed() Run { return Run{Plan: p, record: store.ArenaRun{Rules: p.Game.Version}} }

func (p Plan) paramsText() string {
	raw, _ := p.Params.MarshalJSON() // they were read from JSON
	return string(raw)
}

// opponents describes all that a duel's first entrant plays against.
func (p Plan) opponents() string {
	var names []string
	for i, e := range p.Entrants[1:] {
		names = append(names, cmp.Or(e.Strategy, p.Alias(i+1).String()))
	}
	return strings.Join(names, ", ")
}

// Comparable says why a score in another run does not mean what it does in this one, or returns nil.
func (r Run) Comparable(other Run) error {
	title := other.Title()
	sameSide := func(a, b Entrant) bool { return a.Strategy == b.Strategy && (a.Strategy != "" || a.Name == b.Name) }
	switch {
	case r.Game != other.Game:
		return invalid(messages.Get("against.other-game", "run", title, "its", other.Game.ID, "own", r.Game.ID))
	case r.record.Rules != other.record.Rules:
		return invalid(messages.Get("against.other-rules", "run", title))
	case r.paramsText() != other.paramsText():
		return invalid(messages.Get("against.other-params", "run", title, "its", other.paramsText(), "own", r.paramsText()))
	case !r.Duel():
		return nil
	case !slices.EqualFunc(r.Entrants[1:], other.Entrants[1:], sameSide):
		return invalid(messages.Get("against.other-opponents", "run", title, "its", other.opponents()))
	case r.Budget != other.Budget:
		return invalid(messages.Get("against.other-budget", "run", title))
	}
	return nil
}

// Pairs counts the run's deals that another has played, or says why the two cannot be paired. A run that has no seeds
// yet is taken to play the other's.
func (r Run) Pairs(other Run) (common int, err error) {
	if err := r.Comparable(other); err != nil {
		return 0, err
	}
	if other.Done == 0 {
		return 0, invalid(messages.Get("against.unplayed", "run", other.Title()))
	}
	if r.Seeds == nil {
		return other.Done, nil
	}
	played := other.places(min(other.Done, MaxListed))
	for place := range min(r.Seeds.Len(), MaxListed) {
		if _, ok := played[r.dealKey(place)]; ok {
			common++
		}
	}
	switch {
	case common > 0:
		return common, nil
	case r.Inputs != nil || other.Inputs != nil:
		return 0, invalid(messages.Get("against.no-common-inputs", "run", other.Title()))
	}
	return 0, invalid(messages.Get("against.no-common-seeds", "run", other.Title(), "its", other.Seeds.first(other.Done).Short(), "own", r.Seeds.Short()))
}

// Previous picks the latest of some earlier runs, listed from the latest, that this one can be paired with. It passes
// over quick tries, interrupted runs and, for a program, runs that are no versions, as long as there is anything else.
// If none will do, it says why the latest does not.
func (r Run) Previous(earlier []Run) (Run, error) {
	if len(earlier) == 0 {
		return Run{}, invalid(messages.Get("against.no-previous", "game", r.Game.ID))
	}
	var found Run
	var refused error
	const best = 3
	rank := -1
	for _, other := range earlier {
		common, err := r.Pairs(other)
		if err != nil {
			refused = cmp.Or(refused, err)
			continue
		}
		its := 0
		if other.IsVersion() || !r.HasProgram() {
			its += 2
		}
		if other.State == Finished && (common >= fairSeeds || common == r.Seeds.Len()) {
			its++
		}
		if its > rank {
			found, rank = other, its
		}
		if rank == best {
			break
		}
	}
	if rank < 0 {
		return Run{}, refused
	}
	return found, nil
}

// Baseline is the run that another is paired with: the one with an id, or for "" the one that it was made against. It
// is nil if there is no such run any more, or never was.
func (a *Arena) Baseline(ctx context.Context, r Run, id string) (*Run, error) {
	if id == "" && r.Against == "" {
		return nil, nil
	}
	other, err := a.Get(ctx, cmp.Or(id, r.Against))
	if refused, ok := refusal.As(err); ok && refused.Code == refusal.NotFound && id == "" {
		return nil, nil
	}
	if err == nil {
		_, err = r.Pairs(other)
	}
	return &other, err
}

// NextName is for a version that its author has not named. The token is its owner's, or "" on the command line.
func NextName(ctx context.Context, db *store.Store, token string, game *games.Game) (string, error) {
	count, err := db.CountNamedArenaRuns(ctx, ownerKey(token), game.ID)
	return fmt.Sprint("run-", count+1), err
}

// asNextVersion names a guest's checked plan, and pairs it with its owner's previous version if there is one.
func (a *Arena) asNextVersion(ctx context.Context, token string, p Plan) (Plan, error) {
	earlier, err := a.Recent(ctx, Reader{Token: token}, p.Game)
	if err != nil {
		return p, err
	}
	if previous, err := p.Unplayed().Previous(slices.DeleteFunc(earlier, func(r Run) bool { return !r.IsVersion() })); err == nil {
		p.Against = previous.ID
	}
	p.Name, err = NextName(ctx, a.config.Store, token, p.Game)
	return p, err
}
