package web_test

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"html"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
)

var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "tiltyard-web"); err != nil {
		panic(err)
	}
	code := m.Run()
	closeBrowser()
	if err := os.RemoveAll(scratch); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(code)
}

// install builds the program as a user would, from a copy of the source that is then deleted. Every test here
// therefore also shows that the binary needs nothing beside it. The copy gets one more language, since a second build
// for the test of that would take long.
var install = sync.OnceValues(func() (string, error) {
	clone := filepath.Join(scratch, "clone")
	for _, dir := range []string{"games", "server", "static", "templates", "web"} {
		if err := os.CopyFS(filepath.Join(clone, dir), os.DirFS(filepath.Join("..", dir))); err != nil {
			return "", err
		}
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		content, err := os.ReadFile(filepath.Join("..", name))
		if err := errors.Join(err, os.WriteFile(filepath.Join(clone, name), content, 0o600)); err != nil {
			return "", err
		}
	}
	if err := volunteer(clone); err != nil {
		return "", err
	}
	build := exec.Command("go", "install", "./server/cmd/tiltyard")
	build.Dir, build.Env = clone, append(os.Environ(), "GOBIN="+scratch)
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return filepath.Join(scratch, "tiltyard"), os.RemoveAll(clone)
})

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// program is a running tiltyard. It is served under a path, so that any link that forgets the path fails.
type program struct {
	t       *testing.T
	url     string
	addr    string
	dir     string
	args    []string
	process *exec.Cmd
}

func startProgram(t *testing.T) *program {
	t.Helper()
	p := newProgram(t)
	p.url += "/school/games"
	p.args = []string{"--public-url", p.url}
	p.start()
	return p
}

// newProgram is not started yet, and has no public URL.
func newProgram(t *testing.T) *program {
	t.Helper()
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, free.Close())
	p := &program{t: t, addr: free.Addr().String(), dir: t.TempDir()}
	p.url = "http://" + p.addr
	t.Cleanup(p.kill)
	return p
}

func (p *program) start() {
	p.t.Helper()
	binary, err := install()
	must(p.t, err)
	p.process = exec.Command(binary, append([]string{"--addr", p.addr, "--db", "db", "--budget", "20ms", "--log-level", "error"}, p.args...)...)
	p.process.Dir, p.process.Stderr = p.dir, new(bytes.Buffer)
	out, err := p.process.StdoutPipe()
	must(p.t, err)
	must(p.t, p.process.Start())
	if line, err := bufio.NewReader(out).ReadString('\n'); !strings.HasPrefix(line, "Tiltyard is at") {
		p.kill()
		p.t.Fatalf("the program printed %q, %v", line, err)
	}
}

func (p *program) kill() {
	if p.process == nil || p.process.ProcessState != nil {
		return
	}
	must(p.t, p.process.Process.Kill())
	_ = p.process.Wait() // it reports the kill
	if log := p.process.Stderr.(*bytes.Buffer); log.Len() > 0 {
		p.t.Errorf("the program logged errors:\n%s", log)
	}
}

func TestTheInstalledProgramServesAllThatItsPagesName(t *testing.T) {
	t.Parallel()
	p := startProgram(t)
	reference := regexp.MustCompile(`(?:href|src)="(/[^"]*)"|(?:from ?"|url\("?)([\w.][^")]*)`)
	queue, seen := []string{p.url + "/"}, map[string]bool{}
	// A match's page is reached by the redirect that follows a form.
	started, err := http.Post(p.url+"/play/nim", "", nil)
	must(t, errors.Join(err, started.Body.Close()))
	for queue = append(queue, started.Request.URL.String()); len(queue) > 0; queue = queue[1:] {
		response, err := http.Get(queue[0])
		must(t, err)
		body, err := io.ReadAll(response.Body)
		must(t, errors.Join(err, response.Body.Close()))
		if response.StatusCode != http.StatusOK || len(body) == 0 {
			t.Errorf("%s: %s with %d bytes", queue[0], response.Status, len(body))
		}
		for _, found := range reference.FindAllStringSubmatch(string(body), -1) {
			next, err := response.Request.URL.Parse(html.UnescapeString(found[1] + found[2]))
			must(t, err)
			if !seen[next.String()] && next.Scheme != "data" {
				seen[next.String()], queue = true, append(queue, next.String())
			}
		}
	}
	for _, kind := range []string{".woff2", "/player.js", "/idiomorph.min.js", "/lottery/board.css", "/play/candy"} {
		if !strings.Contains(fmt.Sprint(seen), kind) {
			t.Errorf("the crawl never came to %s", kind)
		}
	}
}
