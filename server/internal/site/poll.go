package site

import (
	"encoding/json"
	"net/http"
)

// pollJSON stands in for a socket where a proxy lets none through. web/connection.js sends one each second.
type pollJSON[K any] struct {
	Message json.RawMessage `json:"message"` // what the page would have said on the socket, if anything
	Known   K               `json:"known"`   // from the last answer, so that only what is new is sent
}

// servePoll answers the page's message, if there is one, and then has push say what the page lacks. Push brings
// known up to date, and returns nil if there is no news.
func servePoll[K any](w http.ResponseWriter, r *http.Request, answer func([]byte) any, push func(known *K) (any, error)) error {
	var poll pollJSON[K]
	r.Body = http.MaxBytesReader(w, r.Body, maxPoll)
	if err := readJSON(r, &poll); err != nil {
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
	return writeJSON(w, http.StatusOK, map[string]any{"messages": messages, "known": poll.Known})
}

// maxPoll holds a message, and what a teacher's page knows of the largest class.
const maxPoll = maxMessage + 32<<10
