package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/site"
	"tiltyard/server/internal/store"
)

type arenaCommand struct {
	Game      string            `arg:"" help:"The game."`
	Strategy  []string          `sep:"none" placeholder:"NAME" help:"A built-in strategy, with any options, as in hybrid:x=60. Give it once for each."`
	Exec      []string          `sep:"none" placeholder:"'COMMAND'" help:"A program of your own, with its arguments. Give it once for each."`
	Sweep     string            `placeholder:"NAME:OPTION=A-B/STEP" help:"One strategy at each value of an option, as in hybrid:x=40-80/5."`
	Seeds     string            `default:"0-199" help:"The seeds, as in 0-199 or 3,17,40-49."`
	Preset    string            `placeholder:"ID" help:"One of the game's presets, in place of the contest's size."`
	Param     map[string]string `mapsep:"none" placeholder:"NAME=VALUE" help:"One of the game's parameters, as in size=5 or piles=3,4,5."`
	Budget    *time.Duration    `xor:"budget" placeholder:"D" help:"A strategy's time for one whole game, such as 2s."`
	Playouts  *int64            `xor:"budget" placeholder:"N" help:"A strategy's count of playouts for one whole game, which makes it repeat exactly (default: 200000)."`
	TimeLimit *time.Duration    `placeholder:"D" help:"A program's time for one game, its start included (default: the contest's for one case, and at least 2s)."`
	Jobs      *int              `placeholder:"N" help:"How many seeds to play at a time (default: one for each core)."`
	DB        string            `name:"db" env:"TILTYARD_DB" placeholder:"FILE|URL" help:"The SQLite file or postgres:// URL that stores the run, for a server on it to show (default: the server's)."`
	NoStore   bool              `help:"Do not store the run."`
	PublicURL string            `env:"TILTYARD_PUBLIC_URL" placeholder:"URL" help:"That server's address, for the link that is printed (default: where it is running, or else http://127.0.0.1:8080)."`
	JSON      bool              `help:"Print the results as JSON."`
	CSV       string            `name:"csv" placeholder:"FILE" help:"Also write every game's score to this file."`
}

const maxJobs = 256

func (c arenaCommand) Run(ctx context.Context, con console) (err error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	context.AfterFunc(ctx, stop) // a second interrupt does not wait for the games under way
	local, err := c.local()
	if err != nil {
		return err
	}
	if !c.NoStore {
		if c.DB, err = findDatabase(c.DB); err != nil {
			return err
		}
	}
	public, err := site.ParsePublicURL(cmp.Or(c.PublicURL, store.ServedAt(c.DB), fmt.Sprintf("http://%s:%d", usualHost, usualPort)))
	if err != nil {
		return err
	}
	if !c.NoStore {
		if local.Store, err = store.Open(ctx, c.DB); err != nil {
			return fmt.Errorf("%w; choose another with --db, or none with --no-store", err)
		}
		defer func() { err = errors.Join(err, local.Store.Close()) }()
	}
	if c.CSV != "" {
		file, failure := c.createCSV()
		if failure != nil {
			return failure
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		local.CSV = file
	}
	progress, clearProgress := arenaProgress(con.err, local.Plan.Seeds.Len())
	local.Progress = progress
	summary, err := local.Play(ctx)
	clearProgress()
	if err != nil && summary.Done == 0 {
		return err
	}
	if summary.ID != "" {
		summary.URL = public.String() + "/arena/" + summary.ID
	}
	if summary.State == arena.Stopped {
		err = fmt.Errorf("interrupted after %d of %d seeds, whose results are kept", summary.Done, summary.Planned)
	}
	if c.JSON {
		return errors.Join(err, json.NewEncoder(con.out).Encode(summary))
	}
	return errors.Join(err, printArena(con.out, local.Plan, summary, local.Store))
}

func (c arenaCommand) createCSV() (*os.File, error) {
	sheet, err1 := os.Stat(c.CSV)
	db, err2 := os.Stat(c.DB)
	if err1 == nil && err2 == nil && os.SameFile(sheet, db) {
		return nil, errors.New("--csv names the database, and would overwrite it")
	}
	return os.Create(c.CSV)
}

// local checks all the flags that say what to play.
func (c arenaCommand) local() (l arena.Local, err error) {
	l.Jobs = *cmp.Or(c.Jobs, new(min(runtime.GOMAXPROCS(0), maxJobs)))
	switch {
	case l.Jobs < 1 || l.Jobs > maxJobs:
		return l, fmt.Errorf("--jobs must be from 1 to %d", maxJobs)
	case c.Budget != nil && *c.Budget <= 0, c.Playouts != nil && *c.Playouts <= 0:
		return l, errors.New("--budget or --playouts must be more than 0")
	case c.TimeLimit != nil && *c.TimeLimit <= 0:
		return l, errors.New("--time-limit must be more than 0")
	}
	plan := arena.Plan{Budget: games.Budget{Time: *cmp.Or(c.Budget, new(time.Duration)), Playouts: *cmp.Or(c.Playouts, new(int64))}}
	if plan.Game, err = findGame(c.Game, func(g *games.Game) bool { return len(c.Exec) == 0 || g.CanJudge() }); err != nil {
		return l, err
	}
	if plan.Params, err = c.params(plan.Game); err != nil {
		return l, err
	}
	if plan.Seeds, err = arena.ParseSeeds(c.Seeds); err != nil {
		return l, err
	}
	if plan.Entrants, err = c.entrants(plan.Game); err != nil {
		return l, err
	}
	if l.Plan, err = plan.Checked(); err != nil {
		return l, err
	}
	l.Referee, err = arenaReferee(l.Plan, c.Exec, *cmp.Or(c.TimeLimit, new(time.Duration)))
	return l, err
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
