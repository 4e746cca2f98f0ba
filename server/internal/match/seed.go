package match

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"tiltyard/games/plain"
	"tiltyard/server/internal/refusal"
)

// Seed is a seed in JSON. It is written as a string, since JavaScript cannot hold 64 bits, and read in either form.
type Seed uint64

// ParseSeed reads a seed as people type it.
func ParseSeed(text string) (Seed, error) {
	seed, err := strconv.ParseUint(plain.Number(text), 10, 64)
	if err != nil {
		return 0, refusal.Newf(refusal.Invalid, "a seed must be a whole number from 0 to 18446744073709551615, not %.40q", text)
	}
	return Seed(seed), nil
}

// MarshalJSON writes a string of digits.
func (s Seed) MarshalJSON() ([]byte, error) { return fmt.Appendf(nil, `"%d"`, s), nil }

// UnmarshalJSON reads a number or a string of digits.
func (s *Seed) UnmarshalJSON(raw []byte) (err error) {
	text := string(raw)
	if strings.HasPrefix(text, `"`) {
		if err := json.Unmarshal(raw, &text); err != nil {
			return err
		}
	}
	*s, err = ParseSeed(text)
	return err
}
