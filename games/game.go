package games

import (
	"fmt"
	"image"
	"io"
	"io/fs"
	"math"
	"strings"
)

// Game is a [Definition] with its types erased. It is safe for concurrent use.
type Game struct {
	Info
	rules       rules
	strategies  []StrategyInfo
	solve       func(io.Reader) (Solution, error)
	solveFolder func(fs.FS) (Solution, error)
	maxScore    func(Params) int64
	paste       func(io.Reader) (map[string]string, error)
	speaks      bool
}

// Define makes a Game of a definition.
func Define[P, S, V, M any](d Definition[P, S, V, M]) *Game {
	d.Info = d.described()
	g := &Game{Info: d.Info, rules: &typed[P, S, V, M]{d}, solve: d.Solve, solveFolder: d.SolveFolder, paste: d.Paste, speaks: d.Speak != nil}
	if d.MaxScore != nil {
		g.maxScore = func(p Params) int64 { return d.MaxScore(p.value.(P)) }
	}
	for _, s := range d.Strategies {
		g.strategies = append(g.strategies, s.described(d.Messages))
	}
	return g
}

// Start sets up the first position.
func (g *Game) Start(params Params, deal Deal) (Position, error) {
	state, err := g.rules.start(params.value, deal)
	return Position{g.rules, state}, err
}

// Picture is the image that a view refers to, or nil in a game without one.
func (g *Game) Picture(view View) image.Image { return g.rules.picture(view.value) }

// MaxScore is a score that no seat can pass with these parameters. No score is below 0.
func (g *Game) MaxScore(params Params) int64 {
	switch {
	case !g.Points:
		return 1
	case g.maxScore == nil:
		return math.MaxInt64
	}
	return g.maxScore(params)
}

// CanSpeak reports whether [Player.Speak] works for this game.
func (g *Game) CanSpeak() bool { return g.speaks }

// CanSolve reports whether [Game.Solve] works for this game.
func (g *Game) CanSolve() bool { return g.solve != nil }

// Solve answers an input file of the game's contest.
func (g *Game) Solve(input io.Reader) (Solution, error) {
	if !g.CanSolve() {
		return Solution{}, messages.Err("no-solver", "game", g.ID)
	}
	return g.solve(input)
}

// SolveFolder answers an input that the game's contest gave as a folder of files.
func (g *Game) SolveFolder(folder fs.FS) (Solution, error) {
	if g.solveFolder == nil {
		return Solution{}, fmt.Errorf("the input of %s is one file, not a folder", g.ID)
	}
	return g.solveFolder(folder)
}

// CanPaste reports whether [Game.Paste] works for this game.
func (g *Game) CanPaste() bool { return g.paste != nil }

// Paste reads the input that [Game.Solve] takes as the parameters of a position to play.
func (g *Game) Paste(input string) (Params, error) {
	if !g.CanPaste() {
		return Params{}, messages.Err("no-paste", "game", g.ID)
	}
	values, err := g.paste(strings.NewReader(input))
	if err != nil {
		return Params{}, err
	}
	return g.TypedParams(values)
}

// Position is the whole truth about a game at one ply, deal included. It never changes.
type Position struct {
	rules rules
	state any
}

// Turn is the seat to move, or [Nobody] once the game is over.
func (p Position) Turn() int { return p.rules.turn(p.state) }

// Over reports whether the game has ended.
func (p Position) Over() bool { return p.Turn() == Nobody }

// Scores gives each seat's score so far.
func (p Position) Scores() []int64 { return p.rules.scores(p.state) }

// Shortest is a number of plies that the game cannot end sooner than. It is 0 for games that do not say.
func (p Position) Shortest() int64 { return p.rules.shortest(p.state) }

// Play returns the position after a move and the move's stored form, or says why the move is illegal.
func (p Position) Play(move string) (Position, string, error) {
	state, stored, err := p.rules.play(p.state, strings.TrimSpace(move))
	if err != nil {
		return p, "", err
	}
	return Position{p.rules, state}, stored, nil
}

// View is what a seat knows; the view of [Nobody] is a spectator's.
func (p Position) View(seat int) View { return View{p.rules.view(p.state, seat)} }

// Reveal is the all-seeing view.
func (p Position) Reveal() View { return View{p.rules.reveal(p.state)} }
