package gametest

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/text"
)

// coachCheck tests the coach on one game. Each part of a coach is optional, and is tested if it is there.
type coachCheck struct {
	Suite
	t    *testing.T
	deal games.Deal
	memo any
	// Estimates may now and then disagree with each other, so these count the advice that only an estimate has
	// judged, and how much of that it called a mistake.
	estimated, doubted int
}

// checkCoach questions the coach about a game of random moves, which has mistakes and odd positions in plenty.
func (s Suite) checkCoach(t *testing.T, params games.Params) {
	e := coachCheck{Suite: s, t: t, deal: games.Deal{Seed: seeds[0]}}
	game := s.play(t, params, e.deal, script{player: s.player(t, "random")})
	plies := len(game.moves)
	asked := min(cmp.Or(s.CoachPlies, 3), plies)
	for i := range asked {
		ply := i * (plies - 1) / max(asked-1, 1)
		e.checkMaths(game.positions[ply], ply)
		e.checkHint(game.positions[ply], ply)
		e.checkAssessment(game.positions[ply], ply, game.moves[ply])
	}
	e.checkMaths(game.last(), plies)
	if e.doubted > 1+e.estimated/10 {
		t.Errorf("the coach called %d of its own %d suggestions a mistake", e.doubted, e.estimated)
	}
	for ply, position := range game.positions {
		e.checkGauge(position, ply)
		if snapshot(t, position) != game.snapshots[ply] {
			t.Fatalf("the coach changed the position at ply %d", ply)
		}
	}
}

func (e *coachCheck) thinking(ply int) games.Thinking { return games.Thinking{Rand: e.deal.Dice(ply)} }

func (e *coachCheck) checkMaths(position games.Position, ply int) {
	view := position.View(position.Turn())
	maths, err := e.Game.Maths(view, e.thinking(ply))
	if err != nil {
		return
	}
	if again, _ := e.Game.Maths(view, e.thinking(ply)); !reflect.DeepEqual(maths, again) {
		e.t.Errorf("ply %d: the maths differs when it is asked for again", ply)
	}
	if spectator := position.View(games.Nobody); !reflect.DeepEqual(spectator, view) {
		_, err = e.Game.Maths(spectator, e.thinking(ply))
		must(e.t, err)
	}
}

func (e *coachCheck) checkHint(position games.Position, ply int) {
	hint, err := e.Game.Hint(position.View(position.Turn()), e.thinking(ply))
	if err != nil {
		return
	}
	if !sentence(hint.Nudge) || !sentence(hint.Idea) || !sentence(hint.Answer) || hint.Nudge.String() == hint.Idea.String() ||
		hint.Idea.String() == hint.Answer.String() {
		e.t.Errorf("ply %d: a hint is three different steps, in whole sentences: %q", ply, hint)
	}
	e.checkMessages(e.t, hint.Nudge, hint.Idea, hint.Answer)
	e.checkAdvice(position, ply, hint.Move)
}

// sentence also catches what fmt writes for a verb that does not fit its value.
func sentence(m text.Message) bool {
	s := m.String()
	return len(s) > 1 && strings.ContainsAny(s[len(s)-1:], ".?!") && !strings.Contains(s, "%!")
}

// checkAdvice holds a move that the coach suggests to the rules, and to the coach's own judgement.
func (e *coachCheck) checkAdvice(position games.Position, ply int, move string) {
	if _, stored, err := position.Play(move); err != nil || stored != move {
		e.t.Fatalf("ply %d: the coach suggests %q, which comes back as %q, %v", ply, move, stored, err)
	}
	assessment, err := e.Game.Weigh(position.View(position.Turn()), move, e.thinking(ply))
	switch {
	case err != nil:
	case !assessment.Loss.Exact:
		e.estimated++
		if assessment.Mistake {
			e.doubted++
		}
	case assessment.Mistake:
		e.t.Errorf("ply %d: the coach suggests %q, and then says: %s", ply, move, assessment.Why)
	}
}

func (e *coachCheck) checkAssessment(position games.Position, ply int, move string) {
	view, thinking := position.View(position.Turn()), e.thinking(ply)
	thinking.Memo = e.memo
	assessment, err := e.Game.Weigh(view, move, thinking)
	if err != nil {
		return
	}
	e.memo = assessment.Memo
	e.checkMessages(e.t, assessment.Why)
	for _, x := range []games.Estimate{assessment.Worth, assessment.Loss} {
		if sum := x.Value + x.Error; math.IsNaN(sum) || math.IsInf(sum, 0) || x.Error < 0 || x.Exact && x.Error != 0 {
			e.t.Errorf("ply %d: %+v is not an estimate", ply, x)
		}
	}
	loss := assessment.Loss
	if assessment.Mistake && (assessment.Better == move || loss.Value <= loss.Error || !sentence(assessment.Why)) {
		e.t.Errorf("ply %d: the mistake %q needs another move, a loss beyond its error, and a reason: %+v", ply, move, assessment)
	}
	// A game of chance may let a trifle pass even where it knows it exactly. A puzzle's answers allow no such thing.
	if e.Game.HasPuzzles() && (!loss.Exact || assessment.Mistake != (loss.Value != 0)) {
		e.t.Errorf("ply %d: in a solved game every loss is exact, and a mistake; %q got %+v", ply, move, assessment)
	}
	e.checkAdvice(position, ply, assessment.Better)
}

func (e *coachCheck) checkGauge(position games.Position, ply int) {
	if e.Game.GaugeTitle().IsZero() {
		return
	}
	r := e.Game.Gauge(position.View(games.Nobody))
	inRange := r.Height >= 0 && r.Height <= 1 && r.Leader >= games.Nobody && r.Leader < len(e.Game.Seats)
	if !inRange || r.Text.IsZero() == (r.Lead == nil) {
		e.t.Fatalf("ply %d: the gauge reads %+v", ply, r)
	}
	e.checkMessages(e.t, r.Caption(text.You), r.Caption(e.Game.SeatText(0)))
	if len(e.Game.Seats) == 2 && r.Leader != []int{1, games.Nobody, 0}[1+cmp.Compare(r.Height, 0.5)] {
		e.t.Fatalf("ply %d: the gauge's height and its leader disagree: %+v", ply, r)
	}
}

// checkPuzzles plays each puzzle out between the strongest players, and looks for a wrong answer among random moves.
func (s Suite) checkPuzzles(t *testing.T) {
	const deals = 30
	for level := 1; level <= games.PuzzleLevels; level++ {
		seen := map[string]bool{}
		for seed := range uint64(deals) {
			params, err := s.Game.Puzzle(level, seed, games.Params{})
			must(t, err)
			name := asJSON(t, params)
			if again, _ := s.Game.Puzzle(level, seed, games.Params{}); asJSON(t, again) != name {
				t.Fatalf("level %d, seed %d gave %s and then %s", level, seed, name, asJSON(t, again))
			}
			seen[name] = true
			s.checkPuzzle(t, level, params)
		}
		if len(seen) < deals/2 {
			t.Errorf("level %d: %d seeds gave only %d different puzzles", level, deals, len(seen))
		}
	}
}

// checkPuzzlesLike holds the puzzles that are dealt for some parameters to the rules of those. Needed says that there
// must be some.
func (s Suite) checkPuzzlesLike(t *testing.T, like games.Params, needed bool) {
	for level := 1; level <= games.PuzzleLevels; level++ {
		params, err := s.Game.Puzzle(level, uint64(level), like)
		if err != nil {
			if text.Of(err).ID() != "no-such-puzzle" || needed && level == 1 {
				t.Errorf("level %d: %v", level, err)
			}
			continue
		}
		s.checkPuzzle(t, level, params)
		dealt := fmt.Sprint(s.Game.Variant(params).Rules)
		for _, rule := range s.Game.Variant(like).Rules {
			if !strings.Contains(dealt, rule.String()) {
				t.Errorf("level %d: %s has lost the rule %q", level, asJSON(t, params), rule)
			}
		}
	}
}

func (s Suite) checkPuzzle(t *testing.T, level int, params games.Params) {
	name, best, random := asJSON(t, params), s.player(t, games.Best), s.player(t, "random")
	game := s.play(t, params, games.Deal{}, script{player: best})
	if scores := game.last().Scores(); scores[0] <= scores[1] {
		t.Errorf("level %d: with best play %s ends %v", level, name, scores)
	}
	view, wrong := game.positions[0].View(0), false
	hint, err := s.Game.Hint(view, games.Thinking{})
	must(t, err)
	for try := 0; try < 100 && (try < 20 || !wrong); try++ {
		guess, err := random.Choose(view, games.Thinking{Rand: games.Deal{}.Dice(try)})
		must(t, err)
		assessment, err := s.Game.Weigh(view, guess.Move, games.Thinking{})
		must(t, err)
		wrong = wrong || assessment.Mistake
		// A worksheet's key has the moves that the hint names.
		if named := guess.Move == hint.Move || slices.Contains(hint.Also, guess.Move); named == assessment.Mistake && len(hint.Also) < games.MostAlso {
			t.Errorf("level %d: in %s the hint names %q and %q, and %q is a mistake: %t", level, name, hint.Move, hint.Also, guess.Move, assessment.Mistake)
		}
	}
	if !wrong {
		t.Errorf("level %d: %s seems to have no wrong answer", level, name)
	}
}
