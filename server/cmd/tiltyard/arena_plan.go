package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/arena"
)

const maxJobs = 256

// local checks all the flags that say what to play. It also returns the words of each program's command.
func (c arenaCommand) local(ctx context.Context, con console, game *games.Game) (l arena.Local, commands [][]string, err error) {
	l.Jobs = *cmp.Or(c.Jobs, new(min(runtime.GOMAXPROCS(0), maxJobs)))
	switch {
	case l.Jobs < 1 || l.Jobs > maxJobs:
		return l, nil, fmt.Errorf("--jobs must be from 1 to %d", maxJobs)
	case c.Budget != nil && *c.Budget <= 0, c.Playouts != nil && *c.Playouts <= 0:
		return l, nil, errors.New("--budget or --playouts must be more than 0")
	case c.TimeLimit != nil && *c.TimeLimit <= 0:
		return l, nil, errors.New("--time-limit must be more than 0")
	}
	if l.Plan, err = c.plan(con, game); err != nil {
		return l, nil, err
	}
	for _, command := range c.Exec {
		words, err := arenaWords(command)
		if err != nil {
			return l, nil, err
		}
		commands = append(commands, words)
	}
	if commands != nil {
		l.Plan.TimeLimit, l.Plan.Checksums = *cmp.Or(c.TimeLimit, new(game.Protocol().GameTimeLimit())), checksums(programFiles(commands))
	}
	if l.Plan.IsVersion() || c.Against != "" || c.Note != "" {
		l.Plan.Commit = gitCommit(ctx, commands)
	}
	return l, commands, nil
}

func (c arenaCommand) plan(con console, game *games.Game) (plan arena.Plan, err error) {
	plan = arena.Plan{Game: game, Budget: games.Budget{Time: *cmp.Or(c.Budget, new(time.Duration)), Playouts: *cmp.Or(c.Playouts, new(int64))}}
	if plan.Label, err = arena.NewLabel(c.Name, c.Note); err != nil {
		return plan, err
	}
	if plan.Params, err = c.params(game); err != nil {
		return plan, err
	}
	if c.Seeds != nil || c.Inputs == "" {
		if plan.Seeds, err = readSeedsFlag(con, *cmp.Or(c.Seeds, new(arena.DefaultSeeds))); err != nil {
			return plan, err
		}
	}
	if c.Inputs != "" {
		files, err := readInputs(con, c.Inputs)
		if err == nil {
			plan, err = plan.WithInputs(files, plan.Seeds)
		}
		if err != nil {
			return plan, fmt.Errorf("--inputs %s: %w", c.Inputs, err)
		}
	}
	if plan.Entrants, err = c.entrants(game); err != nil {
		return plan, err
	}
	return plan.Checked()
}

// entrants has the programs first, in the order of their flags.
func (c arenaCommand) entrants(game *games.Game) (entrants []arena.Entrant, err error) {
	for _, command := range c.Exec {
		entrants = append(entrants, arena.Entrant{Name: strings.Join(strings.Fields(command), " ")})
	}
	for _, name := range c.Strategy {
		if _, err := game.Player(name); err != nil {
			return nil, err
		}
		entrants = append(entrants, arena.Entrant{Strategy: name})
	}
	if c.Sweep != "" {
		swept, err := arena.ParseSweep(c.Sweep)
		return append(entrants, swept...), err
	}
	if len(entrants) == 0 {
		var ids []string
		for _, strategy := range game.Strategies() {
			ids = append(ids, strategy.ID)
		}
		return nil, fmt.Errorf("say who plays, with --strategy NAME or --exec 'COMMAND'; %s has %s", game.ID, strings.Join(ids, ", "))
	}
	return entrants, nil
}

// params are the preset's, or else the game's defaults, with those of --param in their place.
func (c arenaCommand) params(game *games.Game) (games.Params, error) {
	values := map[string]any{}
	if c.Preset != "" {
		var ids []string
		var raw string
		for _, preset := range game.Presets {
			if ids = append(ids, preset.ID); preset.ID == c.Preset {
				raw = preset.Params
			}
		}
		if raw == "" {
			return games.Params{}, fmt.Errorf("%s has no preset %.40q; it has %s", game.ID, c.Preset, strings.Join(ids, ", "))
		}
		decoder := json.NewDecoder(strings.NewReader(raw))
		decoder.UseNumber()
		if err := decoder.Decode(&values); err != nil {
			return games.Params{}, err
		}
	}
	for name, text := range c.Param {
		values[name] = text
	}
	raw, err := json.Marshal(values)
	if err != nil {
		return games.Params{}, err
	}
	return game.Params(raw)
}
