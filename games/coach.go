package games

import (
	"fmt"

	"tiltyard/games/text"
)

// Coach analyses a game for people who are learning it. Like a strategy, it sees nothing but a view.
//
// Of a [Thinking] it reads Rand and Memo. It sets its own budget, so that it says the same about a position each time.
type Coach[V, M any] struct {
	// Maths works out what the game's board draws under "Show the maths". It takes any view, also the last.
	Maths func(V, Thinking) any
	// Hint advises the seat to move.
	Hint func(V, Thinking) Hint[M]
	// Weigh judges a legal move by what the seat to move knew.
	Weigh func(V, M, Thinking) Assessment[M]
	// Gauge reads any view for the chart of a match. It runs for every frame, so it must take well under a millisecond.
	Gauge      func(V) Reading
	GaugeTitle text.Message // what the chart shows, such as "Score"
	// Puzzle, in a game that is solved, deals the parameters of a position that the first player can win, but not by
	// every move. Levels run from 1 to PuzzleLevels. Like, unless it is nil, is a first position whose rules the puzzle
	// must keep. Puzzle returns "" if those rules allow none.
	Puzzle func(level int, like *V, stream *Stream) (params string)
	// Ideas says in a few words what the puzzles of each level practise. A teacher is told those that a class keeps missing.
	Ideas [PuzzleLevels]text.Message
}

// PuzzleLevels is the number of levels at which puzzles are dealt.
const PuzzleLevels = 3

// Hint is advice in three steps, each of which gives more away. The texts are whole sentences.
type Hint[M any] struct {
	Nudge  text.Message // where to look
	Idea   text.Message // what to work out there
	Answer text.Message // the move in words, and why
	Move   M
	Also   []M // in a solved game that can be won from here, the other moves that are as good, up to [MostAlso]
}

// MostAlso is the most moves that a [Hint] lists beside its own.
const MostAlso = 30

// Estimate is an amount in the units of a game's score. In a game without points that makes it a chance of winning.
type Estimate struct {
	Value float64 `json:"value"`
	Error float64 `json:"error"` // one standard error
	Exact bool    `json:"exact"`
}

// Assessment is a judgement of one move.
type Assessment[M any] struct {
	Worth Estimate // the mover's final score with the best play, as it looked before the move
	// Edge is how much more than Worth the mover could expect by following the coach to the end. It is 0 unless Worth is
	// what the strongest strategy scores, and the coach plays better than that.
	Edge float64
	Loss Estimate // how much less the move is worth than Better. It is not biased, so an estimate can be below zero
	// Mistake says that the move threw something away: in a solved game anything at all, and elsewhere an amount that
	// matters and is much more than its error.
	Mistake bool
	Better  M
	Why     text.Message // for a mistake: what it threw away, and what Better does instead
	Memo    any          // handed back for the next move of the same match, if there is one. It is only a cache
}

// Reading is one point of a match's chart.
type Reading struct {
	Height float64 // from 0 to 1. In a duel ½ is level, and 1 is the first seat's utmost lead
	Leader int     // the seat that is ahead in a duel, and otherwise Nobody
	// Text is the height in a few words, such as "412,300", where there is no leader.
	Text text.Message
	// Lead takes the place of Text where there is one. It gets the leader's name, which may be [text.You].
	Lead func(name text.Message) text.Message
}

// Caption is the reading in words. The name matters only if it has a leader.
func (r Reading) Caption(leader text.Message) text.Message {
	if r.Lead == nil {
		return r.Text
	}
	return r.Lead(leader)
}

// coachRules is the coach's part of rules.
type coachRules interface {
	maths(view any, t Thinking) (any, error)
	hint(view any, t Thinking) (Hint[string], error)
	weigh(view any, move string, t Thinking) (Assessment[string], error)
	gauge(view any) Reading
	gaugeTitle() text.Message
	hasPuzzles() bool
	puzzle(level int, like any, stream *Stream) string
	ideas() [PuzzleLevels]text.Message
}

// Maths works out what a board draws under "Show the maths".
func (g *Game) Maths(view View, t Thinking) (any, error) { return g.rules.maths(view.value, t) }

// Hint advises the seat whose view this is. That seat must be the one to move.
func (g *Game) Hint(view View, t Thinking) (Hint[string], error) { return g.rules.hint(view.value, t) }

// Weigh judges a legal move by the view of the seat to move.
func (g *Game) Weigh(view View, move string, t Thinking) (Assessment[string], error) {
	return g.rules.weigh(view.value, move, t)
}

// Gauge reads a view for the chart of a match.
func (g *Game) Gauge(view View) Reading { return g.rules.gauge(view.value) }

// GaugeTitle says what [Game.Gauge] measures. It is zero for a game without a chart.
func (g *Game) GaugeTitle() text.Message { return g.rules.gaugeTitle() }

// HasPuzzles reports whether [Game.Puzzle] works for this game.
func (g *Game) HasPuzzles() bool { return g.rules.hasPuzzles() }

// Puzzle deals a position whose right answers are the moves that [Game.Weigh] finds no mistake in. It keeps the
// rules that the parameters like set, but not their sizes. With the zero Params, the game chooses the rules too.
func (g *Game) Puzzle(level int, seed uint64, like Params) (Params, error) {
	switch {
	case !g.HasPuzzles():
		return Params{}, messages.Err("no-puzzles", "game", g.ID)
	case level < 1 || level > PuzzleLevels:
		return Params{}, messages.Err("puzzle-level", "max", PuzzleLevels, "level", Digits(level))
	}
	var model View
	if !like.IsZero() {
		first, err := g.Start(like, Deal{Seed: seed})
		if err != nil {
			return Params{}, err
		}
		model = first.View(Nobody)
	}
	dealt := g.rules.puzzle(level, model.value, NewStream(seed))
	if dealt == "" {
		return Params{}, messages.Err("no-such-puzzle")
	}
	return g.Params([]byte(dealt))
}

// PuzzleIdea says what the puzzles of a level practise. It is zero if the game does not say.
func (g *Game) PuzzleIdea(level int) text.Message { return g.rules.ideas()[level-1] }

// coached checks that the coach can be asked about a view, and fills in what the asker may leave out.
func (d *typed[P, S, V, M]) coached(able bool, view any, t *Thinking) (V, error) {
	v, ok := view.(V)
	switch {
	case !able:
		return v, messages.Err("no-coach", "game", d.ID)
	case !ok:
		return v, fmt.Errorf("this view is not one of %s", d.ID)
	case t.Rand == nil:
		t.Rand = Deal{}.Dice(0)
	}
	return v, nil
}

func (d *typed[P, S, V, M]) maths(view any, t Thinking) (any, error) {
	v, err := d.coached(d.Coach.Maths != nil, view, &t)
	if err != nil {
		return nil, err
	}
	return d.Coach.Maths(v, t), nil
}

func (d *typed[P, S, V, M]) hint(view any, t Thinking) (Hint[string], error) {
	v, err := d.coached(d.Coach.Hint != nil, view, &t)
	if err != nil {
		return Hint[string]{}, err
	}
	h := d.Coach.Hint(v, t)
	written := Hint[string]{Nudge: h.Nudge, Idea: h.Idea, Answer: h.Answer, Move: d.Format(h.Move)}
	for _, move := range h.Also[:min(len(h.Also), MostAlso)] {
		written.Also = append(written.Also, d.Format(move))
	}
	return written, nil
}

func (d *typed[P, S, V, M]) weigh(view any, written string, t Thinking) (Assessment[string], error) {
	v, err := d.coached(d.Coach.Weigh != nil, view, &t)
	if err != nil {
		return Assessment[string]{}, err
	}
	move, err := d.Parse(written)
	if err != nil {
		return Assessment[string]{}, err
	}
	w := d.Coach.Weigh(v, move, t)
	return Assessment[string]{w.Worth, w.Edge, w.Loss, w.Mistake, d.Format(w.Better), w.Why, w.Memo}, nil
}

func (d *typed[P, S, V, M]) gauge(view any) Reading {
	if v, ok := view.(V); ok && d.Coach.Gauge != nil {
		return d.Coach.Gauge(v)
	}
	return Reading{Leader: Nobody}
}

func (d *typed[P, S, V, M]) gaugeTitle() text.Message { return d.Coach.GaugeTitle }

func (d *typed[P, S, V, M]) hasPuzzles() bool { return d.Coach.Puzzle != nil }

func (d *typed[P, S, V, M]) puzzle(level int, like any, stream *Stream) string {
	if v, ok := like.(V); ok {
		return d.Coach.Puzzle(level, &v, stream)
	}
	return d.Coach.Puzzle(level, nil, stream)
}

func (d *typed[P, S, V, M]) ideas() [PuzzleLevels]text.Message { return d.Coach.Ideas }
