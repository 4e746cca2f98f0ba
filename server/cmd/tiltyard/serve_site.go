package main

import (
	"context"
	"errors"
	"net/http"
	"runtime"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site"
	"tiltyard/server/internal/think"
)

// withSite adds the domain's parts to a site's configuration, and keeps them running while the site is in use.
func withSite(ctx context.Context, c site.Config, budget, classLife time.Duration, use func(http.Handler, *match.Host) error) (err error) {
	c.Pool = think.NewServingPool(runtime.GOMAXPROCS(0) - 1) // one core is left for serving
	c.School, err = classroom.New(classroom.Config{Store: c.Store, Pool: c.Pool, Games: catalog.Games(), Pace: catalog.Pace, Life: classLife, Log: c.Log})
	if err != nil {
		return err
	}
	c.Host, err = match.NewHost(ctx, match.Config{
		Store: c.Store, Games: catalog.Games(), Budget: games.Budget{Time: budget}, Log: c.Log, Pool: c.Pool, Classes: c.School,
		WorkAhead: !c.Temporary, // it would take a processor from the program that is being judged
	})
	if err != nil {
		return err
	}
	defer c.Host.Close()
	c.School.Open(c.Host)
	defer c.School.Close()
	if c.Arena, err = arena.Open(ctx, arena.Config{Store: c.Store, Pool: c.Pool, Host: c.Host, Log: c.Log, Scale: c.Scale}); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, c.Arena.Close()) }()
	handler, err := site.New(c)
	if err != nil {
		return err
	}
	defer handler.CloseSockets()
	return use(handler, c.Host)
}
