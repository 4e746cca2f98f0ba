package classroom

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/time/rate"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

const (
	// alphabet has no two characters that look alike, and no vowel to spell a word with.
	alphabet     = "CDFHJKMNPRTWXY3479"
	codeLength   = 6
	inviteLength = 12
	// A pass is too long to guess, since any limit on guesses would let one student block every hand-over.
	passLength = 12
	// An address may get this many codes wrong at once, and then one more each guessEvery.
	freeGuesses    = 30
	guessEvery     = 2 * time.Second
	keptAddresses  = 1 << 16
	classAddresses = 300
)

// spell turns eight random bytes into a code.
func spell(random []byte, length int) string {
	code, n := make([]byte, length), binary.LittleEndian.Uint64(random)
	for i := range code {
		code[i], n = alphabet[n%uint64(len(alphabet))], n/uint64(len(alphabet))
	}
	return string(code)
}

func newCode(length int) string {
	var random [8]byte
	rand.Read(random[:])
	return spell(random[:], length)
}

// readCode takes a code as people type it: in any case, with spaces or dashes, or on a keyboard of wide letters.
func readCode(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, norm.NFKC.String(typed))
}

// Caller is somebody who names a class.
type Caller struct {
	match.Viewer
	Address string
	Invite  string // from the QR code, if they came by it
}

// guessLimits counts each address's wrong codes.
type guessLimits struct {
	limiters *lru.Cache[string, *rate.Limiter]
}

func newGuessLimits() guessLimits {
	limiters, _ := lru.New[string, *rate.Limiter](keptAddresses) // it refuses only a size below 1
	return guessLimits{limiters}
}

func (g guessLimits) of(address string) *rate.Limiter {
	fresh := rate.NewLimiter(rate.Every(guessEvery), freeGuesses)
	if known, ok, _ := g.limiters.PeekOrAdd(address, fresh); ok {
		return known
	}
	return fresh
}

var errGuessing = refusal.New(refusal.TooMany, messages.Get("code.guessing"))

// Find opens the class with a code. An address that has guessed too often is refused right codes too, or it could go
// on guessing. A whole class may share that address, so this spares every class that is already used from there, its
// members, and whoever comes by its QR code: none of them learns anything new.
func (s *School) Find(ctx context.Context, code string, caller Caller) (*Room, error) {
	guesses := s.guesses.of(caller.Address)
	id, err := s.config.Store.ClassID(ctx, readCode(code))
	var r *Room
	if err == nil {
		r, err = s.room(ctx, id)
	}
	if err == nil {
		err = r.catchUp(ctx)
	}
	switch missing := errors.Is(err, store.ErrNotFound) || errors.Is(err, errNoSuchClass); {
	case missing && guesses.Allow():
		return nil, errNoSuchClass
	case missing:
		return nil, errGuessing
	case err != nil:
		return nil, err
	case guesses.Tokens() < 1 && !r.class.Load().knows(caller):
		return nil, errGuessing
	}
	return r, nil
}

// invite is the part of the QR code's link that shows that its bearer has not guessed the code.
func (c *class) invite() string { return match.Bearer("invite " + c.ID).Key()[:inviteLength] }

func (c *class) addressKey(address string) store.Key {
	return store.Key{Hash: match.Bearer(c.ID + " " + address).Key(), Role: fromAddress}
}

func (c *class) knows(caller Caller) bool {
	return caller.Invite == c.invite() || slices.Contains(c.Keys, c.addressKey(caller.Address)) ||
		c.terms.SeesAll[caller.Key()] || c.seatOf(caller.Viewer) != nil
}

// usedFrom notes an address that the class is used from.
func (c *class) usedFrom(address string) {
	if c.countKeys(func(key store.Key) bool { return key.Role == fromAddress }) < classAddresses {
		c.addKey(c.addressKey(address))
	}
}

func (c *class) countKeys(which func(store.Key) bool) (n int) {
	for _, key := range c.Keys {
		if which(key) {
			n++
		}
	}
	return n
}

func (c *class) addKey(key store.Key) {
	if !slices.Contains(c.Keys, key) {
		c.Keys = append(c.Keys, key)
	}
}
