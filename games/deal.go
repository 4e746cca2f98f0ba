package games

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"math/rand/v2"

	"golang.org/x/crypto/chacha20"
)

// Deal is all the chance in a game. It is fixed at set-up, so two players on one deal meet the same luck.
type Deal struct {
	Seed  uint64
	Input string // a contest's input file; when set, it takes the seed's place
}

// Dice is the random stream for a strategy's move at a ply. It comes through a hash, so a strategy's moves tell
// nothing about the deal, and each ply has its own, so a move does not depend on which process made the last one.
func (d Deal) Dice(ply int) *rand.Rand {
	source := new(rand.PCG)
	seedDice(source, d.diceKey(), ply)
	return rand.New(source)
}

func (d Deal) diceKey() uint64 {
	sum := sha256.Sum256(binary.LittleEndian.AppendUint64([]byte("dice"+d.Input), d.Seed))
	return binary.LittleEndian.Uint64(sum[:])
}

// seedDice spreads the ply over all the bits of the state, since PCG's streams from neighbouring states are alike.
func seedDice(source *rand.PCG, key uint64, ply int) {
	spread := uint64(ply+1) * 0x9e3779b97f4a7c15
	source.Seed(key^bits.RotateLeft64(spread, 32), spread)
}

// Stream turns a seed into a deal. Stored matches depend on its numbers, so they never change. They are those of the
// generator in AtCoder Heuristic Contest 015: ChaCha20, keyed by eight outputs of PCG32.
type Stream struct {
	cipher *chacha20.Cipher
	block  [64]byte
	unread []byte
}

// NewStream starts the stream of a seed.
func NewStream(seed uint64) *Stream {
	var key [chacha20.KeySize]byte
	for i := 0; i < len(key); i += 4 {
		seed = seed*6364136223846793005 + 11634580027462260723
		word := uint32(((seed >> 18) ^ seed) >> 27)
		binary.LittleEndian.PutUint32(key[i:], bits.RotateLeft32(word, -int(seed>>59)))
	}
	cipher, err := chacha20.NewUnauthenticatedCipher(key[:], make([]byte, chacha20.NonceSize))
	if err != nil {
		panic(err) // only for a key or a nonce of the wrong length
	}
	return &Stream{cipher: cipher}
}

func (s *Stream) word() uint32 {
	if len(s.unread) == 0 {
		clear(s.block[:])
		s.cipher.XORKeyStream(s.block[:], s.block[:])
		s.unread = s.block[:]
	}
	word := binary.LittleEndian.Uint32(s.unread)
	s.unread = s.unread[4:]
	return word
}

// Below draws a number from 0 to n-1, each as likely as the next. It panics unless 0 < n < 2³².
func (s *Stream) Below(n int) int {
	if n <= 0 || uint64(n)>>32 != 0 {
		panic("games: Below needs 0 < n < 2³²")
	}
	zone := uint32(n)<<bits.LeadingZeros32(uint32(n)) - 1
	for {
		if high, low := bits.Mul32(s.word(), uint32(n)); low <= zone {
			return int(high)
		}
	}
}
