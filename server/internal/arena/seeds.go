package arena

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tiltyard/games/plain"
	"tiltyard/server/internal/match"
)

const (
	maxSeeds = 10_000_000
	maxSpans = 200
)

// Seeds is the seeds of a run, in the order in which they are played. A seed's place is its index in that order.
type Seeds []span

type span struct{ first, last uint64 }

// thousands finds a list that is more likely a number with a separator, as in "1-1,000" and "0-9,999".
var thousands = regexp.MustCompile(`\b[1-9]\d{0,2},0\d\d\b|-[1-9]\d{0,2},999\b`)

// ParseSeeds reads seeds and ranges of seeds as people type them, as in "0-199", "0000-0099" or "3, 17, 40-49".
func ParseSeeds(text string) (Seeds, error) {
	text = plain.Text(text)
	if found := thousands.FindString(text); found != "" {
		return nil, invalid(messages.Get("seeds.ambiguous", "typed", plain.Quote(strings.TrimPrefix(found, "-"))))
	}
	return readSeeds(text)
}

// readSeeds takes every comma to end an item, as it does in the stored form.
func readSeeds(text string) (Seeds, error) {
	var seeds Seeds
	if strings.Count(text, ",") >= maxSpans {
		return nil, invalid(messages.Get("seeds.too-many-ranges", "count", maxSpans))
	}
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
		// A seed played twice would count as two independent ones.
		if i := slices.IndexFunc(seeds, func(s span) bool { return s.first <= last && first <= s.last }); i >= 0 {
			return nil, invalid(messages.Get("seeds.twice", "seed", fmt.Sprint(max(first, seeds[i].first))))
		}
		seeds = append(seeds, span{first, last})
	}
	return seeds, nil
}

func parseSeed(text string) (uint64, error) {
	seed, err := match.ParseSeed(text)
	return uint64(seed), err
}

// Len is the number of seeds.
func (s Seeds) Len() (n int) {
	for _, r := range s {
		n += int(r.last-r.first) + 1
	}
	return n
}

// At is the seed at a place, which must be below Len.
func (s Seeds) At(place int) uint64 {
	rest := uint64(place)
	for ; rest > s[0].last-s[0].first; s = s[1:] {
		rest -= s[0].last - s[0].first + 1
	}
	return s[0].first + rest
}

// place is where a seed comes, or -1.
func (s Seeds) place(seed uint64) int {
	for i, r := range s {
		if r.first <= seed && seed <= r.last {
			return s[:i].Len() + int(seed-r.first)
		}
	}
	return -1
}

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
