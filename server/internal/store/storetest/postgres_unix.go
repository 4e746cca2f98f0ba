//go:build unix

package storetest

import (
	"errors"
	"net/url"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"
)

// Password is in the URL of every [Postgres], for tests to look for where it must not be.
const Password = "open-sesame"

// Postgres is a server that belongs to one test, which may stop it. It listens only on a socket in its own folder.
type Postgres struct {
	URL      string
	t        testing.TB
	bin, dir string
	owner    *syscall.Credential
	server   *exec.Cmd
	poolers  int
}

// StartPostgres starts a new server. Where PostgreSQL is not installed it skips the test, or fails it if CI is set.
func StartPostgres(t testing.TB) *Postgres {
	t.Helper()
	initdb, err := exec.LookPath("initdb")
	if debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); debian != nil {
		initdb, err = debian[len(debian)-1], nil
	}
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("PostgreSQL is not installed")
	}
	must(t, err)
	p := &Postgres{t: t, bin: filepath.Dir(initdb)}
	p.dir, err = os.MkdirTemp("", "postgres") // the test's own folder is closed to other users, and too long for a socket
	must(t, err)
	t.Cleanup(func() {
		p.Crash()
		must(t, os.RemoveAll(p.dir))
	})
	if os.Geteuid() == 0 { // as whom PostgreSQL will not run
		nobody, err := user.Lookup("nobody")
		must(t, err)
		uid, errUID := strconv.Atoi(nobody.Uid)
		gid, errGID := strconv.Atoi(nobody.Gid)
		must(t, errors.Join(errUID, errGID, os.Chown(p.dir, uid, gid)))
		p.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	}
	if out, err := p.command("initdb", "--no-sync", "--no-locale", "-E", "UTF8", "-A", "trust", "-U", "tiltyard").CombinedOutput(); err != nil {
		t.Fatalf("initdb: %v\n%s", err, out)
	}
	p.URL = "postgresql://tiltyard:" + Password + "@/postgres?sslmode=disable&port=5432&host=" + url.QueryEscape(p.dir)
	p.Start()
	return p
}

func (p *Postgres) command(name string, args ...string) *exec.Cmd {
	command := exec.Command(filepath.Join(p.bin, name), append(args, "-D", "data")...)
	command.Dir, command.SysProcAttr = p.dir, &syscall.SysProcAttr{Credential: p.owner}
	return command
}

// Start starts the server again, and waits until it answers.
func (p *Postgres) Start() {
	p.t.Helper()
	p.server = p.command("postgres", "-F", "-h", "", "-p", "5432", "-k", p.dir)
	p.server.Stderr = p.t.Output()
	must(p.t, p.server.Start())
	db := SQL(p.t, p.URL)
	for began := time.Now(); db.Ping() != nil; time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			p.t.Fatalf("PostgreSQL did not start: %v", db.Ping())
		}
	}
}

// Crash stops the server with no checkpoint and no goodbye.
func (p *Postgres) Crash() {
	p.t.Helper()
	if p.server != nil && p.server.Process != nil {
		must(p.t, errors.Join(p.server.Process.Signal(syscall.SIGQUIT), p.server.Wait()))
		p.server = nil
	}
}
