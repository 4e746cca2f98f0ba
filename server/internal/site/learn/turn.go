package learn

import (
	"net/http"

	"tiltyard/games"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
)

// learnPlies bounds the moves that a request may have played through.
const learnPlies = 400

// learnTurn is what the page of a step asks. With no move, choice or hint, it asks only for the board.
type learnTurn struct {
	Try    uint32   `json:"try"`
	Moves  []string `json:"moves"` // both seats', since the step's position
	Move   *string  `json:"move"`
	Choice *int     `json:"choice"`
	Hint   bool     `json:"hint"`
}

// learnReply is what then happens.
type learnReply struct {
	Refusal string       `json:"refusal,omitempty"` // why a move is illegal
	Frames  []frame.JSON `json:"frames,omitempty"`
	Moves   []string     `json:"moves,omitempty"`
	Active  bool         `json:"active"`
	Result  string       `json:"result,omitempty"` // "right", "wrong", or "done" where there is no wrong
	Words   lesson.HTML  `json:"words,omitempty"`
	Slip    *int         `json:"slip,omitempty"` // how many of the moves came before the first mistake
	Hints   []string     `json:"hints,omitempty"`
}

func (l *server) turn(w http.ResponseWriter, r *http.Request) error {
	var turn learnTurn
	if err := request.ReadJSON(r, &turn); err != nil {
		return err
	}
	d, err := l.deskOf(r)
	if err != nil {
		return err
	}
	reply, err := d.answer(turn)
	if err != nil {
		return err
	}
	return request.WriteJSON(w, http.StatusOK, reply)
}

func (d *learnDesk) answer(turn learnTurn) (*learnReply, error) {
	kind := d.step.Kind
	switch {
	case len(turn.Moves) > learnPlies:
		return nil, refusal.Newf(refusal.TooLarge, "a game in a lesson may have at most %d moves", learnPlies)
	case kind == lesson.Pick && turn.Choice != nil:
		return d.pick(*turn.Choice)
	case kind == lesson.Pick && turn.Move == nil && !turn.Hint:
		reply := &learnReply{}
		return reply, d.show(reply, d.step.Board.Position, false)
	case kind != lesson.Move && kind != lesson.Play, kind == lesson.Move && len(turn.Moves) > 0, turn.Hint && !d.hinted():
		return nil, refusal.Newf(refusal.Invalid, "this step does not take that")
	}
	var start, position games.Position
	if d.played = len(turn.Moves) > 0; d.step.Goal.Fresh {
		d.try = uint64(turn.Try)
	}
	err := d.think(func() (err error) {
		if start, err = d.step.Start(d.try); err == nil {
			position, err = lesson.After(start, turn.Moves)
		}
		return refusal.Wrap(refusal.Invalid, err)
	})
	switch {
	case err != nil:
		return nil, err
	case position.Turn() != d.step.Seat():
		return nil, refusal.Newf(refusal.Invalid, "those moves do not lead to a turn of yours")
	case turn.Hint:
		return d.hint(position)
	case turn.Move == nil:
		reply := &learnReply{Moves: turn.Moves, Active: true}
		return reply, d.show(reply, position, true)
	case len(turn.Moves)+len(d.game.Seats) > learnPlies:
		return &learnReply{Refusal: "This game has grown too long for a lesson. Take a move back, or start again."}, nil
	}
	position, move, err := position.Play(*turn.Move)
	if err != nil {
		return &learnReply{Refusal: request.Sentence(err.Error())}, nil
	}
	d.played = true
	reply := &learnReply{Moves: append(turn.Moves, move)}
	if kind == lesson.Move {
		return reply, d.judge(reply, position)
	}
	return reply, d.play(reply, start, position)
}

// show adds a frame to the reply.
func (d *learnDesk) show(reply *learnReply, position games.Position, active bool) error {
	f, err := d.frame(position, active)
	if err != nil {
		return err
	}
	packed, err := frame.Pack(d.request.Context(), f)
	if len(reply.Frames) > 0 {
		packed.Delay = f.Board.Pace.Milliseconds()
	}
	reply.Frames = append(reply.Frames, packed)
	return err
}

// conclude gives the reply its result and the words for it.
func (d *learnDesk) conclude(reply *learnReply, right bool, why lesson.HTML) {
	reply.Result, reply.Words = "wrong", why
	if d.done = right; right {
		reply.Result, reply.Words = "right", why+d.step.Explain
	}
}

func (d *learnDesk) pick(index int) (*learnReply, error) {
	if index < 0 || index >= len(d.step.Choices) {
		return nil, refusal.Newf(refusal.Invalid, "the choices run from 0 to %d", len(d.step.Choices)-1)
	}
	choice, position, reply := d.step.Choices[index], d.step.Board.Position, &learnReply{}
	d.conclude(reply, choice.Right, choice.Why)
	// The first frame undoes what an earlier choice showed.
	err := d.show(reply, position, false)
	d.played = true
	for i := 0; i < len(choice.Then) && err == nil; i++ {
		if position, _, err = position.Play(choice.Then[i]); err == nil {
			err = d.show(reply, position, false)
		}
	}
	return reply, err
}

// judge answers the one move of a question. In a duel a wrong one is punished on the board.
func (d *learnDesk) judge(reply *learnReply, position games.Position) error {
	var answer lesson.Answer
	err := d.think(func() (err error) {
		answer, err = d.step.Judge(reply.Moves[0])
		return err
	})
	if err != nil {
		return err
	}
	d.conclude(reply, answer.Right, answer.Why)
	if answer.Right {
		return d.show(reply, position, false)
	}
	if position, err = d.oppose(reply, position); err != nil {
		return err
	}
	return d.show(reply, position, false)
}

// oppose lets the opponent move for as long as it has the turn, and shows each position that it moved in.
func (d *learnDesk) oppose(reply *learnReply, position games.Position) (games.Position, error) {
	for d.step.Waits(position) {
		if err := d.show(reply, position, false); err != nil {
			return position, err
		}
		var move string
		err := d.think(func() (err error) {
			position, move, err = d.step.Reply(position, len(reply.Moves))
			return err
		})
		if err != nil {
			return position, err
		}
		reply.Moves = append(reply.Moves, move)
	}
	return position, nil
}

// play goes on with a whole game after the learner's move.
func (d *learnDesk) play(reply *learnReply, start, position games.Position) error {
	position, err := d.oppose(reply, position)
	switch {
	case err != nil:
		return err
	case !position.Over():
		reply.Active = true
	case !d.step.Goal.Challenge():
		d.conclude(reply, true, "")
		reply.Result = "done"
	case d.step.Met(position):
		d.conclude(reply, true, "")
	default:
		d.conclude(reply, false, d.step.Goal.Missed)
		if err := d.findSlip(reply, start); err != nil {
			return err
		}
	}
	return d.show(reply, position, reply.Active)
}

func (d *learnDesk) findSlip(reply *learnReply, start games.Position) error {
	if len(d.game.Seats) == 1 {
		return nil
	}
	return d.think(func() error {
		slip, err := d.step.FirstSlip(start, reply.Moves)
		if slip != nil {
			reply.Slip, reply.Words = &slip.Ply, slip.Why+reply.Words
		}
		return err
	})
}

func (d *learnDesk) hint(position games.Position) (*learnReply, error) {
	reply := &learnReply{}
	return reply, d.think(func() error {
		hint, err := d.game.Hint(position.View(d.step.Seat()), games.Thinking{})
		reply.Hints = []string{hint.Nudge.String(), hint.Idea.String(), hint.Answer.String()}
		return err
	})
}
