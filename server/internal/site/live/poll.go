package live

import (
	"encoding/json"
	"net/http"

	"tiltyard/server/internal/site/request"
)

// pollJSON stands in for a socket where a proxy lets none through. web/layout/connection.js sends one each second.
type pollJSON[K any] struct {
	Message json.RawMessage `json:"message"` // what the page would have said on the socket, if anything
	Known   K               `json:"known"`   // from the last answer, so that only what is new is sent
}

// Poll answers the page's message, if there is one, and then has push say what the page lacks. Push brings
// known up to date, and returns nil if there is no news.
func Poll[K any](w http.ResponseWriter, r *http.Request, answer func([]byte) any, push func(known *K) (any, error)) error {
	var poll pollJSON[K]
	r.Body = http.MaxBytesReader(w, r.Body, MaxPoll)
	if err := request.ReadJSON(r, &poll); err != nil {
		return err
	}
	messages := []any{}
	if len(poll.Message) > 0 {
		messages = append(messages, answer(poll.Message))
	}
	news, err := push(&poll.Known)
	if err != nil {
		return err
	}
	if news != nil {
		messages = append(messages, news)
	}
	return request.WriteJSON(w, http.StatusOK, map[string]any{"messages": messages, "known": poll.Known})
}

// MaxPoll holds a message, and what a teacher's page knows of the largest class.
const MaxPoll = MaxMessage + 32<<10
