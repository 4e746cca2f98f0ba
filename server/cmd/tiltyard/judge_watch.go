package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/judge"
	"tiltyard/server/internal/lan"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site"
	"tiltyard/server/internal/store"
)

// pageWait is how long the program is held back for a browser that is starting.
const pageWait = 15 * time.Second

// watcher shows a trial on a site of its own, which only this computer reaches and which is gone when the command ends.
// The site is given moves and nothing else: it never hears of the program's command.
type watcher struct {
	host    *match.Host
	url     string
	opened  chan struct{} // closed once a page follows a match
	relay   match.Relay
	deal    games.Deal
	relayed chan error // gets one value, when the feed has ended
}

// watchTrial runs a trial with a watcher, and hands its judgement to report. It then serves the game until ctx ends.
func watchTrial(ctx context.Context, con console, t judge.Trial, report func(judge.Judgement) error) error {
	if err := judge.CheckCommand(t.Command); err != nil {
		return err
	}
	return withWatcher(ctx, con, func(w *watcher) error {
		t.Feed = judge.NewFeed()
		if err := w.follow(ctx, t); err != nil {
			return err
		}
		w.open(ctx, con)
		j, err := judge.Try(ctx, t)
		if err != nil {
			<-w.relayed
			return err
		}
		verdict := report(j)
		page, err := w.finish(ctx, t, j)
		if err == nil {
			_, _ = fmt.Fprintf(con.err, "%s Ctrl-C ends the command.\n", page)
			<-ctx.Done()
		} else if ctx.Err() != nil { // the verdict stands
			err = nil
		}
		return errors.Join(verdict, err)
	})
}

func withWatcher(ctx context.Context, con console, use func(*watcher) error) (err error) {
	folder, err := os.MkdirTemp("", "tiltyard-watch")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	db, err := store.Open(ctx, filepath.Join(folder, databaseName))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	listener, err := lan.Listen(net.JoinHostPort(usualHost, "0"))
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }() // Shutdown has closed it, unless start-up failed
	log, flush := newLog(con.err, slog.LevelError, false)
	defer flush()
	config := site.Config{Store: db, Listener: listener, Log: log, Scale: 1, Temporary: true}
	return withSite(ctx, config, games.DefaultTime, 0, func(handler http.Handler, host *match.Host) error {
		w := &watcher{host: host, url: siteURL(listener.At(), nil), opened: make(chan struct{}), relayed: make(chan error, 1)}
		serving, stop := context.WithCancel(ctx)
		served := make(chan error, 1)
		go func() { served <- serve(serving, listener, w.noticePage(handler), log) }()
		err := use(w)
		stop()
		return errors.Join(err, <-served)
	})
}

// noticePage waits for a page's socket or its poll, which it opens once it has loaded.
func (w *watcher) noticePage(site http.Handler) http.Handler {
	opened := sync.OnceFunc(func() { close(w.opened) })
	return http.HandlerFunc(func(response http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/ws") || strings.HasSuffix(r.URL.Path, "/poll") {
			opened()
		}
		site.ServeHTTP(response, r)
	})
}

// follow relays the trial's feed in the background.
func (w *watcher) follow(ctx context.Context, t judge.Trial) (err error) {
	if w.deal, err = t.FirstDeal(); err != nil {
		return err
	}
	played, err := judgedGame(t, w.deal)
	if err != nil {
		return err
	}
	if w.relay, err = w.host.Relay(ctx, played); err != nil {
		return err
	}
	go func() {
		var err error
		for move := range t.Feed {
			if err == nil {
				err = errors.Join(ctx.Err(), w.relay.Move(ctx, match.Entry{Move: move.Text, Note: move.Note()}))
			}
		}
		w.relayed <- err
	}()
	return nil
}

func (w *watcher) page(id string) string { return w.url + "m/" + id }

// open waits for the page, so that it misses no move, and so that a browser's start takes no processor from the program.
func (w *watcher) open(ctx context.Context, con console) {
	_, _ = fmt.Fprintln(con.err, "Watch at", w.page(w.relay.ID()))
	if !atDesktop() {
		return
	}
	failed := make(chan error, 1)
	go func() {
		if err := openBrowser(w.page(w.relay.ID())); err != nil {
			failed <- err
		}
	}()
	select {
	case err := <-failed:
		_, _ = fmt.Fprintln(con.err, err)
	case <-w.opened:
	case <-time.After(pageWait):
	case <-ctx.Done():
	}
}

// finish ends the watched game, and says where the game is that the verdict is about.
func (w *watcher) finish(ctx context.Context, t judge.Trial, j judge.Judgement) (string, error) {
	played, err := judgedExample(t, j)
	if err = errors.Join(err, <-w.relayed); err != nil {
		return "", err
	}
	if played.Deal == w.deal {
		return "The game stays at " + w.page(w.relay.ID()) + " for now.", w.relay.End(ctx, played.Fault, played.LastNote)
	}
	played.Origin.Kind = match.FromJudge
	m, err := w.host.Record(ctx, played)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("Case %d went worse than the first, and is at %s for now.", played.Deal.Seed-w.deal.Seed+1, w.page(m.ID())), nil
}
