//go:build unix

package storetest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// BehindPgBouncer starts a PgBouncer with its usual settings and the given pool_mode, and returns the URL that leads
// through it. Where PgBouncer is not installed it skips the test, or fails it if CI is set.
func (p *Postgres) BehindPgBouncer(mode string) string {
	p.t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/pgbouncer")
	}
	if err != nil && os.Getenv("CI") == "" {
		p.t.Skip("PgBouncer is not installed")
	}
	must(p.t, err)
	p.poolers++
	port := 6432 + p.poolers // which only names its socket
	settings := filepath.Join(p.dir, mode+".ini")
	must(p.t, os.WriteFile(settings, fmt.Appendf(nil, `[databases]
postgres = host=%[1]s port=5432 user=tiltyard
[pgbouncer]
unix_socket_dir = %[1]s
listen_port = %[2]d
auth_type = any
pool_mode = %[3]s
`, p.dir, port, mode), 0o644))
	pooler := exec.CommandContext(p.t.Context(), program, "--quiet", settings)
	pooler.Dir, pooler.SysProcAttr = p.dir, &syscall.SysProcAttr{Credential: p.owner}
	must(p.t, pooler.Start())
	p.t.Cleanup(func() { _ = pooler.Wait() }) // the test's context has killed it
	url := strings.Replace(p.URL, "port=5432", fmt.Sprint("port=", port), 1)
	db := SQL(p.t, url)
	db.SetMaxIdleConns(0)
	for began := time.Now(); db.Ping() != nil; time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			p.t.Fatalf("PgBouncer did not start: %v", db.Ping())
		}
	}
	return url
}
