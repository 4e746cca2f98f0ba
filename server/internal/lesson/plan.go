package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"tiltyard/games"
	"tiltyard/games/text"
)

// classMinutes is the length of every plan.
const classMinutes = 45

// Entry is one stretch of a class.
type Entry struct {
	ID      string // stable: classes hold on to it. It is the entry's number if the file gives none
	Minutes int
	Title   text.Message
	// The teacher's notes. Every entry has something to say.
	Say           Prose
	Look          Prose // what to look for
	Misconception Prose
	Activity      Activity `yaml:"round"`
}

// ActivityKind is what a class does in an [Activity].
type ActivityKind string

// The kinds of activity. Classes store these spellings, and the API takes them.
const (
	SoloActivity       ActivityKind = "solo"       // all play one position, alone or against a strategy
	PairsActivity      ActivityKind = "pairs"      // students play each other
	VoteActivity       ActivityKind = "vote"       // the class plays one board by vote
	QuestionActivity   ActivityKind = "question"   // all answer a step
	PuzzleActivity     ActivityKind = "puzzle"     // all answer a generated puzzle
	BotsActivity       ActivityKind = "bots"       // students' own bots play a preset
	TournamentActivity ActivityKind = "tournament" // they play each other
	TalkActivity       ActivityKind = "talk"       // the teacher talks; a step, if it names one, is there to be shown
)

// ForBots reports whether it is the students' bots that play.
func (k ActivityKind) ForBots() bool { return k == BotsActivity || k == TournamentActivity }

// ActivityKinds lists them all.
func ActivityKinds() []ActivityKind {
	return []ActivityKind{SoloActivity, PairsActivity, VoteActivity, QuestionActivity, PuzzleActivity, BotsActivity, TournamentActivity, TalkActivity}
}

// Activity is what the students do during an entry. One that is played has either a step or a preset.
type Activity struct {
	Kind    ActivityKind
	StepID  string `yaml:"step"`
	Preset  string
	Against string // the strategy in the other seat of a duel, or the one to beat in a game for one
	Level   int    // of a puzzle

	Step   *Step        `yaml:"-"` // nil without a StepID
	Params games.Params `yaml:"-"` // the step's or the preset's. A preset comes with no seed and no moves
}

func (l *Lesson) preparePlan() error {
	minutes := 0
	for i, entry := range l.Plan {
		entry.ID = cmp.Or(entry.ID, strconv.Itoa(i+1))
		if slices.ContainsFunc(l.Plan[:i], func(earlier *Entry) bool { return earlier.ID == entry.ID }) {
			return fmt.Errorf("two entries of the plan have the id %q", entry.ID)
		}
		if err := entry.prepare(l); err != nil {
			return fmt.Errorf("plan entry %q: %w", entry.ID, err)
		}
		minutes += entry.Minutes
	}
	if minutes != classMinutes {
		return fmt.Errorf("its plan takes %d minutes, not %d", minutes, classMinutes)
	}
	return nil
}

func (e *Entry) prepare(l *Lesson) error {
	switch {
	case !validID.MatchString(e.ID):
		return errBadID
	case e.Minutes < 1:
		return errors.New("it needs minutes")
	}
	return e.Activity.prepare(l)
}

func (a *Activity) prepare(l *Lesson) error {
	if err := a.resolve(l); err != nil {
		return err
	}
	bare := Activity{Kind: a.Kind}
	switch a.Kind {
	case TalkActivity, QuestionActivity:
		if a.Kind == QuestionActivity && (a.Step == nil || !a.Step.Question()) {
			return errors.New("a question needs a step of the kind pick or move")
		}
		bare.StepID = a.StepID
	case PuzzleActivity:
		if _, err := l.Game.Puzzle(a.Level, 0, games.Params{}); err != nil {
			return err
		}
		bare.Level = a.Level
	case SoloActivity, PairsActivity, VoteActivity, BotsActivity, TournamentActivity:
		return a.checkPlayed(l.Game)
	default:
		return fmt.Errorf("a round's kind must be solo, pairs, vote, question, puzzle, bots, tournament or talk, not %q", a.Kind)
	}
	if a.StepID != bare.StepID || a.Level != bare.Level || a.Preset != "" || a.Against != "" {
		return fmt.Errorf("it names something that a %s round has no use for", a.Kind)
	}
	return nil
}

func (a *Activity) resolve(l *Lesson) (err error) {
	if a.StepID != "" {
		if a.Step = l.Step(a.StepID); a.Step == nil {
			return fmt.Errorf("there is no step %q", a.StepID)
		}
		a.Params = a.Step.Board.Params
	}
	if a.Preset != "" {
		i := slices.IndexFunc(l.Game.Presets, func(p games.Preset) bool { return p.ID == a.Preset })
		if i < 0 {
			return fmt.Errorf("there is no preset %q", a.Preset)
		}
		a.Params, err = l.Game.Params([]byte(l.Game.Presets[i].Params))
	}
	return err
}

func (a *Activity) checkPlayed(game *games.Game) error {
	switch {
	case (a.Step == nil) == (a.Preset == "") || a.Level != 0:
		return fmt.Errorf("a %s round needs either a step or a preset, and no level", a.Kind)
	case a.Step != nil && a.Step.Board.Position.Turn() != a.Step.Seat():
		return fmt.Errorf("in step %q it is not the learner's move", a.StepID)
	case a.Kind.ForBots() && a.Step != nil:
		return errors.New("bots play a preset, not a step")
	case a.Kind == TournamentActivity && a.Against != "":
		return errors.New("in a tournament bots play each other")
	case a.Kind != PairsActivity:
		return checkOpponent(game, a.Against)
	case len(game.Seats) != 2 || a.Against != "":
		return errors.New("pairs play a duel, against each other")
	}
	return nil
}
