package plain

import (
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

func TestNumber(t *testing.T) {
	for typed, want := range map[string]string{
		"12": "12", "　１２\u00a0": "12", "2,000": "2000", "２，０００": "2000", "２、０００": "2000", "−1,234,567": "-1234567",
		"1,5": "1,5", "1,5000": "1,5000", "1234,567": "1234,567", "0,500": "0,500", ",500": ",500", "2,000,": "2,000,",
		"2.000": "2.000", "2\u202f000": "2000", "1 234\u00a0567": "1234567", "1 23": "1 23", "1 234,567": "1 234,567", "10²": "10²", "①": "①", "½": "½",
	} {
		if got := Number(typed); got != want {
			t.Errorf("Number(%q) = %q, want %q", typed, got, want)
		}
	}
}

// Unicode's compatibility forms are a second source for what the full-width characters and the spaces stand for.
func TestRuneAgreesWithNFKC(t *testing.T) {
	for r := range rune(0x10000) {
		want := string(r)
		switch {
		case '！' <= r && r <= '～', unicode.Is(unicode.Zs, r) && r != '\u1680':
			want = norm.NFKC.String(want)
		case r > unicode.MaxASCII && !unicode.IsNumber(r) && !unicode.Is(unicode.Latin, r):
			continue
		}
		if got := string(Rune(r)); got != want {
			t.Errorf("%U is read as %q, want %q", r, got, want)
		}
	}
}
