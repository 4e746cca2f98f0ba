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
func ParseSeed(typed string) (Seed, error) {
	seed, err := strconv.ParseUint(plain.Number(typed), 10, 64)
	if err != nil {
		return 0, refusal.New(refusal.Invalid, messages.Get("seed.invalid", "typed", plain.Quote(typed)))
	}
	return Seed(seed), nil
}

// MarshalJSON writes a string of digits.
func (s Seed) MarshalJSON() ([]byte, error) { return fmt.Appendf(nil, `"%d"`, s), nil }

// UnmarshalJSON reads a number or a string of digits.
func (s *Seed) UnmarshalJSON(raw []byte) (err error) {
	typed := string(raw)
	if strings.HasPrefix(typed, `"`) {
		if err := json.Unmarshal(raw, &typed); err != nil {
			return err
		}
	}
	*s, err = ParseSeed(typed)
	return err
}
