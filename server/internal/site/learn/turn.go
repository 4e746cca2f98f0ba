package learn

import (
	"net/http"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
)

// maxPlies bounds the moves that a request may have played through.
const maxPlies = 400

// turnRequest is what the page of a step asks. With no move, choice or hint, it asks only for the board.
type turnRequest struct {
	Try    uint32   `json:"try"`
	Moves  []string `json:"moves"` // both seats', since the step's position
	Move   *string  `json:"move"`
	Choice *int     `json:"choice"`
	Blanks []string `json:"blanks"`
	Hint   bool     `json:"hint"`
}

// turnReply is what then happens.
type turnReply struct {
	Refusal string       `json:"refusal,omitempty"` // why a move is illegal
	Frames  []frame.JSON `json:"frames,omitempty"`
	Moves   []string     `json:"moves,omitempty"`
	Active  bool         `json:"active"`
	Result  string       `json:"result,omitempty"` // "right", "wrong", or "done" where there is no wrong
	Words   string       `json:"words,omitempty"`  // HTML
	Slip    *int         `json:"slip,omitempty"`   // how many of the moves came before the first mistake
	Blank   *int         `json:"blank,omitempty"`  // the first one that is wrong
	Hints   []string     `json:"hints,omitempty"`
}

func (s *server) turn(w http.ResponseWriter, r *http.Request) error {
	var turn turnRequest
	if err := request.ReadJSON(r, &turn); err != nil {
		return err
	}
	e, err := s.exerciseOf(r)
	if err != nil {
		return err
	}
	reply, err := e.answer(turn)
	if refusal.Is(err, refusal.Illegal) { // the page shows it, and the game goes on
		reply = &turnReply{Refusal: s.Words(r, err)}
	} else if err != nil {
		return err
	}
	return request.WriteJSON(w, http.StatusOK, reply)
}

func (e *exercise) answer(turn turnRequest) (*turnReply, error) {
	kind := e.step.Kind
	switch {
	case len(turn.Moves) > maxPlies:
		return nil, refusal.New(refusal.TooLarge, messages.Get("too-many-moves", "count", maxPlies))
	case kind == lesson.Pick && turn.Choice != nil:
		return e.pick(*turn.Choice)
	case kind == lesson.Fill && turn.Blanks != nil:
		return e.fill(turn.Blanks)
	case kind == lesson.Pick && turn.Move == nil && !turn.Hint:
		reply := &turnReply{}
		return reply, e.show(reply, e.step.Board.Position, false)
	case kind != lesson.Move && kind != lesson.Play, kind == lesson.Move && len(turn.Moves) > 0, turn.Hint && !e.hinted():
		return nil, refusal.New(refusal.Invalid, messages.Get("not-taken"))
	}
	var start, position games.Position
	if e.played = len(turn.Moves) > 0; e.step.Goal.Fresh {
		e.try = uint64(turn.Try)
	}
	err := e.think(e.ctx, func() (err error) {
		if start, err = e.step.Start(e.try); err == nil {
			position, err = lesson.After(start, turn.Moves)
		}
		return refusal.Wrap(refusal.Invalid, err)
	})
	switch {
	case err != nil:
		return nil, err
	case position.Turn() != e.step.Seat():
		return nil, refusal.New(refusal.Invalid, messages.Get("not-your-turn"))
	case turn.Hint:
		return e.hint(position)
	case turn.Move == nil:
		reply := &turnReply{Moves: turn.Moves, Active: true}
		return reply, e.show(reply, position, true)
	case len(turn.Moves)+len(e.game.Seats) > maxPlies:
		return nil, refusal.New(refusal.Illegal, messages.Get("too-long"))
	}
	state := &play.State{Position: position, Ply: len(turn.Moves)}
	if err := state.Play(*turn.Move); err != nil {
		return nil, refusal.Wrap(refusal.Illegal, err)
	}
	e.played = true
	reply := &turnReply{Moves: append(turn.Moves, state.Moves[0].Move)}
	if kind == lesson.Move {
		return reply, e.judge(reply, state)
	}
	return reply, e.playOn(reply, start, state)
}

// show adds a frame to the reply.
func (e *exercise) show(reply *turnReply, position games.Position, active bool) error {
	f, err := e.frame(position, active)
	if err != nil {
		return err
	}
	packed, err := frame.Pack(e.ctx, f)
	if len(reply.Frames) > 0 {
		packed.Delay = f.Board.Pace.Milliseconds()
	}
	reply.Frames = append(reply.Frames, packed)
	return err
}

// conclude gives the reply its result and the words for it.
func (e *exercise) conclude(reply *turnReply, right bool, why lesson.Prose) {
	reply.Result, reply.Words = "wrong", why.In(e.ctx)
	if e.done = right; right {
		reply.Result, reply.Words = "right", reply.Words+e.step.Explain.In(e.ctx)
	}
}

func (e *exercise) pick(index int) (*turnReply, error) {
	if index < 0 || index >= len(e.step.Choices) {
		return nil, refusal.New(refusal.Invalid, messages.Get("bad-choice", "last", len(e.step.Choices)-1))
	}
	choice, position, reply := e.step.Choices[index], e.step.Board.Position, &turnReply{}
	e.conclude(reply, choice.Right, choice.Why)
	// The first frame undoes what an earlier choice showed.
	err := e.show(reply, position, false)
	e.played = true
	for i := 0; i < len(choice.Then) && err == nil; i++ {
		if position, _, err = position.Play(choice.Then[i]); err == nil {
			err = e.show(reply, position, false)
		}
	}
	return reply, err
}

func (e *exercise) fill(typed []string) (*turnReply, error) {
	reply := &turnReply{}
	if blank, wrong := e.step.Table.FirstWrong(typed); wrong {
		reply.Blank = &blank
		e.conclude(reply, false, e.step.Table.Why[blank])
	} else {
		e.conclude(reply, true, lesson.Prose{})
	}
	return reply, e.show(reply, e.step.Board.Position, false)
}

// judge answers the one move of a question. In a duel a wrong one is punished on the board.
func (e *exercise) judge(reply *turnReply, state *play.State) error {
	var answer lesson.Answer
	err := e.think(e.ctx, func() (err error) {
		answer, err = e.step.Judge(reply.Moves[0])
		return err
	})
	if err != nil {
		return err
	}
	e.conclude(reply, answer.Right, answer.Why)
	if !answer.Right {
		if err := e.oppose(reply, state); err != nil {
			return err
		}
	}
	return e.show(reply, state.Position, false)
}

// oppose lets the opponent move for as long as it has the turn, and shows each position that it moved in.
func (e *exercise) oppose(reply *turnReply, state *play.State) error {
	seats, err := e.step.Seats(e.think)
	if err != nil {
		return err
	}
	before := len(state.Moves)
	err = state.Run(e.ctx, seats, func() error {
		if state.Ended() || state.Position.Turn() == e.step.Seat() {
			return nil
		}
		return e.show(reply, state.Position, false)
	})
	reply.Moves = append(reply.Moves, state.Texts()[before:]...)
	return err
}

// playOn goes on with a whole game after the learner's move.
func (e *exercise) playOn(reply *turnReply, start games.Position, state *play.State) error {
	switch err := e.oppose(reply, state); {
	case err != nil:
		return err
	case !state.Position.Over():
		reply.Active = true
	case !e.step.Goal.Challenge():
		e.conclude(reply, true, lesson.Prose{})
		reply.Result = "done"
	case e.step.Met(state.Position):
		e.conclude(reply, true, lesson.Prose{})
	default:
		e.conclude(reply, false, e.step.Goal.Missed)
		if err := e.findSlip(reply, start); err != nil {
			return err
		}
	}
	return e.show(reply, state.Position, reply.Active)
}

func (e *exercise) findSlip(reply *turnReply, start games.Position) error {
	if len(e.game.Seats) == 1 {
		return nil
	}
	return e.think(e.ctx, func() error {
		slip, err := e.step.FirstSlip(start, reply.Moves)
		if slip != nil {
			reply.Slip, reply.Words = &slip.Ply, slip.Why.In(e.ctx)+reply.Words
		}
		return err
	})
}

func (e *exercise) hint(position games.Position) (*turnReply, error) {
	reply := &turnReply{}
	return reply, e.think(e.ctx, func() error {
		hint, err := e.game.Hint(position.View(e.step.Seat()), games.Thinking{})
		reply.Hints = []string{hint.Nudge.In(e.ctx), hint.Idea.In(e.ctx), hint.Answer.In(e.ctx)}
		return err
	})
}
