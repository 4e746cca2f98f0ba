package arena

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"sort"
	"strings"

	"tiltyard/games/plain"
	"tiltyard/server/internal/match"
)

const (
	maxSeeds = 10_000_000
	maxSpans = 200 // in a list that is typed
)

// Seeds is the seeds of a run, in the order in which they are played. A seed's place is its index in that order.
type Seeds []span

type span struct {
	first, last uint64
	place       int // of the first
}

// thousands finds a list that is more likely a number with a separator, as in "1-1,000" and "0-9,999".
var thousands = regexp.MustCompile(`\b[1-9]\d{0,2},0\d\d\b|-[1-9]\d{0,2},999\b`)

// ParseSeeds reads seeds and ranges of seeds as people type them, as in "0-199", "0000-0099" or "3, 17, 40-49".
func ParseSeeds(text string) (Seeds, error) {
	text = plain.Text(text)
	if found := thousands.FindString(text); found != "" {
		return nil, invalid(messages.Get("seeds.ambiguous", "typed", plain.Quote(strings.TrimPrefix(found, "-"))))
	}
	if strings.Count(text, ",") >= maxSpans {
		return nil, invalid(messages.Get("seeds.too-many-ranges", "count", maxSpans))
	}
	return readSeeds(text)
}

// readSeeds takes every comma to end an item, as it does in the stored form.
func readSeeds(text string) (Seeds, error) {
	var seeds Seeds
	for item := range strings.SplitSeq(text, ",") {
		from, to, ranged := strings.Cut(item, "-")
		if !ranged {
			to = from
		}
		first, err1 := parseSeed(from)
		last, err2 := parseSeed(to)
		switch {
		case err1 != nil || err2 != nil:
			return nil, invalid(messages.Get("seeds.malformed", "typed", plain.Quote(strings.TrimSpace(item))))
		case last < first:
			return nil, invalid(messages.Get("seeds.backwards", "first", fmt.Sprint(first), "last", fmt.Sprint(last)))
		case last-first >= uint64(maxSeeds-seeds.Len()):
			return nil, invalid(messages.Get("seeds.too-many", "count", maxSeeds))
		}
		seeds = append(seeds, span{first, last, seeds.Len()})
	}
	return seeds, seeds.checkTwins()
}

// checkTwins refuses a seed that comes twice, which would count as two independent ones.
func (s Seeds) checkTwins() error {
	sorted := slices.SortedFunc(slices.Values(s), func(a, b span) int { return cmp.Compare(a.first, b.first) })
	for i := 1; i < len(sorted); i++ {
		if sorted[i].first <= sorted[i-1].last {
			return invalid(messages.Get("seeds.twice", "seed", fmt.Sprint(sorted[i].first)))
		}
	}
	return nil
}

// JoinSeeds puts lists one after another, as the lines of a file are.
func JoinSeeds(lists []Seeds) (all Seeds, err error) {
	for _, list := range lists {
		if all.Len()+list.Len() > maxSeeds {
			return nil, invalid(messages.Get("seeds.too-many", "count", maxSeeds))
		}
		for _, r := range list {
			all = all.with(r.first, r.last)
		}
	}
	return all, all.checkTwins()
}

// with adds a range, as part of the last one if it follows on from that.
func (s Seeds) with(first, last uint64) Seeds {
	if end := len(s) - 1; end >= 0 && first > 0 && s[end].last == first-1 {
		s[end].last = last
		return s
	}
	return append(s, span{first, last, s.Len()})
}

func parseSeed(text string) (uint64, error) {
	seed, err := match.ParseSeed(text)
	return uint64(seed), err
}

// Len is the number of seeds.
func (s Seeds) Len() int {
	if len(s) == 0 {
		return 0
	}
	end := s[len(s)-1]
	return end.place + int(end.last-end.first) + 1
}

// spanAt is the index of the range that has a place.
func (s Seeds) spanAt(place int) int {
	return sort.Search(len(s), func(i int) bool { return s[i].place > place }) - 1
}

// At is the seed at a place, which must be below Len.
func (s Seeds) At(place int) uint64 {
	r := s[s.spanAt(place)]
	return r.first + uint64(place-r.place)
}

// place is where a seed comes, or -1.
func (s Seeds) place(seed uint64) int {
	for _, r := range s {
		if r.first <= seed && seed <= r.last {
			return r.place + int(seed-r.first)
		}
	}
	return -1
}

// first is so many seeds from the start, and at least one.
func (s Seeds) first(count int) Seeds {
	head := slices.Clone(s[:s.spanAt(count-1)+1])
	head[len(head)-1].last = s.At(count - 1)
	return head
}

// Short is as much of String as a line has room for.
func (s Seeds) Short() string {
	const room = 48 // which any one range fits into
	all := s[:min(len(s), room)].String()
	if len(all) <= room {
		return all
	}
	return all[:strings.LastIndex(all[:room], ",")] + ",…"
}

// Typable reports whether [ParseSeeds] takes a list this long.
func (s Seeds) Typable() bool { return len(s) <= maxSpans }

// String is the form that is stored and shown.
func (s Seeds) String() string {
	items := make([]string, len(s))
	for i, r := range s {
		if items[i] = fmt.Sprint(r.first); r.last > r.first {
			items[i] += fmt.Sprint("-", r.last)
		}
	}
	return strings.Join(items, ",")
}
