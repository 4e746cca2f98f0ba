package match

import (
	"cmp"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"
)

// Viewer is somebody who presents a token. The zero Viewer presents none.
type Viewer struct {
	token string
	key   string // the token's hash, which is all that is stored
	// shared is the hash of a second token, which all of one person's browsers present. It opens nothing in a class.
	shared string
}

// NewToken makes a token of at least 128 random bits.
func NewToken() string { return rand.Text() }

// NewID makes an id of at least 128 random bits.
func NewID() string { return strings.ToLower(NewToken()) }

// Bearer is whoever presents this token.
func Bearer(token string) Viewer {
	if token == "" {
		return Viewer{}
	}
	sum := sha256.Sum256([]byte(token))
	return Viewer{token: token, key: base64.RawURLEncoding.EncodeToString(sum[:])}
}

// Sharing is the viewer with the token that their browsers share, or with "" none.
func (v Viewer) Sharing(token string) Viewer {
	v.shared = Bearer(token).key
	return v
}

// Player is the key that the viewer's seats, medals and saved work are stored under outside classes, or "".
func (v Viewer) Player() string { return cmp.Or(v.shared, v.key) }

// is reports whether a stored hash is this viewer's.
func (v Viewer) is(key string) bool { return key != "" && (key == v.key || key == v.shared) }

// Key is the hash of the viewer's token, or "" without one.
func (v Viewer) Key() string { return v.key }

// Derive makes a secret of 128 bits that only this viewer can make. It can be shown to them again although only its
// hash is stored.
func (v Viewer) Derive(purpose string) []byte {
	mac := hmac.New(sha256.New, []byte(v.token))
	mac.Write([]byte(purpose))
	return mac.Sum(nil)[:16]
}

// invitation is the token with which this viewer invites somebody to a seat.
func (v Viewer) invitation(matchID string, seat int) Viewer {
	if v.token == "" {
		return Viewer{}
	}
	return Bearer(fmt.Sprintf("%x", v.Derive(fmt.Sprintf("%s/%d", matchID, seat))))
}
