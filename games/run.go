package games

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"time"
)

// Totals is what is left of a game that [Game.Run] played.
type Totals struct {
	Scores  []int64
	Plies   int
	Stopped bool // the game reached MaxPlies before its end
}

// Run plays one whole game with a player in each seat and the budget for each. It works on the game's own types, with
// no move text and no reasons, and under a count of playouts it makes the moves that [Player.Choose] would.
func (g *Game) Run(params Params, deal Deal, players []Player, budget Budget) (Totals, error) {
	if len(players) != len(g.Seats) {
		return Totals{}, fmt.Errorf("%s needs a player for each of its %d seats, and got %d", g.ID, len(g.Seats), len(players))
	}
	for seat, p := range players {
		if p.game != g {
			return Totals{}, fmt.Errorf("the player in seat %d is not one of %s", seat, g.ID)
		}
	}
	position, err := g.Start(params, deal)
	if err != nil {
		return Totals{}, err
	}
	return g.rules.run(position.state, deal, players, budget.orDefault())
}

// CheckLength refuses a first position that the best play on both sides cannot finish within [MaxPlies], so that a
// player who can win has the moves to do it. It is for new games: one that was played already stands as it is.
func (g *Game) CheckLength(start Position) error {
	if start.Shortest() == 0 { // in the other games a strategy that is losing can keep the game short, and does
		return nil
	}
	best, err := g.Player(Best)
	if err != nil {
		return err
	}
	result, err := g.rules.run(start.state, Deal{}, slices.Repeat([]Player{best}, len(g.Seats)), Budget{Playouts: 1})
	if err == nil && result.Stopped {
		return messages.Err("too-long", "count", Digits(MaxPlies))
	}
	return err
}

// Speak plays as a contestant's program would: it reads the judge from in and answers on out, in the contest's
// protocol. The budget is for each game. A time runs from the game's start, the judge's share included.
func (p Player) Speak(in io.Reader, out io.Writer, budget Budget) error {
	return p.game.rules.speak(in, out, p, budget.orDefault())
}

// mind carries one seat's memo and random stream from move to move.
type mind[V, M any] struct {
	Thinking
	choose func(V, Thinking) Choice[M]
	key    uint64
	source *rand.PCG
}

func (d *typed[P, S, V, M]) newMind(p Player, deal Deal, budget Budget) *mind[V, M] {
	source := new(rand.PCG)
	return &mind[V, M]{
		Thinking: Thinking{Budget: budget, Rand: rand.New(source), Options: p.options},
		choose:   d.Strategies[p.index].Choose,
		key:      deal.diceKey(),
		source:   source,
	}
}

func (m *mind[V, M]) move(view V, ply int) M {
	seedDice(m.source, m.key, ply)
	choice := m.choose(view, m.Thinking)
	m.Memo = choice.Memo
	return choice.Move
}

func (d *typed[P, S, V, M]) run(start any, deal Deal, players []Player, budget Budget) (Totals, error) {
	state := start.(S)
	minds := make([]*mind[V, M], len(players))
	for seat, p := range players {
		minds[seat] = d.newMind(p, deal, budget)
	}
	began, charged := time.Now(), time.Duration(0)
	for ply := 0; ; ply++ {
		seat := d.Turn(state)
		if seat == Nobody || ply == MaxPlies {
			return Totals{Scores: d.Scores(state), Plies: ply, Stopped: seat != Nobody}, nil
		}
		move := minds[seat].move(d.View(state, seat), ply)
		var err error
		if state, err = d.Play(state, move); err != nil {
			return Totals{}, fmt.Errorf("%s played %q at ply %d: %w", players[seat].Name(), d.Format(move), ply, err)
		}
		elapsed := time.Since(began)
		minds[seat].Spent += elapsed - charged
		charged = elapsed
	}
}

func (d *typed[P, S, V, M]) speak(in io.Reader, out io.Writer, p Player, budget Budget) error {
	if d.Speak == nil {
		return fmt.Errorf("%s has no contest protocol", d.ID)
	}
	var cases uint64
	return d.Speak(in, out, func() func(V) M {
		m, began, moves := d.newMind(p, Deal{Seed: cases}, budget), time.Now(), 0
		cases++
		return func(view V) M {
			m.Spent = time.Since(began)
			moves++
			return m.move(view, moves-1)
		}
	})
}
