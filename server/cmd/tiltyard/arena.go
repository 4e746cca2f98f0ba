package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"reflect"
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
	Seeds     *string           `placeholder:"LIST|FILE" help:"The seeds, as in 0-199 or 3,17,40-49, or a file with one on each line (default: 0-199, or those of the run after --against)."`
	Inputs    string            `placeholder:"FOLDER" help:"Play the input files in a folder, such as a contest's in/. --seeds then chooses among them by number."`
	Name      string            `placeholder:"NAME" help:"What to call the run (default for a program: run-1, run-2, and so on)."`
	Note      string            `placeholder:"TEXT" help:"What has changed in this version."`
	Against   string            `placeholder:"NAME|previous" help:"The stored run to pair this one with, seed by seed (default for a program: the previous one, if there is one)."`
	Resume    bool              `xor:"resume" help:"Go on with the interrupted run that the rest of this command began."`
	History   bool              `xor:"history" help:"Play nothing, and print the table and the trend of the game's stored runs."`
	Preset    string            `placeholder:"ID" help:"One of the game's presets, in place of the contest's size."`
	Param     map[string]string `mapsep:"none" placeholder:"NAME=VALUE" help:"One of the game's parameters, as in size=5 or piles=3,4,5."`
	Budget    *time.Duration    `xor:"budget" placeholder:"D" help:"A strategy's time for one whole game, such as 2s."`
	Playouts  *int64            `xor:"budget" placeholder:"N" help:"A strategy's count of playouts for one whole game, which makes it repeat exactly (default: 200000)."`
	TimeLimit *time.Duration    `placeholder:"D" help:"A program's time for one game, its start included (default: the contest's for one case, and at least 2s)."`
	Jobs      *int              `placeholder:"N" help:"How many seeds to play at a time (default: one for each core)."`
	DB        string            `name:"db" env:"TILTYARD_DB" placeholder:"FILE|URL" help:"The SQLite file or postgres:// URL that stores the run, for a server on it to show (default: the server's)."`
	NoStore   bool              `xor:"resume,history" help:"Do not store the run."`
	PublicURL string            `env:"TILTYARD_PUBLIC_URL" placeholder:"URL" help:"That server's address, for the link that is printed (default: where it is running, or else http://127.0.0.1:8080)."`
	JSON      bool              `help:"Print the results as JSON."`
	CSV       string            `name:"csv" placeholder:"FILE" help:"Also write every game's score and time to this file."`
}

func (c arenaCommand) Run(ctx context.Context, con console) (err error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	context.AfterFunc(ctx, stop) // a second interrupt does not wait for the games under way
	game, err := findGame(c.Game, func(g *games.Game) bool { return len(c.Exec) == 0 || g.CanJudge() })
	if err != nil {
		return err
	}
	var local arena.Local
	var commands [][]string
	if c.History && !reflect.DeepEqual(c, arenaCommand{Game: c.Game, History: true, JSON: c.JSON, DB: c.DB, PublicURL: c.PublicURL}) {
		return errors.New("--history plays nothing, so it takes only the game, --json and where the runs are stored")
	} else if !c.History {
		if local, commands, err = c.local(ctx, con, game); err != nil {
			return err
		}
	}
	needsDB := !c.NoStore || c.Against != ""
	if needsDB {
		if c.DB, err = findDatabase(c.DB); err != nil {
			return err
		}
	}
	public, err := site.ParsePublicURL(cmp.Or(c.PublicURL, store.ServedAt(c.DB), fmt.Sprintf("http://%s:%d", usualHost, usualPort)))
	if err != nil {
		return err
	}
	var report arenaReport
	if needsDB {
		db, failure := store.Open(ctx, c.DB)
		if failure != nil {
			return fmt.Errorf("%w; choose another with --db, or none with --no-store", failure)
		}
		defer func() { err = errors.Join(err, db.Close()) }()
		if c.History {
			return c.printHistories(ctx, con, db, public, game)
		}
		if report.unpaired, err = c.placeInHistory(ctx, db, &local); err != nil {
			return err
		}
		if !c.NoStore {
			local.Store, report.db = db, db
		}
	}
	if local.Referee, err = arenaReferee(local.Plan, commands); err != nil {
		return err
	}
	if report.plan = local.Plan; local.Against != nil && commands != nil {
		report.unchanged = unchangedFile(commands[0], local.Plan, local.Against.Run.Plan)
	}
	if report.Summary, err = c.play(ctx, con, local); err != nil && report.Done == 0 {
		return err
	}
	if err == nil && report.State == arena.Stopped {
		err = c.interrupted(report.Summary)
	}
	if local.Store != nil {
		err = errors.Join(err, report.addStored(context.WithoutCancel(ctx), public))
	}
	if c.JSON {
		return errors.Join(err, json.NewEncoder(con.out).Encode(report.Summary))
	}
	return errors.Join(err, report.print(con.out))
}

func (c arenaCommand) play(ctx context.Context, con console, local arena.Local) (_ arena.Summary, err error) {
	if c.CSV != "" {
		file, failure := c.createCSV()
		if failure != nil {
			return arena.Summary{}, failure
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		local.CSV = file
	}
	if run := local.Resume; run != nil {
		_, _ = fmt.Fprintf(con.err, "going on with %s after %d of %d seeds\n", run.Title(), run.Done, run.Seeds.Len()) // the run does not need it
	}
	progress, clearProgress := arenaProgress(con.err, local.Plan.Seeds.Len())
	defer clearProgress()
	local.Progress = progress
	return local.Play(ctx)
}

func (c arenaCommand) interrupted(s arena.Summary) error {
	if c.NoStore {
		return fmt.Errorf("interrupted after %d of %d seeds", s.Done, s.Planned)
	}
	return fmt.Errorf("interrupted after %d of %d seeds, whose results are kept; the same command with --resume goes on from there", s.Done, s.Planned)
}

func (c arenaCommand) createCSV() (*os.File, error) {
	sheet, err1 := os.Stat(c.CSV)
	db, err2 := os.Stat(c.DB)
	if err1 == nil && err2 == nil && os.SameFile(sheet, db) {
		return nil, errors.New("--csv names the database, and would overwrite it")
	}
	return os.Create(c.CSV)
}
