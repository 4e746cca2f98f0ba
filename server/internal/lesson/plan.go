package lesson

import (
	"errors"
	"fmt"
	"slices"

	"tiltyard/games"
)

// ClassMinutes is the length of every plan.
const ClassMinutes = 45

// Entry is one stretch of a class.
type Entry struct {
	Minutes int
	Title   string
	// The teacher's notes. Every entry has something to say.
	Say           HTML
	Look          HTML // what to look for
	Misconception HTML
	Round         Round
}

// RoundKind is what a class does in a round.
type RoundKind string

// The kinds of round.
const (
	SoloRound     RoundKind = "solo"     // all play one position, alone or against a strategy
	PairsRound    RoundKind = "pairs"    // students play each other
	VoteRound     RoundKind = "vote"     // the class plays one board by vote
	QuestionRound RoundKind = "question" // all answer a step
	PuzzleRound   RoundKind = "puzzle"   // all answer a generated puzzle
	BotsRound     RoundKind = "bots"     // students' own bots play a preset
	Talk          RoundKind = "talk"     // no round; a step, if it names one, is there to be shown
)

// Round is what the students do during an entry. One that is played has either a step or a preset.
type Round struct {
	Kind    RoundKind
	StepID  string `yaml:"step"`
	Preset  string
	Against string // the strategy in the other seat of a duel, or the one to beat in a game for one
	Level   int    // of a puzzle

	Step   *Step        `yaml:"-"` // nil without a StepID
	Params games.Params `yaml:"-"` // the step's or the preset's. A preset comes with no seed and no moves
}

func (l *Lesson) preparePlan() error {
	minutes := 0
	for _, entry := range l.Plan {
		if entry.Minutes < 1 || entry.Title == "" || entry.Say == "" {
			return fmt.Errorf("plan entry %q needs minutes, a title and something to say", entry.Title)
		}
		if err := entry.Round.prepare(l); err != nil {
			return fmt.Errorf("plan entry %q: %w", entry.Title, err)
		}
		minutes += entry.Minutes
	}
	if minutes != ClassMinutes {
		return fmt.Errorf("its plan takes %d minutes, not %d", minutes, ClassMinutes)
	}
	return nil
}

func (r *Round) prepare(l *Lesson) error {
	if err := r.resolve(l); err != nil {
		return err
	}
	bare := Round{Kind: r.Kind}
	switch r.Kind {
	case Talk, QuestionRound:
		if r.Kind == QuestionRound && (r.Step == nil || !r.Step.Question()) {
			return errors.New("a question needs a step of the kind pick or move")
		}
		bare.StepID = r.StepID
	case PuzzleRound:
		if _, err := l.Game.Puzzle(r.Level, 0); err != nil {
			return err
		}
		bare.Level = r.Level
	case SoloRound, PairsRound, VoteRound, BotsRound:
		return r.checkPlayed(l.Game)
	default:
		return fmt.Errorf("a round's kind must be solo, pairs, vote, question, puzzle, bots or talk, not %q", r.Kind)
	}
	if r.StepID != bare.StepID || r.Level != bare.Level || r.Preset != "" || r.Against != "" {
		return fmt.Errorf("it names something that a %s round has no use for", r.Kind)
	}
	return nil
}

func (r *Round) resolve(l *Lesson) (err error) {
	if r.StepID != "" {
		if r.Step = l.Step(r.StepID); r.Step == nil {
			return fmt.Errorf("there is no step %q", r.StepID)
		}
		r.Params = r.Step.Board.Params
	}
	if r.Preset != "" {
		i := slices.IndexFunc(l.Game.Presets, func(p games.Preset) bool { return p.ID == r.Preset })
		if i < 0 {
			return fmt.Errorf("there is no preset %q", r.Preset)
		}
		r.Params, err = l.Game.Params([]byte(l.Game.Presets[i].Params))
	}
	return err
}

func (r *Round) checkPlayed(game *games.Game) error {
	switch {
	case (r.Step == nil) == (r.Preset == "") || r.Level != 0:
		return fmt.Errorf("a %s round needs either a step or a preset, and no level", r.Kind)
	case r.Step != nil && r.Step.Board.Position.Turn() != r.Step.Seat():
		return fmt.Errorf("in step %q it is not the learner's move", r.StepID)
	case r.Kind == BotsRound && r.Step != nil:
		return errors.New("bots play a preset, not a step")
	case r.Kind != PairsRound:
		return checkOpponent(game, r.Against)
	case len(game.Seats) != 2 || r.Against != "":
		return errors.New("pairs play a duel, against each other")
	}
	return nil
}
