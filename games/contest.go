package games

import (
	"fmt"
	"io"
	"time"
)

// Contest is the judge's side of a game's contest: its protocol and its files. Each part is optional.
type Contest[S, V, M any] struct {
	Protocol Protocol[V]
	// Input writes a first position as the input file that Load or Solve reads.
	Input func(S) string
	// Output reads an output file as the moves of a whole game, at the default parameters.
	Output func(io.Reader) ([]M, error)
}

// Protocol is what a judge says to a contestant's program, which answers with one move on a line at each of its turns.
// Every text is whole lines, or empty.
type Protocol[V any] struct {
	// Open is sent at a program's first turn in a game. It fails for parameters that the protocol cannot express.
	Open func(V) (string, error)
	// Tell is sent to the program in a seat after each move from then on, whoever made it.
	Tell func(after V, seat int) string
	// Check, if set, refuses an answer that the game would read and the contest would not.
	Check func(answer string) error
	// Optional, if set, gives the move to play where a program's answer is ignored and may be left out, and "" elsewhere.
	Optional func(V) string

	TimeLimit time.Duration // for one run of the program
	// Cases, if set, is the number of games in a run. Their number is sent first, and output after the last one fails.
	Cases   int
	Pass    int64  // the total score that a run needs, in a game of one seat
	Refusal string // sent in answer to a bad line
}

// leastTime is the least limit for one case out of many, since a program takes as long to start for one.
const leastTime = 2 * time.Second

// GameTimeLimit is the time of a program that is run for only one game.
func (p Protocol[V]) GameTimeLimit() time.Duration {
	return max(p.TimeLimit/time.Duration(max(p.Cases, 1)), leastTime)
}

// contestRules is the contest's part of rules.
type contestRules interface {
	protocol() Protocol[View]
	input(state any) (string, bool)
	movesReader() func(io.Reader) ([]string, error)
}

// CanJudge reports whether the game has a [Game.Protocol].
func (g *Game) CanJudge() bool { return g.Protocol().Open != nil }

// TakesPrograms reports whether the game's protocol can express these parameters. A contest's may know only one size,
// while a duel's opens with the whole position.
func (g *Game) TakesPrograms(params Params) bool {
	if !g.CanJudge() || len(g.Seats) > 1 {
		return g.CanJudge()
	}
	first, err := g.Start(params, Deal{})
	if err == nil {
		_, err = g.Protocol().Open(first.View(0))
	}
	return err == nil
}

// BotsPreset is the id of the first preset that takes programs, or else "".
func (g *Game) BotsPreset() string {
	for _, preset := range g.Presets {
		if params, err := g.Params([]byte(preset.Params)); err == nil && g.TakesPrograms(params) {
			return preset.ID
		}
	}
	return ""
}

// Protocol is the judge's side of the game's protocol, with no function left nil. Without one it is the zero value.
func (g *Game) Protocol() Protocol[View] { return g.rules.protocol() }

// Input writes a first position as an input file of the game's contest, if that is text.
func (p Position) Input() (text string, ok bool) { return p.rules.input(p.state) }

// CanScore reports whether [Game.ReadMoves] works for this game.
func (g *Game) CanScore() bool { return g.rules.movesReader() != nil }

// ReadMoves reads an output file of the game's contest as the moves of a whole game, at the default parameters.
func (g *Game) ReadMoves(output io.Reader) ([]string, error) {
	if !g.CanScore() {
		return nil, fmt.Errorf("%s has no output files", g.ID)
	}
	return g.rules.movesReader()(output)
}

func (d *typed[P, S, V, M]) protocol() Protocol[View] {
	p := d.Contest.Protocol
	if p.Open == nil {
		return Protocol[View]{}
	}
	if p.Check == nil {
		p.Check = func(string) error { return nil }
	}
	if p.Optional == nil {
		p.Optional = func(V) string { return "" }
	}
	return Protocol[View]{
		Open:      func(v View) (string, error) { return p.Open(v.value.(V)) },
		Tell:      func(v View, seat int) string { return p.Tell(v.value.(V), seat) },
		Check:     p.Check,
		Optional:  func(v View) string { return p.Optional(v.value.(V)) },
		TimeLimit: p.TimeLimit, Cases: p.Cases, Pass: p.Pass, Refusal: p.Refusal,
	}
}

func (d *typed[P, S, V, M]) input(state any) (string, bool) {
	if d.Contest.Input == nil {
		return "", false
	}
	return d.Contest.Input(state.(S)), true
}

func (d *typed[P, S, V, M]) movesReader() func(io.Reader) ([]string, error) {
	if d.Contest.Output == nil {
		return nil
	}
	return func(output io.Reader) ([]string, error) {
		moves, err := d.Contest.Output(output)
		if err != nil {
			return nil, err
		}
		texts := make([]string, len(moves))
		for i, move := range moves {
			texts[i] = d.Format(move)
		}
		return texts, nil
	}
}
