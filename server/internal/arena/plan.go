// Package arena plays strategies and outside players over the same seeds, stores the scores, and says how sure the
// differences are.
//
// It starts no program. The command line plays outside programs through a [Referee] of its own, and a player in a
// browser reports its results as a [Guest].
package arena

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/failure"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
)

const (
	// MaxEntrants is the most entrants in one run.
	MaxEntrants = 24
	// DefaultSeeds are as many as a contest scores.
	DefaultSeeds = "0-199"
	// DefaultPlayouts is a strategy's budget for one game in a plan that gives none. It is a count, so that runs repeat.
	DefaultPlayouts = 200_000
)

// Entrant is one of the players that a run compares.
type Entrant struct {
	Name     string `json:"name"`               // what people read; a strategy's is filled in
	Strategy string `json:"strategy,omitempty"` // as [games.Game.Player] takes it, or "" for a player from outside
}

// Plan says what a run plays. On each seed every entrant plays the deal, or in a duel meets every other in both seats.
type Plan struct {
	Game     *games.Game
	Params   games.Params
	Entrants []Entrant
	Seeds    Seeds
	Inputs   []Input      // one for each seed, or none: see [Plan.WithInputs]
	Budget   games.Budget // for one strategy in one game

	// The rest is for a program's runs.
	Label
	TimeLimit time.Duration     // for one program in one game
	Checksums map[string]string // of the programs' files, by their names
	Against   string            // the id of the run that this one is paired with
}

// Lineup gives the entrant in each seat of a game, by its index.
type Lineup []int

func invalid(why text.Message) error { return refusal.New(refusal.Invalid, why) }

// Checked returns the plan as it is played and stored, or says why it cannot be. Strategies get their real names,
// entrants of one name are numbered, and an entrant that is alone in a duel gets the best strategy for an opponent.
func (p Plan) Checked() (Plan, error) {
	switch {
	case len(p.Entrants) == 0:
		return p, invalid(messages.Get("plan.no-entrants"))
	case len(p.Entrants) > MaxEntrants:
		return p, invalid(messages.Get("plan.too-many-entrants", "count", MaxEntrants, "given", games.Digits(len(p.Entrants))))
	case len(p.Seeds) == 0:
		return p, invalid(messages.Get("plan.no-seeds"))
	case p.Budget.Time < 0 || p.Budget.Playouts < 0:
		return p, invalid(messages.Get("plan.negative-budget"))
	case p.Budget.Time == 0 && p.Budget.Playouts == 0:
		p.Budget.Playouts = DefaultPlayouts
	}
	given := slices.Clone(p.Entrants)
	if p.Duel() && len(given) == 1 {
		given = append(given, Entrant{Strategy: games.Best})
	}
	p.Entrants = nil
	for _, e := range given {
		if e.Strategy != "" {
			player, err := p.Game.Player(e.Strategy)
			if err != nil {
				return p, refusal.Wrap(refusal.Invalid, err)
			}
			e = Entrant{player.Name(), player.Name()}
		}
		name := fmt.Sprintf("%.200s", cmp.Or(e.Name, "program"))
		e.Name = name
		for n := 2; slices.ContainsFunc(p.Entrants, func(other Entrant) bool { return other.Name == e.Name }); n++ {
			e.Name = fmt.Sprintf("%s #%d", name, n)
		}
		p.Entrants = append(p.Entrants, e)
	}
	first, err := p.start(p.Seeds.At(0))
	if err != nil {
		return p, err
	}
	if err := p.Game.CheckLength(first); err != nil {
		return p, refusal.Wrap(refusal.Invalid, err)
	}
	return p, p.checkSweep()
}

// start deals a seed, and refuses what a match would, since any game may be opened as one.
func (p Plan) start(seed uint64) (games.Position, error) {
	params, deal, err := p.Deal(seed)
	if err != nil {
		return games.Position{}, err
	}
	return p.startFrom(params, deal)
}

func (p Plan) startFrom(params games.Params, deal games.Deal) (games.Position, error) {
	position, err := p.Game.Start(params, deal)
	switch {
	case err != nil:
		return position, refusal.Wrap(refusal.Invalid, err)
	case position.Over():
		return position, codedError{invalid(messages.Get("plan.over-at-start")), failure.New("over-at-start")}
	case position.Shortest() > games.MaxPlies:
		least, most := fmt.Sprint(position.Shortest()), fmt.Sprint(games.MaxPlies)
		return position, codedError{
			invalid(messages.Get("plan.too-many-moves", "least", least, "most", most)), failure.New("too-many-moves", "least", least, "most", most),
		}
	}
	return position, nil
}

// Duel reports whether entrants play against each other, and not side by side.
func (p Plan) Duel() bool { return len(p.Game.Seats) > 1 }

// Lineups lists the games of one seed. Stored results are in this order, so it never changes.
func (p Plan) Lineups() (all []Lineup) {
	for i := range p.Entrants {
		if !p.Duel() {
			all = append(all, Lineup{i})
			continue
		}
		for j := i + 1; j < len(p.Entrants); j++ {
			all = append(all, Lineup{i, j}, Lineup{j, i})
		}
	}
	return all
}

// Games is the number of games in the whole plan.
func (p Plan) Games() int { return p.Seeds.Len() * len(p.Lineups()) }

// outside reports whether a line-up has a player that is not built in.
func (p Plan) outside(lineup Lineup) bool {
	return slices.ContainsFunc(lineup, func(e int) bool { return p.Entrants[e].Strategy == "" })
}

// Alias is what a match calls an outside player. Its name is a command, which may hold a secret, and a match is shown
// to people who were never given the run's link. The first takes the run's name, if a match can hold that, so that two
// versions can be told apart side by side.
func (p Plan) Alias(entrant int) text.Message {
	if title, _ := match.ProgramTitle(match.ProgramName(p.Name)); entrant == 0 && title != "" {
		return text.Of(title)
	}
	before, all := 0, 0
	for i, e := range p.Entrants {
		if i == entrant {
			before = all
		}
		if e.Strategy == "" {
			all++
		}
	}
	if all == 1 {
		return messages.Get("alias.only")
	}
	return messages.Get("alias.numbered", "number", before+1)
}
