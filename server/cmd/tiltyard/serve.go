package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/think"
)

type serveCommand struct {
	Addr      string        `default:"127.0.0.1:8080" env:"TILTYARD_ADDR" help:"The address to listen on."`
	DB        string        `name:"db" default:"tiltyard.db" env:"TILTYARD_DB" placeholder:"FILE" help:"The SQLite file, made if it is missing (default: ${default})."`
	PublicURL string        `env:"TILTYARD_PUBLIC_URL" placeholder:"URL" help:"The address that people use, when it is not the one listened on. It may have a path."`
	Budget    time.Duration `default:"200ms" env:"TILTYARD_BUDGET" help:"How long a strategy may think in one whole game."`
	LogLevel  slog.Level    `default:"info" env:"TILTYARD_LOG_LEVEL" help:"debug, info, warn or error."`
	LogJSON   bool          `env:"TILTYARD_LOG_JSON" help:"Log JSON lines in place of key=value."`
}

// shutdownWait is how long requests under way get to finish.
const shutdownWait = 8 * time.Second

func (c serveCommand) Run(ctx context.Context, con console) (err error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	public, err := site.ParsePublicURL(c.PublicURL)
	if err != nil {
		return err
	}
	if c.Budget <= 0 {
		return errors.New("--budget must be more than 0")
	}
	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	defer func() { _ = listener.Close() }() // Shutdown has closed it, unless start-up failed
	db, err := store.Open(ctx, c.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	log := c.logger(con)
	pool := think.NewPool(runtime.GOMAXPROCS(0) - 1) // one core is left for serving
	host, err := match.NewHost(ctx, match.Config{
		Store: db, Games: site.Games(), Budget: games.Budget{Time: c.Budget}, Log: log, Pool: pool,
	})
	if err != nil {
		return err
	}
	defer host.Close()
	runs, err := arena.Open(ctx, arena.Config{Store: db, Pool: pool, Host: host, Log: log})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, runs.Close()) }()
	handler, err := site.New(site.Config{Host: host, Pool: pool, Arena: runs, Public: public, Log: log})
	if err != nil {
		return err
	}
	defer handler.CloseSockets()

	address := localURL(listener.Addr().(*net.TCPAddr))
	if public != nil {
		address = public.String()
	}
	log.Info("serving", "addr", listener.Addr(), "db", c.DB)
	if _, err := fmt.Fprintf(con.out, "Tiltyard is at %s/\n", address); err != nil {
		return err
	}
	return serve(ctx, listener, handler, log)
}

func (c serveCommand) logger(con console) *slog.Logger {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	if c.LogJSON {
		return slog.New(slog.NewJSONHandler(con.err, options))
	}
	return slog.New(slog.NewTextHandler(con.err, options))
}

// localURL is where a browser on this machine finds a listener.
func localURL(addr *net.TCPAddr) string {
	if addr.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d", addr.Port)
	}
	return "http://" + addr.String()
}

// serve runs until the context ends, and then lets the requests under way finish.
func serve(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	server := &http.Server{
		Handler: handler, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	log.Info("stopping")
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownWait)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}
