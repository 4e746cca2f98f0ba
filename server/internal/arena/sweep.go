package arena

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var sweepForm = regexp.MustCompile(`^(.+=)(\d{1,9})-(\d{1,9})(?:/(\d{1,9}))?$`)

// ParseSweep reads a strategy whose last option is a range with a step, as in "hybrid:x=40-80/5", and makes an entrant
// of each value.
func ParseSweep(text string) (entrants []Entrant, err error) {
	parts := sweepForm.FindStringSubmatch(strings.Join(strings.Fields(text), ""))
	if parts == nil {
		return nil, invalid("a sweep is a strategy with an option from one whole number to another by a step, as in hybrid:x=40-80/5, not %.60q", text)
	}
	var numbers [3]int
	for i := range numbers {
		numbers[i], _ = strconv.Atoi(cmp.Or(parts[2+i], "1")) // the form admits only what fits
	}
	from, to, step := numbers[0], numbers[1], numbers[2]
	switch {
	case from >= to || step == 0:
		return nil, invalid("a sweep must rise, by a step of at least 1")
	case step > to-from:
		return nil, invalid("a sweep needs at least two values: take a step of %d or less", to-from)
	case (to-from)/step >= MaxEntrants:
		return nil, invalid("a sweep may have at most %d values: take a step of %d or more", MaxEntrants, (to-from)/MaxEntrants+1)
	}
	for value := from; value <= to; value += step {
		entrants = append(entrants, Entrant{Strategy: fmt.Sprint(parts[1], value)})
	}
	return entrants, nil
}

// Sweep is the entrants that are one strategy at several values of an option.
type Sweep struct {
	Strategy string // its id
	Option   string
	Stops    []Stop // by rising value
}

// Stop is one value of a [Sweep].
type Stop struct{ Value, Entrant int }

var lastOption = regexp.MustCompile(`^(([^:]+).*[:,](\w+))=(\d+)$`)

// Sweep finds the plan's sweep, however its entrants were given. It takes three values to make a curve.
func (p Plan) Sweep() (Sweep, bool) {
	stops := map[string][]Stop{}
	var found []string
	for i, e := range p.Entrants {
		if parts := lastOption.FindStringSubmatch(e.Strategy); parts != nil && e.Name == e.Strategy {
			value, _ := strconv.Atoi(parts[4]) // the game has read it
			if stops[parts[1]] = append(stops[parts[1]], Stop{value, i}); len(stops[parts[1]]) == 3 {
				found = parts
			}
		}
	}
	if found == nil {
		return Sweep{}, false
	}
	slices.SortFunc(stops[found[1]], func(a, b Stop) int { return cmp.Compare(a.Value, b.Value) })
	return Sweep{found[2], found[3], stops[found[1]]}, true
}
