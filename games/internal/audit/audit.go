// Package audit checks the coach of a game of chance against what really happens in play.
package audit

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"gonum.org/v1/gonum/stat"

	"tiltyard/games"
	"tiltyard/games/internal/sample"
)

// Table is a game at one size, with what the audit must know of its deals.
type Table struct {
	game   *games.Game
	params games.Params
	// redeal draws a contest input that agrees with all that a player has seen of another after some moves. With no
	// moves and no input it draws any.
	redeal func(input []int, moves []string, dice *rand.Rand) []int
	// when picks the number of moves after which to plant one, and plant picks that move.
	when  func(dice *rand.Rand) int
	plant func(p games.Position, dice *rand.Rand) string
	// blunder is the least that a planted move must lose in real play to count as a blunder.
	blunder float64
	// replays is how many deals a planted move is played out on, and strong and hasty the playouts of a game.
	replays       int
	strong, hasty int64
}

// Mean is the mean of some numbers, with its standard error.
type Mean []float64

func (m *Mean) add(x float64) { *m = append(*m, x) }

// Value is the mean itself.
func (m Mean) Value() float64 { return stat.Mean(m, nil) }

// Error is its standard error.
func (m Mean) Error() float64 {
	_, standardError := sample.Mean(m)
	return standardError
}

func (m Mean) String() string {
	if math.Abs(m.Value())+m.Error() > 100 {
		return fmt.Sprintf("%.0f ± %.0f", m.Value(), m.Error())
	}
	return fmt.Sprintf("%.3f ± %.3f", m.Value(), m.Error())
}

// playthrough is one game in progress.
type playthrough struct {
	games.Position
	deal  games.Deal
	moves []string
	err   error // the first, after which nothing more is played
}

func (t *Table) begin(input []int, moves ...string) *playthrough {
	s := &playthrough{deal: games.Deal{Input: strings.Trim(fmt.Sprint(input), "[]")}}
	s.Position, s.err = t.game.Start(t.params, s.deal)
	for _, move := range moves {
		s.play(move)
	}
	return s
}

func (s *playthrough) play(move string) {
	if s.err == nil {
		s.Position, move, s.err = s.Play(move)
		s.moves = append(s.moves, move)
	}
}

// playTo has a strategy move until the game is so many moves long, or over.
func (t *Table) playTo(s *playthrough, plies int, strategy string, playouts int64) {
	if strategy == Hints {
		t.followHints(s, plies)
		return
	}
	player, err := t.game.Player(strategy)
	if err != nil {
		s.err = err
	}
	var decision games.Decision
	for s.err == nil && !s.Over() && len(s.moves) < plies {
		thinking := games.Thinking{Memo: decision.Memo, Rand: s.deal.Dice(len(s.moves)), Budget: games.Budget{Playouts: playouts}}
		decision, s.err = player.Choose(s.View(0), thinking)
		s.play(decision.Move)
	}
}

// Hints stands for a strategy where the audit takes one. It is a player who always does what the coach's hint says.
const Hints = "hints"

func (t *Table) followHints(s *playthrough, plies int) {
	for s.err == nil && !s.Over() && len(s.moves) < plies {
		var hint games.Hint[string]
		hint, s.err = t.game.Hint(s.View(0), games.Thinking{})
		s.play(hint.Move)
	}
}

// Reviews is what the reviews of a strategy's games said, on average.
type Reviews struct{ Score, Par, Skill, Luck, Flags Mean }

// Review plays games with a strategy, and reviews each as a host does.
func (t *Table) Review(strategy string, count int, seed uint64) (r Reviews, err error) {
	dice := rand.New(rand.NewPCG(seed, 1))
	for range count {
		input := t.redeal(nil, nil, dice)
		played, again := t.begin(input), t.begin(input)
		if t.playTo(played, games.MaxPlies, strategy, t.strong); played.err != nil {
			return r, played.err
		}
		var assessment games.Assessment[string]
		var par, skill, flags float64
		for ply, move := range played.moves {
			if assessment, err = t.game.Weigh(again.View(0), move, games.Thinking{Memo: assessment.Memo}); err != nil {
				return r, err
			}
			if ply == 0 {
				par, skill = assessment.Worth.Value, assessment.Edge
			}
			if skill -= assessment.Loss.Value; assessment.Mistake {
				flags++
			}
			again.play(move)
		}
		score := float64(played.Scores()[0])
		r.Score.add(score)
		r.Par.add(par)
		r.Skill.add(skill)
		r.Luck.add(score - par - skill)
		r.Flags.add(flags)
	}
	return r, nil
}
