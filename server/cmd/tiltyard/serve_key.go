package main

import (
	"crypto/rand"
	"fmt"
	"net/url"
	"os"
	"runtime"

	"tiltyard/server/internal/site/laptop"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/store"
)

// needsKey says that this system does not tell whose a connection is, so the laptop's own buttons ask for a key.
// Only tests change it.
var needsKey = runtime.GOOS != "linux"

// keySuffix names the key's file. It lies beside the database, since whoever has the key can have a backup.
const keySuffix = "-key"

// keepKey returns a database's key, which it makes the first time. One that comes with an error, or is for PostgreSQL,
// works until the server stops.
func keepKey(db string) (string, error) {
	if key := keptKey(db); key != "" {
		return key, nil
	}
	key := rand.Text()
	if !store.IsFile(db) {
		return key, nil
	}
	if err := os.WriteFile(db+keySuffix, []byte(key), 0o600); err != nil {
		return key, fmt.Errorf("the key to the laptop's buttons will change at the next start: %w", err)
	}
	return key, nil
}

// keptKey is "" if the key's file cannot be read, or was cut short.
func keptKey(db string) string {
	key, err := os.ReadFile(db + keySuffix)
	if err != nil || len(key) < minKey {
		return ""
	}
	return string(key)
}

// minKey is how many letters of base 32 hold 128 bits.
const minKey = 26

// withKey is the site's address for the user who started it. The key goes to no other computer.
func withKey(site, key string) string {
	if at, err := url.Parse(site); err != nil || key == "" || !request.IsLocal(at.Host) {
		return site
	}
	return site + "?" + url.Values{laptop.KeyName: {key}}.Encode()
}
