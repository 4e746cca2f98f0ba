package remote

import (
	"fmt"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/games/text"
	"tiltyard/server/internal/refusal"
)

// ForProgram makes a line speak to a contest program, which reads its game's protocol where a page's bot reads views.
// The other end needs no rules: it passes each input to the program, and sends its answer back.
func ForProgram(line Line) Line { return &programLine{Line: line} }

// MaxAnswer is the most bytes in the answer to a turn.
const MaxAnswer = 8 << 10

// ProgramStart opens a game on a program's line.
type ProgramStart struct {
	Game        string `json:"game"`
	TimeLimitMS int64  `json:"time_limit_ms"` // the contest's, for one game
	// Deal tells a game for one from every other, so that a program which has begun it can go on after a lost
	// connection. It is a hash away from the deal. A duel has none, since a new program can take one up anywhere.
	Deal string `json:"deal,omitempty"`
}

// ProgramTurn is one of a program's turns.
type ProgramTurn struct {
	Ply   int    `json:"ply"`
	Input string `json:"input"` // what the program is to read first
	// Move is set where the program has no say: the turn was played before the game was cut short, or the contest
	// ignores its answer.
	Move string `json:"move,omitempty"`
}

// programLine follows each game move by move, since a protocol has something to say after any of them.
type programLine struct {
	Line
	start    startJSON
	protocol games.Protocol[games.View]
	game     *play.State // as it is played; nil until the program's first turn
	followed play.State  // as far as the program has been told, with what is in untold
	untold   string
}

func (l *programLine) Send(message any) error {
	parts, _ := message.(map[string]any)
	if start, ok := parts["start"].(startJSON); ok {
		return l.begin(start)
	}
	if turn, ok := parts["turn"].(turnJSON); ok {
		return l.ask(turn.game)
	}
	if parts["earlier"] != nil { // ask makes its own
		return nil
	}
	if parts["result"] != nil && l.game != nil {
		if err := l.end(); err != nil {
			return err
		}
	}
	return l.Line.Send(message)
}

func (l *programLine) begin(start startJSON) error {
	if !start.game.CanJudge() {
		return refusal.New(refusal.Invalid, messages.Get("no-protocol"))
	}
	*l = programLine{Line: l.Line, start: start, protocol: start.game.Protocol(), followed: play.State{Position: start.position}}
	opening := ProgramStart{Game: start.game.ID, TimeLimitMS: l.protocol.GameTimeLimit().Milliseconds()}
	if len(start.game.Seats) == 1 {
		opening.Deal = fmt.Sprintf("%08x", start.Dice)
	}
	return l.Line.Send(map[string]any{"start": opening})
}

func (l *programLine) ask(game *play.State) error {
	if l.game == nil {
		if err := l.open(game); err != nil {
			return err
		}
	}
	l.game = game
	for l.followed.Ply < game.Ply {
		if err := l.follow(); err != nil {
			return err
		}
	}
	return l.tell("turn", l.protocol.Optional(game.View()))
}

// open leads up to the first turn that the program is asked for. A duel's protocol can open at any position. That of
// a game for one cannot, so if it was cut short, the program is taken through its earlier turns.
func (l *programLine) open(game *play.State) (err error) {
	if l.game = game; len(l.start.game.Seats) > 1 {
		l.followed = play.State{Position: game.Position, Ply: game.Ply}
	}
	if l.untold, err = l.protocol.Open(l.followed.View()); err != nil {
		return refusal.New(refusal.Invalid, messages.Get("no-protocol-for-params", "cause", text.Of(err)))
	}
	if l.protocol.Cases > 0 {
		l.untold = "1\n" + l.untold
	}
	for l.followed.Ply < game.Ply && err == nil {
		if err = l.tell("earlier", game.Moves[l.followed.Ply].Move); err == nil {
			err = l.follow()
		}
	}
	return err
}

// end tells the program what is left, such as who has won. A protocol has no word for a game that did not reach its end.
func (l *programLine) end() error {
	defer func() { l.game = nil }()
	if !l.game.Position.Over() {
		return nil
	}
	for l.followed.Ply < l.game.Ply {
		if err := l.follow(); err != nil {
			return err
		}
	}
	return l.tell("end", "")
}

// follow takes in the game's next move.
func (l *programLine) follow() error {
	err := l.followed.Play(l.game.Moves[l.followed.Ply].Move)
	l.untold += l.protocol.Tell(l.followed.Position.View(l.start.seat), l.start.seat)
	return err
}

func (l *programLine) tell(kind, move string) error {
	turn := ProgramTurn{l.followed.Ply, l.untold, move}
	l.untold = ""
	return l.Line.Send(map[string]any{kind: turn})
}
