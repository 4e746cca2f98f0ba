package games

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"tiltyard/games/plain"
	"tiltyard/games/text"
)

// Best is the alias of each game's strongest strategy. It is never stored, since its meaning moves with new releases.
const Best = "best"

// DefaultTime is the time for a whole game when a [Budget] gives neither a time nor a count.
const DefaultTime = 200 * time.Millisecond

// StrategyInfo is what a host knows about a strategy without running it.
type StrategyInfo struct {
	ID      string
	Title   string
	About   string  // a sentence or two on how it plays
	Options []Field // integers, set as in "hybrid:x=60"
	// Range says which values of an option suit the game that starts with this view. A strategy with options must set it.
	Range func(first View, option string) OptionRange

	title, about text.Message
}

// OptionRange is the values of a strategy's option that suit one size of a game.
type OptionRange struct {
	From, To int // the best value is likely to lie between these
	Most     int // any higher value plays as this one does
}

// Strategy is a way to play, in a game's own types.
type Strategy[V, M any] struct {
	StrategyInfo
	// Choose returns a legal move for any view in which its seat is to move, however that position came about.
	Choose func(view V, t Thinking) Choice[M]
}

// Choice is a strategy's answer.
type Choice[M any] struct {
	Move    M
	Reasons any // marshalled as a JSON object and stored with the move; needed only under Thinking.Explain
	Memo    any // handed back at this seat's next turn, if the host still has it
}

// Budget is how much a strategy may think in one whole game.
type Budget struct {
	Time time.Duration
	// Playouts, when set, replaces Time, and gives the same moves on any processor and any number of threads.
	Playouts int64
	Threads  int // 0 means one
}

// Thinking is all that a strategy gets beside its view.
type Thinking struct {
	// Memo is what the strategy returned at an earlier ply of this game, or nil. It is only a cache, and other hands
	// may have moved for the seat since.
	Memo    any
	Budget  Budget
	Spent   time.Duration // how much of Budget.Time is gone
	Rand    *rand.Rand    // from Deal.Dice
	Explain bool          // whether anybody will read the reasons
	// Options holds the options that the strategy's name set. It is filled in for the strategy, not by a host.
	Options map[string]int64
}

func (b Budget) orDefault() Budget {
	if b.Time <= 0 && b.Playouts <= 0 {
		b.Time = DefaultTime
	}
	b.Threads = max(b.Threads, 1)
	return b
}

// Player is one of a game's strategies with its options set.
type Player struct {
	game    *Game
	index   int
	options map[string]int64
}

// Decision is a [Choice] with its types erased.
type Decision struct {
	Move    string
	Reasons json.RawMessage
	Memo    any
}

// Strategies lists the game's strategies from the weakest to the strongest.
func (g *Game) Strategies() []StrategyInfo { return slices.Clone(g.strategies) }

// Player finds a strategy by its name: "optimal", "best", or one with options, as in "hybrid:x=60".
func (g *Game) Player(name string) (Player, error) {
	id, options, _ := strings.Cut(plain.Text(name), ":")
	ids := make([]string, len(g.strategies))
	for i, s := range g.strategies {
		ids[i] = s.ID
	}
	p := Player{game: g, index: slices.Index(ids, id), options: map[string]int64{}}
	if id == Best {
		p.index = len(ids) - 1
	}
	if p.index < 0 {
		return Player{}, messages.Err("strategy.unknown", "game", g.ID, "typed", plain.Quote(id), "names", text.List(append(ids, Best)))
	}
	for option := range strings.FieldsFuncSeq(options, func(r rune) bool { return r == ',' }) {
		key, value, _ := strings.Cut(option, "=")
		if err := p.setOption(strings.TrimSpace(key), value); err != nil {
			return Player{}, messages.Err("strategy.bad-option", "strategy", id, "problem", err)
		}
	}
	return p, nil
}

func (p Player) setOption(name, value string) (err error) {
	options := p.Info().Options
	field, ok := findField(options, name)
	switch {
	case len(options) == 0:
		return messages.Err("option.none", "typed", plain.Quote(name))
	case !ok:
		return messages.Err("option.unknown", "typed", plain.Quote(name), "names", fieldNames(options))
	}
	p.options[name], err = field.integer(value)
	return err
}

// Info describes the player's strategy.
func (p Player) Info() StrategyInfo { return p.game.strategies[p.index] }

// Name is the strategy's real id followed by its options. [Game.Player] gives the same player back for it.
func (p Player) Name() string {
	name, separator := p.Info().ID, ":"
	for _, field := range p.Info().Options {
		if value, ok := p.options[field.Name]; ok {
			name += fmt.Sprintf("%s%s=%d", separator, field.Name, value)
			separator = ","
		}
	}
	return name
}

// Choose picks a move for the seat whose view this is. That seat must be the one to move.
func (p Player) Choose(view View, t Thinking) (Decision, error) {
	t.Budget = t.Budget.orDefault()
	if t.Rand == nil {
		t.Rand = Deal{}.Dice(0)
	}
	return p.game.rules.choose(p, view.value, t)
}
