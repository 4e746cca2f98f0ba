package remote

import (
	"context"
	"errors"
)

// ErrAwaited ends a series on an [Exchange] at the turn that the next request is to answer.
var ErrAwaited = errors.New("the bot's next move is awaited")

// Exchange is a [Line] that lasts for one request. The series must go on from where the last request left it.
type Exchange struct {
	Answer []byte // to the turn that the last request ended with; nil if there was none
	Sent   []any  // what the bot has not been told yet
}

// Send keeps a message for the response. What comes before the answer is taken has been told already.
func (e *Exchange) Send(message any) error {
	if e.Answer == nil {
		e.Sent = append(e.Sent, message)
	}
	return nil
}

// Receive gives the answer, once.
func (e *Exchange) Receive(context.Context) (answer []byte, _ error) {
	if answer, e.Answer = e.Answer, nil; answer == nil {
		return nil, ErrAwaited
	}
	return answer, nil
}

// Wait tells a bot that it has no game yet. That ends an [Exchange], whose bot asks again a little later. An answer that
// it has brought is dropped, since its game is over.
func Wait(line Line) error {
	waiting := map[string]any{"waiting": true}
	if e, ok := line.(*Exchange); ok {
		e.Sent = append(e.Sent, waiting)
		return ErrAwaited
	}
	return line.Send(waiting)
}
