package main

import (
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// askForKeys makes any system behave as Windows and macOS do. The test cannot be parallel.
func askForKeys(t *testing.T) {
	was := needsKey
	needsKey = true
	t.Cleanup(func() { needsKey = was })
}

func TestOnlyABrowserWithTheKeyMayPressTheLaptopsButtons(t *testing.T) {
	askForKeys(t)
	db := filepath.Join(t.TempDir(), "db")
	site, stop := serveWith(t, db)
	teacher := browserAt(t, withKey(site, keptKey(db)))
	_, oldPass := buttonsIn(t, teacher, site)
	stop()

	site, _ = serveWith(t, db)
	own := strings.TrimSuffix(site, "/")
	buttons, pass := buttonsIn(t, teacher, site) // as from a bookmark
	if status, body := askAs(t, own, "", "POST", buttons+"backup"+pass); status != http.StatusOK || !strings.HasPrefix(body, "SQLite format 3") {
		t.Errorf("after a restart, the teacher gets %d %.40q", status, body)
	}

	_, noKey := buttonsIn(t, browserAt(t, site), site)
	_, wrongKey := buttonsIn(t, browserAt(t, withKey(site, "wrong")), site)
	for who, query := range map[string]string{"no key": noKey, "a wrong key": wrongKey, "an empty pass": "?pass=", "an old pass": oldPass} {
		for _, button := range []string{"backup", "phones", "address"} {
			status, body := askAs(t, own, "", "POST", buttons+button+query)
			if status != http.StatusForbidden || !strings.Contains(body, "Double-click Tiltyard again") {
				t.Errorf("a browser with %s presses %s, and gets %d %.40q", who, button, status, body)
			}
		}
	}
}

func TestTheKeysFileIsPrivateAndIsMadeAgainIfCutShort(t *testing.T) {
	t.Parallel()
	db := filepath.Join(t.TempDir(), "db")
	first, err := keepKey(db)
	must(t, err)
	file, err := os.Stat(db + keySuffix)
	must(t, err)
	if runtime.GOOS != "windows" && file.Mode().Perm() != 0o600 {
		t.Errorf("its mode is %v", file.Mode())
	}
	must(t, os.Truncate(db+keySuffix, 1))
	if second, err := keepKey(db); err != nil || len(second) < minKey || second == first || keptKey(db) != second {
		t.Errorf("%q is followed by %q, %v", first, second, err)
	}
	if key, err := keepKey(filepath.Join(db, "no such folder", "db")); err == nil || len(key) < minKey {
		t.Errorf("with nowhere to keep it, the key is %q, %v", key, err)
	}
}

func TestTheKeyGoesToNoOtherComputer(t *testing.T) {
	t.Parallel()
	for site, want := range map[string]string{"http://localhost:8080/": "?laptop-key=K", "http://192.168.1.23:8080/": "", "https://example.org/": ""} {
		if got := withKey(site, "K"); got != site+want {
			t.Errorf("%s becomes %s", site, got)
		}
	}
}
