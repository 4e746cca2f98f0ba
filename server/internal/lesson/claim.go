package lesson

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"

	"tiltyard/games"
	"tiltyard/games/play"
)

// Claim is something that a lesson says about a position, in a form that the game can check.
type Claim struct {
	// The position is the step's, unless Params or Seed starts another game. After then goes on from it.
	Params map[string]any
	Seed   *uint64
	After  []string

	Outcome  string   // "won" or "lost" for the seat to move, with the strongest strategy in every seat
	Worth    *float64 // the mover's final score by the coach, with the best play
	Move     string   // makes Worth that of this move
	Strategy string   // would play Move
	Good     []string // moves in which the coach finds no mistake
	Bad      []string // moves in which it finds one
	Legal    []string
	Illegal  []string
	Lines    int // how many ways there are to play to the end with the moves of Using
	Using    []string
	Scores   []int64        // as they stand
	View     map[string]any // part of the all-seeing view's JSON
	Maths    map[string]any // part of what the coach works out for "Show the maths"

	Players []string // a strategy for each seat. They play on to the end, and the claim is about that position
	Deals   int      // makes them play this many new deals from the start instead
	Mean    *float64 // the first seat's mean score over those

	Within float64 // how far off Worth, Mean and the numbers in View and Maths may be

	mathsOf *games.Position // if set, Maths is about this position
}

// untrue is the error of a claim that makes sense, but does not hold.
type untrue struct{ error }

func untruef(format string, args ...any) error { return untrue{fmt.Errorf(format, args...)} }

func (c Claim) check(game *games.Game, board Board) error {
	setting := Claim{Params: c.Params, Seed: c.Seed, After: c.After, Move: c.Move, Players: c.Players, Within: c.Within, mathsOf: c.mathsOf}
	if reflect.DeepEqual(c, setting) {
		return errors.New("it claims nothing")
	}
	if c.Params != nil {
		board = Board{Settings: c.Params, Seed: board.Seed}
	}
	if c.Seed != nil {
		board.Seed, board.Moves = *c.Seed, nil
	}
	board.Moves = slices.Concat(board.Moves, c.After)
	if err := board.prepare(game); err != nil {
		return err
	}
	if c.Mean != nil || c.Deals != 0 {
		return c.checkMean(game, board)
	}
	position := board.Position
	if c.Players != nil {
		var err error
		if position, err = playOut(game, position, c.Players); err != nil {
			return err
		}
	}
	if err := c.checkFacts(game, position); err != nil {
		return err
	}
	return c.checkPlay(game, position)
}

func (c Claim) checkMean(game *games.Game, board Board) error {
	if c.Mean == nil || c.Deals < 1 ||
		!reflect.DeepEqual(c, Claim{Params: c.Params, Seed: c.Seed, Players: c.Players, Deals: c.Deals, Mean: c.Mean, Within: c.Within}) {
		return errors.New("a mean goes with players and deals, and with nothing else to check")
	}
	players := make([]games.Player, len(c.Players))
	for seat, name := range c.Players {
		var err error
		if players[seat], err = game.Player(name); err != nil {
			return err
		}
	}
	total := 0.0
	for i := range uint64(c.Deals) {
		result, err := game.Run(board.Params, games.Deal{Seed: board.Seed + i}, players, budget)
		if err != nil {
			return err
		}
		total += float64(result.Scores[0])
	}
	return c.near("the mean", total/float64(c.Deals), *c.Mean)
}

// checkFacts checks what can be read off the position.
func (c Claim) checkFacts(game *games.Game, position games.Position) error {
	if c.Scores != nil && !slices.Equal(position.Scores(), c.Scores) {
		return untruef("the scores are %v, not %v", position.Scores(), c.Scores)
	}
	for i, move := range slices.Concat(c.Legal, c.Illegal) {
		switch _, _, err := position.Play(move); {
		case err != nil && i < len(c.Legal):
			return untruef("%q is illegal: %v", move, err)
		case err == nil && i >= len(c.Legal):
			return untruef("%q is legal", move)
		}
	}
	if c.Lines != 0 || c.Using != nil {
		if n := lines(position, c.Using); n != c.Lines {
			return untruef("there are %d lines, not %d", n, c.Lines)
		}
	}
	if c.View != nil {
		if err := c.holds("view", position.Reveal(), c.View); err != nil {
			return err
		}
	}
	if c.Maths == nil {
		return nil
	}
	if c.mathsOf != nil {
		position = *c.mathsOf
	}
	maths, err := game.Maths(position.View(position.Turn()), games.Thinking{})
	if err != nil {
		return err
	}
	return c.holds("maths", maths, c.Maths)
}

// checkPlay checks what takes a solver.
func (c Claim) checkPlay(game *games.Game, position games.Position) error {
	if c.Outcome == "" && c.Strategy == "" && c.Worth == nil && c.Good == nil && c.Bad == nil {
		return nil
	}
	if position.Over() {
		return errors.New("the game is over, so nobody is to move")
	}
	if c.Outcome != "" {
		if err := c.checkOutcome(game, position); err != nil {
			return err
		}
	}
	if c.Strategy != "" {
		if err := c.checkStrategy(game, position); err != nil {
			return err
		}
	}
	view := position.View(position.Turn())
	for i, move := range slices.Concat(c.Good, c.Bad) {
		assessment, err := weigh(game, position, move)
		if err != nil {
			return err
		}
		switch good := i < len(c.Good); {
		case good && assessment.Mistake:
			return untruef("%q is a mistake: %s", move, assessment.Why)
		case !good && !assessment.Mistake:
			return untruef("%q is no mistake: it loses %.4g", move, assessment.Loss.Value)
		}
	}
	if c.Worth == nil {
		return nil
	}
	move := c.Move
	if move == "" {
		hint, err := game.Hint(view, games.Thinking{})
		if err != nil {
			return err
		}
		move = hint.Move
	}
	assessment, err := weigh(game, position, move)
	if err != nil {
		return err
	}
	return c.near(fmt.Sprintf("the worth of %q", move), assessment.Worth.Value-assessment.Loss.Value, *c.Worth)
}

func (c Claim) checkOutcome(game *games.Game, position games.Position) error {
	if c.Outcome != "won" && c.Outcome != "lost" {
		return fmt.Errorf("an outcome is won or lost, not %q", c.Outcome)
	}
	end, err := playOut(game, position, slices.Repeat([]string{games.Best}, len(game.Seats)))
	if err == nil && play.OutcomeOf(end.Scores()).Won(position.Turn()) != (c.Outcome == "won") {
		return untruef("the position is not %s: the best play ends %v", c.Outcome, end.Scores())
	}
	return err
}

func (c Claim) checkStrategy(game *games.Game, position games.Position) error {
	player, err := game.Player(c.Strategy)
	if err != nil {
		return err
	}
	move, err := Choose(player, position, 0)
	if err == nil && move != c.Move {
		return untruef("%s plays %q, not %q", c.Strategy, move, c.Move)
	}
	return err
}

func (c Claim) near(what string, got, want float64) error {
	if math.Abs(got-want) > c.Within {
		return untruef("%s is %.7g, not %.7g", what, got, want)
	}
	return nil
}

// holds compares a value with part of its JSON.
func (c Claim) holds(what string, value, part any) error {
	raw, err := json.Marshal([]any{value, part})
	if err != nil {
		return err
	}
	var pair [2]any
	if err := json.Unmarshal(raw, &pair); err != nil {
		return err
	}
	return c.matches(what, pair[0], pair[1])
}

// matches lets an object leave out fields, but not a list items.
func (c Claim) matches(path string, got, want any) error {
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, part := range want {
			field, ok := fields[name]
			if !ok {
				return fmt.Errorf("%s has no %s: it is %.300s", path, name, fmt.Sprint(got))
			}
			if err := c.matches(path+"."+name, field, part); err != nil {
				return err
			}
		}
		return nil
	case []any:
		if items, ok := got.([]any); ok && len(items) == len(want) {
			for i, item := range items {
				if err := c.matches(fmt.Sprintf("%s[%d]", path, i), item, want[i]); err != nil {
					return err
				}
			}
			return nil
		}
	case float64:
		if number, ok := got.(float64); ok {
			return c.near(path, number, want)
		}
	default:
		if got == want {
			return nil
		}
	}
	return untruef("%s is %v, not %v", path, got, want)
}
