package grundy

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// valueSpace bounds a value. No search gets near it in the time that it is given, and one that does stops there.
const valueSpace = math.MaxUint16 + 1

// search finds values from size 0 up to last, or until a period is proved, or until giveUp says so. That is told how
// many steps have been taken by size n, and how many a size has lately taken.
func search(rule Rule, last int, giveUp func(n int, steps, stepsEach float64) bool) *Table {
	t := &Table{Rule: rule}
	if rule.Kind == Nim {
		return t
	}
	s := newSearcher(rule, last)
	for stuck := false; !stuck && t.Period == 0 && len(s.values) <= last; {
		start, before := len(s.values), s.steps
		stuck = !s.extend(min(max(64, start+start/4), last+1))
		if t.Period, t.From = prove(rule, s.values); giveUp != nil && !stuck {
			stuck = giveUp(len(s.values), float64(s.steps), float64(s.steps-before)/float64(len(s.values)-start))
		}
		s.chooseRare()
	}
	t.values = s.values
	return t
}

// searcher finds values by the sparse-space method.
//
// In most games that split heaps, the values fall into two classes by the parity of some of their bits, and one class
// is rare. Two common values XOR to a rare one, so a split with a common value has a part with a rare one, and the few
// rare sizes give all such options. A rare value is nearly always an option too, which the first splits show. Where no
// class is rare this is a plain search. The choice of classes affects only the speed.
type searcher struct {
	rule   Rule
	takes  []Take
	values []uint16
	width  int // a power of two above every value
	steps  int64

	mask  uint32 // the bits of a class whose parity is odd for a common one; 0 if none is rare
	rare  []rareSize
	shift int // see class

	whole *valueSet // the options of the size in hand that do not split it
	ring  []splits  // by their total, which each take in turn then leaves
	open  []*splits // those of the size in hand
}

// valueSet has a byte for each value, 1 for a member. Adding one is then a single store, and eight are read at once.
type valueSet [valueSpace]byte

const allEight = 0x0101010101010101

func (v *valueSet) eight(first int) uint64 { return binary.LittleEndian.Uint64(v[first:]) }

type rareSize struct {
	size  int32
	value uint16
}

// splits is what is known so far of the ways to split one total into two heaps.
type splits struct {
	total      int
	next, last int    // the smaller parts that have yet to be tried
	mask       uint32 // the searcher's, when the rare sizes were tried
	seen       *valueSet
}

func newSearcher(rule Rule, last int) *searcher {
	s := &searcher{rule: rule, takes: rule.TakesUpTo(int64(last)), width: 1, whole: new(valueSet), shift: -1}
	if !rule.Splits() {
		return s
	}
	s.ring = make([]splits, rule.Longest()+1)
	parities := 0
	for _, take := range s.takes {
		if take.Leaves&TwoHeaps != 0 {
			parities |= 1 << (take.Count & 1)
		}
	}
	if parities == 1 || parities == 2 {
		s.shift = parities - 1
	}
	return s
}

// class is a value with one more bit, for the parity of its size. The classes of a split's parts XOR to that of the
// heap that was split, provided that all the takes that split have one parity, which is shift. Otherwise shift is -1.
func (s *searcher) class(size int, value uint16) uint32 {
	return uint32(value)<<1 | uint32(size+s.shift)&1
}

func common(class, mask uint32) bool { return bits.OnesCount32(class&mask)&1 == 1 }

// extend finds values until there are count of them. It fails if one is too large to keep.
func (s *searcher) extend(count int) bool {
	for size := len(s.values); size < count; size++ {
		value := s.mex(size)
		if value == valueSpace {
			return false
		}
		s.values, s.width = append(s.values, uint16(value)), max(s.width, 1<<bits.Len(uint(value)))
		if s.mask != 0 && !common(s.class(size, uint16(value)), s.mask) {
			s.rare = append(s.rare, rareSize{int32(size), uint16(value)})
		}
	}
	return true
}

func (s *searcher) mex(size int) int {
	s.open = s.open[:0]
	clear(s.whole[:s.width])
	for _, take := range s.takes {
		rest := int64(size) - take.Count
		if rest < 0 {
			break
		}
		s.steps++
		if take.Leaves&LeavesOf(rest, 0) != 0 {
			s.whole[s.values[rest]] = 1
		}
		if last := s.rule.lastSplit(take, rest); last > 0 {
			s.open = append(s.open, s.splitsOf(int(rest), int(last)))
		}
	}
	value := s.unseen(0)
	for value < s.width && s.find(uint16(value)) {
		value = s.unseen(value)
	}
	s.steps += int64(value)
	return value
}

func (s *searcher) splitsOf(total, last int) *splits {
	sp := &s.ring[total%len(s.ring)]
	if sp.total == total {
		return sp
	}
	if sp.seen == nil {
		sp.seen = new(valueSet)
	}
	sp.total, sp.next, sp.last, sp.mask = total, 1, last, s.mask
	seen, values, unequal := sp.seen, s.values[:total], s.rule.Kind == Grundy
	clear(seen[:s.width])
	for _, r := range s.rare {
		other := total - int(r.size)
		if other < 1 {
			break
		}
		if !unequal || other != int(r.size) {
			seen[r.value^values[other]] = 1
		}
	}
	s.steps += int64(len(s.rare))
	return sp
}

// unseen is the least value that no option has shown so far. All below start have been.
func (s *searcher) unseen(start int) int {
	for first := start &^ 7; first < valueSpace; first += 8 {
		seen := s.whole.eight(first)
		for i := 0; i < len(s.open) && seen != allEight; i++ {
			seen |= s.open[i].seen.eight(first)
		}
		if seen != allEight {
			return first + bits.TrailingZeros64(seen^allEight)/8
		}
	}
	return valueSpace
}

// stride is how many splits are tried between two looks at whether a value has turned up.
const stride = 256

// find tries more splits until one has this value, or none can.
func (s *searcher) find(value uint16) bool {
	for more := true; more; {
		more = false
		for _, sp := range s.open {
			if sp.next > sp.last || common(uint32(value)<<1|uint32(sp.total&1), sp.mask) {
				continue
			}
			count := min(stride, sp.last-sp.next+1)
			markSplits(sp.seen, s.values[sp.next:][:count], s.values[sp.total-sp.next-count+1:][:count])
			sp.next, s.steps, more = sp.next+count, s.steps+int64(count), true
			if sp.seen[value] == 1 {
				return true
			}
		}
	}
	return false
}

// markSplits pairs the first of the small parts with the last of the large ones, and so on.
func markSplits(seen *valueSet, small, large []uint16) {
	for len(small) >= 4 && len(large) >= 4 {
		l := (*[4]uint16)(large[len(large)-4:])
		seen[small[0]^l[3]], seen[small[1]^l[2]], seen[small[2]^l[1]], seen[small[3]^l[0]] = 1, 1, 1, 1
		small, large = small[4:], large[:len(large)-4]
	}
	for i, value := range small {
		seen[value^large[len(large)-1-i]] = 1
	}
}

// chooseRare picks the mask that leaves the fewest rare sizes, if those are few enough to pay.
func (s *searcher) chooseRare() {
	if s.ring == nil {
		return
	}
	// The Walsh–Hadamard transform of the classes' counts gives, for each mask, the rare sizes less the common ones.
	excess := make([]int32, 2*s.width)
	for size, value := range s.values {
		excess[s.class(size, value)]++
	}
	for half := 1; half < len(excess); half *= 2 {
		for i := range excess {
			if i&half == 0 {
				excess[i], excess[i+half] = excess[i]+excess[i+half], excess[i]-excess[i+half]
			}
		}
	}
	s.mask, s.rare = 0, s.rare[:0]
	least := -int32(len(s.values)) * 3 / 5 // a fifth are rare
	for mask, n := range excess {
		if n < least && (s.shift >= 0 || mask&1 == 0) {
			s.mask, least = uint32(mask), n
		}
	}
	for size := 1; s.mask != 0 && size < len(s.values); size++ {
		if !common(s.class(size, s.values[size]), s.mask) {
			s.rare = append(s.rare, rareSize{int32(size), s.values[size]})
		}
	}
}
