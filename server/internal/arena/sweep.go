package arena

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/server/internal/refusal"
)

var sweepForm = regexp.MustCompile(`^(.+)=(\d{1,9})-(\d{1,9})(?:/(\d{1,9}))?$`)

// ParseSweep reads a strategy whose last option is a range with a step, as in "hybrid:x=40-80/5", and makes an entrant
// of each value.
func ParseSweep(text string) ([]Entrant, error) {
	parts := sweepForm.FindStringSubmatch(strings.Join(strings.Fields(plain.Text(text)), ""))
	if parts == nil {
		return nil, invalid(messages.Get("sweep.malformed", "typed", fmt.Sprintf("%.60q", text)))
	}
	var numbers [3]int
	for i := range numbers {
		numbers[i], _ = strconv.Atoi(cmp.Or(parts[2+i], "1")) // the form admits only what fits
	}
	return SweepOf(parts[1], numbers[0], numbers[1], numbers[2])
}

// SweepOf makes an entrant of each value of an option, which is named with its strategy, as in "hybrid:x".
func SweepOf(option string, from, to, step int) (entrants []Entrant, err error) {
	switch {
	case from >= to || step < 1:
		return nil, invalid(messages.Get("sweep.not-rising"))
	case step > to-from:
		return nil, invalid(messages.Get("sweep.one-value", "step", games.Digits(to-from)))
	case (to-from)/step >= MaxEntrants:
		return nil, invalid(messages.Get("sweep.too-many-values", "count", MaxEntrants, "step", games.Digits((to-from)/MaxEntrants+1)))
	}
	for value := from; value <= to; value += step {
		entrants = append(entrants, Entrant{Strategy: fmt.Sprintf("%s=%d", option, value)})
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

// Sweep finds the plan's sweep, however its entrants were given. Of several it is the one with the most values.
func (p Plan) Sweep() (Sweep, bool) {
	stops := map[string][]Stop{}
	var found []string
	most := 1
	for i, e := range p.Entrants {
		if parts := lastOption.FindStringSubmatch(e.Strategy); parts != nil && e.Name == e.Strategy {
			value, _ := strconv.Atoi(parts[4]) // the game has read it
			if stops[parts[1]] = append(stops[parts[1]], Stop{value, i}); len(stops[parts[1]]) > most {
				found, most = parts, len(stops[parts[1]])
			}
		}
	}
	if found == nil {
		return Sweep{}, false
	}
	slices.SortFunc(stops[found[1]], func(a, b Stop) int { return cmp.Compare(a.Value, b.Value) })
	return Sweep{found[2], found[3], stops[found[1]]}, true
}

// OptionRange gives the values of a strategy's option that suit the plan's game and parameters.
func (p Plan) OptionRange(strategy, option string) (games.OptionRange, error) {
	player, err := p.Game.Player(strategy)
	if err != nil {
		return games.OptionRange{}, refusal.Wrap(refusal.Invalid, err)
	}
	if !slices.ContainsFunc(player.Info().Options, func(f games.Field) bool { return f.Name == option }) {
		return games.OptionRange{}, invalid(messages.Get("sweep.no-option", "strategy", player.Name(), "typed", plain.Quote(option)))
	}
	first, err := p.start(p.Seeds.At(0))
	if err != nil {
		return games.OptionRange{}, err
	}
	return player.Info().Range(first.View(games.Nobody), option), nil
}

// checkSweep refuses a sweep whose highest values would all play alike.
func (p Plan) checkSweep() error {
	sweep, ok := p.Sweep()
	if !ok {
		return nil
	}
	suits, err := p.OptionRange(sweep.Strategy, sweep.Option)
	if last := sweep.Stops[len(sweep.Stops)-1].Value; err == nil && last > suits.Most {
		return invalid(messages.Get("sweep.too-far", "option", sweep.Option, "last", games.Digits(last), "most", games.Digits(suits.Most),
			"from", games.Digits(suits.From), "to", games.Digits(suits.To)))
	}
	return err
}
