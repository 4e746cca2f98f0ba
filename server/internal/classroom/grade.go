package classroom

import (
	"strings"

	"tiltyard/games/text"
)

// Grade is how an activity went for one student, or for a strategy in a student's place.
type Grade struct {
	Finish   Finish  `json:"outcome"`
	Score    float64 `json:"score"` // in the game's own units; for a bot, its mean
	Points   int     `json:"points"`
	Unranked Reason  `json:"unranked,omitempty"` // why it has no place in the standings, if it has none
	Hinted   bool    `json:"hinted,omitempty"`
	Missed   int     `json:"missed,omitempty"` // turns in lockstep
	Turns    int     `json:"turns,omitempty"`  // after which it was stopped, and scored as it stood
	Match    string  `json:"match,omitempty"`
}

// Finish is how a student's work ended.
type Finish string

// The ways to finish.
const (
	Won        Finish = "won"
	Lost       Finish = "lost"
	Drew       Finish = "drew"
	Scored     Finish = "scored"
	Right      Finish = "right"
	Wrong      Finish = "wrong"
	Unfinished Finish = "unfinished"
	NoAnswer   Finish = "no answer"
)

// Text is the label.
func (f Finish) Text() text.Message {
	return messages.Get("finish." + strings.ReplaceAll(string(f), " ", "-"))
}

// Reason is why a round gives a student no points. The zero value is none, and says nothing.
type Reason string

// The reasons. Only the first four are ever in a [Grade].
const (
	JoinedLate  Reason = "joined late"
	StoodIn     Reason = "a strategy stood in"
	MissedMost  Reason = "missed most turns"
	TookBack    Reason = "took moves back"
	InPractice  Reason = "practice"
	InRehearsal Reason = "rehearsal"
)

// Text is the label.
func (r Reason) Text() text.Message {
	if r == "" {
		return text.Message{}
	}
	return messages.Get("unranked." + strings.ReplaceAll(string(r), " ", "-"))
}

// Explanation is a sentence for the student.
func (r Reason) Explanation() text.Message {
	if r == "" {
		return text.Message{}
	}
	return messages.Get("no-points." + strings.ReplaceAll(string(r), " ", "-"))
}
