package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// unlimited lifts the limits on one address, since everybody in a scenario shares it.
var unlimited = []string{"--limit-scale", "10000"}

// server is a tiltyard of the generator's own.
type server struct {
	program, addr, db string
	dir               string
	process           *exec.Cmd
	client            *http.Client
}

// onLoopback takes no name, which could stand for any host.
func onLoopback(addr string) error {
	if at, err := netip.ParseAddrPort(addr); err != nil || !at.Addr().IsLoopback() {
		return fmt.Errorf("load goes only to a loopback address such as 127.0.0.1:8080, and %q is not one", addr)
	}
	return nil
}

func databaseOnLoopback(db string) error {
	if db == "" {
		return nil
	}
	u, err := url.Parse(db)
	if err != nil || u.Query().Has("host") || u.Query().Has("service") {
		return errors.New("--db must look like postgres://user@127.0.0.1:5432/name")
	}
	return onLoopback(u.Host)
}

func newServer(o options) (*server, error) {
	free, err := net.Listen("tcp", o.Addr)
	if err != nil {
		return nil, err
	}
	if err := free.Close(); err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "tiltyard-load")
	return &server{
		program: o.Program, addr: free.Addr().String(), dir: dir, db: cmp.Or(o.DB, filepath.Join(dir, "load.db")),
		client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 256}},
	}, err
}

// start returns once the server is listening. It is killed when the context ends, and that ends every socket too.
func (s *server) start(ctx context.Context) error {
	s.process = exec.CommandContext(ctx, s.program, append([]string{"--addr", s.addr, "--db", s.db, "--log-level", "error"}, unlimited...)...)
	s.process.Stderr = os.Stderr
	out, err := s.process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := s.process.Start(); err != nil {
		return err
	}
	if line, _ := bufio.NewReader(out).ReadString('\n'); !strings.HasPrefix(line, "Tiltyard is at") {
		return fmt.Errorf("%s did not start", s.program)
	}
	return nil
}

func (s *server) kill() {
	if s.process.Process != nil {
		_ = s.process.Process.Kill() // it may have ended already
		_ = s.process.Wait()         // it reports the kill
	}
	s.client.CloseIdleConnections()
}

func (s *server) close() error {
	s.kill()
	return os.RemoveAll(s.dir)
}
