package match

import (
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
	return Viewer{token, base64.RawURLEncoding.EncodeToString(sum[:])}
}

// is reports whether a stored hash is this viewer's.
func (v Viewer) is(key string) bool { return v.key != "" && v.key == key }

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
