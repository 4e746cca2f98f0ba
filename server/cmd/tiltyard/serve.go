package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"

	"tiltyard/server/internal/lan"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/store"
)

type serveCommand struct {
	Addr         string          `env:"TILTYARD_ADDR" placeholder:"HOST:PORT" help:"The address to listen on (default: 127.0.0.1:8080, or another port if that one is taken)."`
	LAN          bool            `name:"lan" env:"TILTYARD_LAN" help:"Let phones and other computers on the network in, on the port of --addr."`
	DB           string          `name:"db" env:"TILTYARD_DB" placeholder:"FILE|URL" help:"The SQLite file, made if it is missing, or a postgres:// URL (default: tiltyard.db in the working folder if it is there, and else in your data folder)."`
	PublicURL    string          `env:"TILTYARD_PUBLIC_URL" placeholder:"URL" help:"The address that people use, when it is not the one listened on. It may have a path."`
	Budget       time.Duration   `default:"200ms" env:"TILTYARD_BUDGET" help:"How long a strategy may think in one whole game."`
	ClassLife    *time.Duration  `env:"TILTYARD_CLASS_LIFE" placeholder:"DURATION" help:"Delete a class this long after its last use, such as 720h (default: 400 days, and then 30 days' notice to its teacher)."`
	KeepMatches  time.Duration   `env:"TILTYARD_KEEP_MATCHES" placeholder:"DURATION" help:"Delete matches and arena runs that have not changed for this long, such as 2160h (default: keep them for ever)."`
	TrustedProxy []request.Proxy `env:"TILTYARD_TRUSTED_PROXY" placeholder:"CIDR" help:"A reverse proxy whose X-Forwarded-For names the client. Repeat it for several."`
	LimitScale   int             `default:"1" env:"TILTYARD_LIMIT_SCALE" placeholder:"N" help:"Multiply the limits on rates, sockets and queued work. At 1, an address has room for 100 students."`
	Metrics      bool            `env:"TILTYARD_METRICS" help:"Serve /metrics for Prometheus."`
	LogLevel     *slog.Level     `env:"TILTYARD_LOG_LEVEL" placeholder:"LEVEL" help:"debug, info, warn or error (default: info, or warn after a double click)."`
	LogJSON      bool            `env:"TILTYARD_LOG_JSON" help:"Log JSON lines in place of key=value."`
}

// shutdownWait is how long requests under way get to finish.
const shutdownWait = 8 * time.Second

const maxLimitScale = 10_000

// The address to listen on when none is asked for.
const (
	usualHost = "127.0.0.1"
	usualPort = 8080
)

func (c serveCommand) Run(ctx context.Context, con console, clicked doubleClick) (err error) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as nohup has it; otherwise it says that the window was closed
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(ctx, signals...)
	defer stop()
	public, err := site.ParsePublicURL(c.PublicURL)
	if err != nil {
		return err
	}
	if c.Budget <= 0 {
		return errors.New("--budget must be more than 0")
	}
	var classLife time.Duration
	if c.ClassLife != nil {
		if classLife = *c.ClassLife; classLife < time.Minute {
			return errors.New("--class-life must be at least 1m")
		}
	}
	if c.KeepMatches != 0 && c.KeepMatches < pruneEvery {
		return errors.New("--keep-matches must be at least 1h, or 0 to keep matches for ever")
	}
	if c.LimitScale < 1 || c.LimitScale > maxLimitScale {
		return fmt.Errorf("--limit-scale must be from 1 to %d", maxLimitScale)
	}
	if c.DB, err = findDatabase(c.DB); err != nil {
		return err
	}
	lock, err := store.Lock(c.DB) // before listening, since the server that has it may also have the port
	if bool(clicked) && errors.Is(err, store.ErrServed) {
		return openRunning(ctx, con, c.DB, err)
	}
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, lock.Release()) }()
	listener, err := c.listen()
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	defer func() { _ = listener.Close() }() // Shutdown has closed it, unless start-up failed
	var key string
	var keyLost error
	if needsKey && public == nil && len(c.TrustedProxy) == 0 {
		key, keyLost = keepKey(c.DB) // before signing, after which a second start reads it
	}
	lock.Sign(siteURL(listener.At(), public))
	db, err := store.Open(ctx, c.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	defer tuneCollector()()
	level := slog.LevelInfo
	if clicked {
		level = slog.LevelWarn // or each request would push the address further out of the window
	}
	log, flush := newLog(con.err, *cmp.Or(c.LogLevel, &level), c.LogJSON)
	defer flush()
	if keyLost != nil {
		log.Warn(keyLost.Error())
	}
	if err := db.Ping(ctx); err != nil {
		log.Warn("nothing can be stored until the disk has room; what is stored can be read and exported", "error", err)
	}
	if c.KeepMatches > 0 {
		defer prune(ctx, db, c.KeepMatches, log)()
	}
	config := site.Config{
		Store: db, Listener: listener, Public: public, Log: log, Proxies: c.TrustedProxy, Scale: c.LimitScale, Metrics: c.Metrics, LaptopKey: key,
	}
	return withSite(ctx, config, c.Budget, classLife, func(handler http.Handler, _ *match.Host) error {
		log.Info("serving", "addr", listener.Addr(), "db", db.String())
		greeting := c.greeting(listener, public, db, key, clicked)
		go func() { _, _ = io.WriteString(con.out, greeting) }() // a console may be blocked, like the log
		if clicked {
			go func() {
				if err := openBrowser(withKey(siteURL(listener.At(), public), key)); err != nil {
					log.Warn(err.Error())
				}
			}()
		}
		return serve(ctx, listener, handler, log)
	})
}

// listen moves to another port only if nobody can be counting on the usual one, as a proxy would be.
func (c serveCommand) listen() (*lan.Listener, error) {
	host, address := usualHost, cmp.Or(c.Addr, net.JoinHostPort(usualHost, strconv.Itoa(usualPort)))
	if c.LAN {
		host, address = "", address[max(0, strings.LastIndex(address, ":")):]
	}
	if c.Addr == "" && c.PublicURL == "" && len(c.TrustedProxy) == 0 {
		return lan.ListenNear(host, usualPort)
	}
	return lan.Listen(address)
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
