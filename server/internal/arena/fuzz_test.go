package arena

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"tiltyard/server/internal/match"
)

func FuzzSeed(f *testing.F) {
	f.Add(" 18446744073709551615\n")
	f.Add("-0")
	f.Fuzz(func(t *testing.T, text string) {
		seed, err := match.ParseSeed(text)
		digits := strings.TrimSpace(text)
		want, ok := new(big.Int).SetString(digits, 10)
		if ok = ok && want.IsUint64() && !strings.ContainsAny(digits, "+-"); ok != (err == nil) || ok && want.Uint64() != uint64(seed) {
			t.Fatalf("got %d, %v, want %v", seed, err, want)
		}
		var again match.Seed
		if raw, _ := seed.MarshalJSON(); again.UnmarshalJSON(raw) != nil || again != seed {
			t.Fatalf("%d is written as %s, and read as %d", seed, raw, again)
		}
	})
}

func FuzzSeeds(f *testing.F) {
	f.Add("3, 17, 40–49")
	f.Add("0-9999998,18446744073709551615")
	f.Fuzz(func(t *testing.T, text string) {
		seeds, err := ParseSeeds(text)
		if err != nil {
			return
		}
		if again, err := ParseSeeds(seeds.String()); err != nil || !slices.Equal(again, seeds) {
			t.Fatalf("it is stored as %q, which reads as %v, %v", seeds, again, err)
		}
		n := seeds.Len()
		if n < 1 || n > maxSeeds {
			t.Fatalf("it has %d seeds", n)
		}
		for _, place := range []int{0, n / 3, n / 2, n - 1} {
			if found := seeds.place(seeds.At(place)); found != place {
				t.Fatalf("seed %d is at both %d and %d", seeds.At(place), place, found)
			}
		}
	})
}

func FuzzSweeps(f *testing.F) {
	f.Add("hybrid:x=40-80/5")
	f.Add("a:b=1, c = 999999998-999999999")
	f.Fuzz(func(t *testing.T, text string) {
		entrants, err := ParseSweep(text)
		if err != nil {
			return
		}
		if len(entrants) < 2 || len(entrants) > MaxEntrants {
			t.Fatalf("a sweep of %d values", len(entrants))
		}
		for i, e := range entrants {
			if slices.ContainsFunc(entrants[:i], func(earlier Entrant) bool { return earlier.Strategy == e.Strategy }) {
				t.Fatalf("%s comes twice", e.Strategy)
			}
		}
	})
}
