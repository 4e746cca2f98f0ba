package lanes

import (
	"encoding/binary"
	"math/rand/v2"
	"sync"
)

const (
	rankBits = 8
	// deckCuts is the number of words at which a batch's ranks may start in a deck.
	deckCuts = 32
	// lowBits is the lowest bit of each byte of a word.
	lowBits = 0x0101010101010101
)

// deck is a long row of ranks, both as they are and as one row of bits for each of their binary digits.
type deck struct {
	digits [rankBits][deckCuts + words]uint64
	ranks  [(deckCuts + words) * 64]uint8
}

// slice fills in the digits from the ranks. The multiplication gathers the lowest bits of eight bytes into one.
func (d *deck) slice() {
	for eighth := range len(d.ranks) / 8 {
		ranks := binary.LittleEndian.Uint64(d.ranks[8*eighth:])
		for digit := range d.digits {
			d.digits[digit][eighth/8] |= (ranks >> digit & lowBits * 0x0102040810204080 >> 56) << (eighth % 8 * 8)
		}
	}
}

// Ranks says, for each lane, which empty cell a candy lands on.
type Ranks struct {
	deck *deck
	word int
}

// NewRanks asks for the rank of each lane. Each must be less than the number of empty cells where it is used.
func NewRanks(rank func(lane int) int) Ranks {
	d := new(deck)
	for lane := range Width {
		d.ranks[lane] = uint8(rank(lane))
	}
	d.slice()
	return Ranks{deck: d}
}

// Lanes lists the ranks. They must not be changed.
func (r Ranks) Lanes() *[Width]uint8 { return (*[Width]uint8)(r.deck.ranks[64*r.word:]) }

// Futures names a batch of random futures. Playing the same futures after two different moves gives both the same
// luck, which makes the difference between them far easier to see.
type Futures uint64

// Ranks is where these futures land a candy in a box with so many empty cells.
func (f Futures) Ranks(empties int) Ranks { return f.ranks(shuffledDecks(), empties) }

func (f Futures) ranks(decks *[MaxCells + 1]deck, empties int) Ranks {
	const golden = 0x9e3779b97f4a7c15
	mixed := (uint64(f)<<8 | uint64(empties)) * golden
	mixed = (mixed ^ mixed>>32) * golden
	mixed = (mixed ^ mixed>>29) * golden
	return Ranks{&decks[empties], int(mixed >> 32 * deckCuts >> 32)}
}

// shuffledDecks has a deck for each number of empty cells. Drawing ranks afresh would cost ten times as much as
// playing them, so a batch only cuts each deck at random. A deck deals every rank before it repeats one, which spreads
// a batch evenly over the cells.
var shuffledDecks = sync.OnceValue(func() *[MaxCells + 1]deck {
	decks, source := new([MaxCells + 1]deck), rand.NewPCG(1, 1)
	var order []uint8
	for empties := 1; empties <= MaxCells; empties++ {
		order = append(order, uint8(empties-1))
		d := &decks[empties]
		for lane, dealt := 0, 0; lane < deckCuts*64; lane++ {
			drawn := dealt + int(source.Uint64()>>32*uint64(empties-dealt)>>32)
			order[dealt], order[drawn] = order[drawn], order[dealt]
			d.ranks[lane] = order[dealt]
			if dealt++; dealt == empties {
				dealt = 0
			}
		}
		copy(d.ranks[deckCuts*64:], d.ranks[:])
		d.slice()
	}
	return decks
})
