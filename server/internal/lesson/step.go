package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/games/text"
)

// Kind is what a step asks of the learner.
type Kind string

// The kinds of step.
const (
	Read Kind = "read" // nothing but to look
	Pick Kind = "pick" // one of Choices
	Fill Kind = "fill" // the blanks of Table
	Move Kind = "move" // one move on the board, which [Step.Judge] judges
	Play Kind = "play" // a game to its end, which Goal judges
)

// When says from when on a step shows the maths of its board.
type When string

// The times to show the maths. A step that names neither never does.
const (
	Always   When = "always"
	Answered When = "answered" // after the right answer, of the position that it leads to
	Solution When = "solution" // after the right answer, of the position that the question was about
)

// Step is one idea on one board.
type Step struct {
	ID      string // stable: links, saved progress and classes hold on to it
	Kind    Kind
	Title   text.Message
	Text    Prose
	Prompt  text.Message // the question or the task
	Board   Board
	Maths   When
	Level   int      // of the puzzles that practise what a question asks, or 0 if none do
	Choices []Choice // of a Pick
	Table   Table    // of a Fill
	Answers []Answer // of a Move: those that have words of their own. At least one is right
	// Otherwise is said of any other wrong move, in place of the coach's words, which give the answer away.
	Otherwise Prose
	// OtherwiseShows is what Otherwise says about the screen, and so must hold after each of those moves.
	OtherwiseShows *Claim `yaml:"otherwise_shows"`
	Goal           Goal   // of a Play
	Explain        Prose  // for when the step is done
	Claims         []Claim
	NoBoard        bool `yaml:"-"` // a teacher's own step is only words, and its Board is not to be shown

	game *games.Game
}

// Choice is one answer to a [Pick].
type Choice struct {
	Text  text.Message
	Right bool
	Why   Prose
	Then  []string // moves that show it on the board
	Means *Claim   // the choice as a claim, which holds exactly if the choice is right
	Shows *Claim   // what Why or the step's Explain says about the screen, once Then has been played
}

// Answer is a group of moves that answer a [Move] alike.
type Answer struct {
	Moves []string
	Right bool
	Why   Prose
	Shows *Claim // what Why or the step's Explain says about the screen, after each move and any reply to it
}

// Goal is what a [Play] step asks for. Without Win or Score, any ending will do.
type Goal struct {
	Against string // the strategy in the other seat of a duel
	Win     bool
	Score   int64 // the least that will do
	Fresh   bool  // each try gets a new deal, since the last one has been seen
	Missed  Prose // for a game that ends short of it
}

// Challenge reports whether the goal can be missed.
func (g Goal) Challenge() bool { return g.Win || g.Score > 0 }

// Question reports whether the step has right and wrong answers, and so can be put to a class.
func (s *Step) Question() bool { return s.Kind == Pick || s.Kind == Move }

// Seat is the learner's seat.
func (s *Step) Seat() int {
	if s.Board.Waiting {
		return 1 - s.Board.Position.Turn()
	}
	return max(s.Board.Position.Turn(), 0)
}

// ShowsMaths reports whether the maths is on the screen, given whether the step has been done.
func (s *Step) ShowsMaths(done bool) bool { return s.Maths == Always || s.Maths != "" && done }

// KeepsMaths reports whether the maths stays that of the step's position while an answer moves the board on. So it is
// wherever the learner answers from the numbers.
func (s *Step) KeepsMaths() bool { return s.Maths == Solution || s.Maths == Always && s.Question() }

// Opponent is the strategy that plays the other seat of a duel.
func (s *Step) Opponent() string { return cmp.Or(s.Goal.Against, games.Best) }

// Deal completes a step that was made in code, whose board has its Params.
func (s *Step) Deal(game *games.Game) error {
	s.game = game
	return s.Board.deal(game)
}

// LetCoachExplain gives the coach's words to a [Move] that has no explanation. It thinks.
func (s *Step) LetCoachExplain() error {
	if s.Kind != Move || !s.Explain.IsZero() {
		return nil
	}
	hint, err := s.game.Hint(s.Board.Position.View(s.Seat()), games.Thinking{})
	s.Explain = Paragraph(hint.Answer)
	return err
}

// WholeGame reports whether the step is a game for one from its start, which is the same task on any deal.
func (s *Step) WholeGame() bool { return len(s.game.Seats) == 1 && len(s.Board.Moves) == 0 }

// Start is the position in which a try at the step begins. Tries are counted from 0.
func (s *Step) Start(try uint64) (games.Position, error) {
	if !s.Goal.Fresh {
		return s.Board.Position, nil
	}
	board := s.Board
	board.Seed += try
	err := board.deal(s.game)
	return board.Position, err
}

// Met reports whether a game that is over did what the step asks.
func (s *Step) Met(end games.Position) bool {
	scores := end.Scores()
	return scores[s.Seat()] >= s.Goal.Score && (!s.Goal.Win || play.OutcomeOf(scores).Won(s.Seat()))
}

// Judge says whether a move answers a [Move] step, and why. It asks the coach about a move that the step does not
// list, so every right answer is accepted, and it may think. An error is the reason why the move is illegal.
func (s *Step) Judge(move string) (Answer, error) {
	_, move, err := s.Board.Position.Play(move)
	if err != nil {
		return Answer{}, err
	}
	for _, answer := range s.Answers {
		if slices.Contains(answer.Moves, move) {
			return Answer{Moves: []string{move}, Right: answer.Right, Why: answer.Why}, nil
		}
	}
	assessment, err := s.game.Weigh(s.Board.Position.View(s.Seat()), move, games.Thinking{})
	answer := Answer{Moves: []string{move}, Right: err == nil && !assessment.Mistake}
	if assessment.Mistake {
		if answer.Why = s.Otherwise; answer.Why.IsZero() {
			answer.Why = Paragraph(assessment.Why)
		}
	}
	return answer, err
}

var validID = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

var errBadID = errors.New("an id is made of small letters, digits and hyphens")

func (s *Step) prepare(game *games.Game) error {
	s.game = game
	if err := s.Board.prepare(game); err != nil {
		return err
	}
	switch {
	case !validID.MatchString(s.ID):
		return errBadID
	case !slices.Contains([]Kind{Read, Pick, Fill, Move, Play}, s.Kind):
		return fmt.Errorf("its kind must be read, pick, fill, move or play, not %q", s.Kind)
	case !slices.Contains([]When{"", Always, Answered, Solution}, s.Maths):
		return fmt.Errorf("maths must be always, answered or solution, not %q", s.Maths)
	case s.Kind != Pick && s.Choices != nil, s.Kind != Move && (s.Answers != nil || s.OtherwiseShows != nil),
		s.Kind != Play && !reflect.ValueOf(s.Goal).IsZero():
		return errors.New("only a pick has choices, only a move has answers and an otherwise_shows, and only a play has a goal")
	case s.Kind != Fill && s.Table.Values != nil:
		return errors.New("only a fill has a table")
	case s.Board.Waiting && (s.Kind == Move || s.Kind == Play || len(game.Seats) != 2 || s.Board.Position.Over()):
		return errors.New("the learner can be waiting only in a read or a pick, in a duel that goes on")
	case s.Level != 0 && (s.Level < 0 || s.Level > games.PuzzleLevels || !game.HasPuzzles() || !s.Question()):
		return fmt.Errorf("only a question in a game with puzzles has a level, from 1 to %d", games.PuzzleLevels)
	case s.Kind == Read:
		return nil
	case s.Kind == Fill:
		return s.Table.prepare()
	case s.Kind == Pick:
		return s.prepareChoices()
	case s.Board.Position.Over():
		return errors.New("its game is over, so there is no move to make")
	case s.Kind == Move:
		return s.prepareAnswers()
	case len(game.Seats) == 1 && s.Goal.Against != "":
		return errors.New("only a duel is played against a strategy")
	}
	return checkOpponent(game, s.Goal.Against)
}

func (s *Step) prepareChoices() error {
	if len(s.Choices) < 2 || !slices.ContainsFunc(s.Choices, func(c Choice) bool { return c.Right }) {
		return errors.New("it needs at least two choices, and a right one among them")
	}
	for i, choice := range s.Choices {
		if _, err := After(s.Board.Position, choice.Then); err != nil {
			return fmt.Errorf("choice %d: %w", i+1, err)
		}
	}
	return nil
}

// prepareAnswers also puts each move in its stored form, in which Judge compares it.
func (s *Step) prepareAnswers() error {
	if !slices.ContainsFunc(s.Answers, func(a Answer) bool { return a.Right }) {
		return errors.New("it needs a right answer")
	}
	for _, answer := range s.Answers {
		if len(answer.Moves) == 0 {
			return errors.New("each answer needs moves")
		}
		for i, move := range answer.Moves {
			var err error
			if _, answer.Moves[i], err = s.Board.Position.Play(move); err != nil {
				return fmt.Errorf("answer %q: %w", move, err)
			}
		}
	}
	return nil
}

// checkOpponent lets only a game for one go without a strategy.
func checkOpponent(game *games.Game, name string) error {
	if name == "" && len(game.Seats) > 1 {
		return errors.New("a duel needs a strategy to play against")
	}
	if name == "" {
		return nil
	}
	_, err := game.Player(name)
	return err
}
