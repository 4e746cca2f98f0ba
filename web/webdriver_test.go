package web_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

type object = map[string]any

// driven is a browser of any make, in the hands of its WebDriver program. The other tests' visitor knows only Chromium.
type driven struct {
	t       *testing.T
	site    *program
	name    string
	session string // its URL
}

// needProgram finds a program by the variable that names it, or else on the path.
func needProgram(t *testing.T, variable, name string) string {
	t.Helper()
	if named := os.Getenv(variable); named != "" {
		name = named
	}
	path, err := exec.LookPath(name)
	if err != nil {
		lacks(t, "%s is missing: install it, or name it in the variable %s", name, variable)
	}
	return path
}

// lacks skips a test for want of a program, or in CI fails it.
func lacks(t *testing.T, format string, args ...any) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf(format, args...)
	}
	t.Skipf(format, args...)
}

// startHelper starts a program that runs until the test ends.
func startHelper(t *testing.T, command *exec.Cmd) {
	t.Helper()
	must(t, command.Start())
	t.Cleanup(func() {
		_ = command.Process.Kill() // it may have ended already
		_ = command.Wait()
	})
}

// drive starts a WebDriver program, and through it a browser with the given capabilities.
func drive(t *testing.T, driver string, env []string, capabilities object) *driven {
	t.Helper()
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, free.Close())
	command := exec.Command(driver, fmt.Sprintf("--port=%d", free.Addr().(*net.TCPAddr).Port))
	command.Env = append(os.Environ(), env...)
	startHelper(t, command)
	d := &driven{t: t, session: "http://" + free.Addr().String()}
	d.retry("starting "+driver, func() error { return d.send(http.MethodGet, "/status", nil, nil) })
	var opened struct {
		SessionID    string
		Capabilities struct{ BrowserName, BrowserVersion string }
	}
	must(t, d.send(http.MethodPost, "/session", object{"capabilities": object{"alwaysMatch": capabilities}}, &opened))
	d.session += "/session/" + opened.SessionID
	d.name = opened.Capabilities.BrowserName + " " + opened.Capabilities.BrowserVersion
	t.Cleanup(func() { must(t, d.send(http.MethodDelete, "", nil, nil)) })
	return d
}

// in gives the same browser to a subtest.
func (d driven) in(t *testing.T) *driven {
	d.t = t
	return &d
}

// send makes one request of the protocol, and reads its value into answer.
func (d *driven) send(method, path string, body object, answer any) error {
	var content bytes.Buffer
	if body != nil {
		must(d.t, json.NewEncoder(&content).Encode(body))
	}
	request, err := http.NewRequest(method, d.session+path, &content)
	must(d.t, err)
	response, err := (&http.Client{Timeout: time.Minute}).Do(request)
	if err != nil {
		return err
	}
	var reply struct{ Value json.RawMessage }
	if err := errors.Join(json.NewDecoder(response.Body).Decode(&reply), response.Body.Close()); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %.400s", path, reply.Value)
	}
	if answer == nil {
		return nil
	}
	return json.Unmarshal(reply.Value, answer)
}

func (d *driven) post(path string, body object) {
	d.t.Helper()
	must(d.t, d.send(http.MethodPost, path, body, nil))
}

func (d *driven) evaluate(expression string, answer any) error {
	return d.send(http.MethodPost, "/execute/sync", object{"script": "return " + expression, "args": []any{}}, answer)
}

// text evaluates an expression in the page, and awaits it.
func (d *driven) text(format string, args ...any) (answer string) {
	d.t.Helper()
	must(d.t, d.evaluate("Promise.resolve("+fmt.Sprintf(format, args...)+").then(String)", &answer))
	return answer
}

func (d *driven) retry(what string, try func() error) {
	d.t.Helper()
	for began := time.Now(); ; time.Sleep(30 * time.Millisecond) {
		err := try()
		if err == nil {
			return
		}
		if time.Since(began) > 40*time.Second {
			var page string
			_ = d.evaluate("[window.faults, document.body.innerText].join()", &page) // there may be no page
			d.t.Fatalf("%s: %v\nThe page says: %.1500s", what, err, page)
		}
	}
}

// until waits for a JavaScript condition, across any change of page.
func (d *driven) until(format string, args ...any) {
	d.t.Helper()
	condition := fmt.Sprintf(format, args...)
	d.retry("waiting for "+condition, func() error {
		var met bool
		if err := d.evaluate("Boolean("+condition+")", &met); err != nil || met {
			return err
		}
		return errors.New("it never held")
	})
}

func (d *driven) wait(selector string) {
	d.t.Helper()
	d.until("document.querySelector(%q)", selector)
}

// open goes to a path of the site.
func (d *driven) open(path string) {
	d.t.Helper()
	d.post("/url", object{"url": d.site.url + path})
	d.listen()
}

// follow presses something that leads to another page, and waits for that page.
func (d *driven) follow(selector string) {
	d.t.Helper()
	d.text("window.left = true")
	d.press(selector)
	d.until(`!window.left && document.readyState === "complete"`)
	d.listen()
}

// listen keeps the errors that the page's scripts throw from now on. WebDriver has no way to read the console.
func (d *driven) listen() {
	d.t.Helper()
	d.text(`(window.faults = [], addEventListener("error", (event) => faults.push(event.message)),
		addEventListener("unhandledrejection", (event) => faults.push(event.reason)))`)
}

// press clicks the middle of an element with the mouse, so it misses one that is hidden or covered.
func (d *driven) press(selector string) {
	d.t.Helper()
	d.wait(selector)
	var spot [2]int
	must(d.t, d.evaluate(fmt.Sprintf(`((element) => {
		element.scrollIntoView({block: "center"});
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
	})(document.querySelector(%q))`, selector), &spot))
	d.post("/actions", object{"actions": []object{{"id": "mouse", "type": "pointer", "actions": []object{
		{"type": "pointerMove", "x": spot[0], "y": spot[1], "duration": 0},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
	}}}})
}

// enter is the Enter key, as WebDriver spells it.
const enter = "\ue007"

// keys types into whatever has the focus.
func (d *driven) keys(text string) {
	d.t.Helper()
	var strokes []object
	for _, key := range strings.Split(text, "") {
		strokes = append(strokes, object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key})
	}
	d.post("/actions", object{"actions": []object{{"id": "keyboard", "type": "key", "actions": strokes}}})
}

// resize gives the page a size, whatever room the window's own parts take.
func (d *driven) resize(width, height int) {
	d.t.Helper()
	var frame [2]int
	must(d.t, d.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]", &frame))
	d.post("/window/rect", object{"width": width + frame[0], "height": height + frame[1]})
}

// screenshot saves what is on the screen, if TILTYARD_TEST_SCREENSHOTS names a folder for it.
func (d *driven) screenshot(name string) {
	d.t.Helper()
	folder := os.Getenv("TILTYARD_TEST_SCREENSHOTS")
	if folder == "" {
		return
	}
	d.until(`document.getAnimations().every((a) => a.playState !== "running" || a.effect.getTiming().iterations > 1)`)
	var png []byte
	must(d.t, d.send(http.MethodGet, "/screenshot", nil, &png))
	name = strings.Join(append(strings.Split(d.t.Name(), "/")[1:], name), "-") + ".png"
	must(d.t, errors.Join(os.MkdirAll(folder, 0o750), os.WriteFile(filepath.Join(folder, name), png, 0o600)))
}
