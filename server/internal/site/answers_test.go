package site

import (
	"tiltyard/games/play"
	"tiltyard/server/internal/match"
)

// What the features answer, as their clients read it.

type classLinksJSON struct {
	Join      string `json:"join"`
	Teacher   string `json:"teacher"`
	Projector string `json:"projector"`
}

type studentJSON struct {
	ID        int        `json:"id"`
	Name      string     `json:"name"`
	Simulated bool       `json:"simulated,omitempty"`
	Status    string     `json:"status"`
	Match     string     `json:"match,omitempty"`
	Answer    string     `json:"answer,omitempty"`
	Result    *gradeJSON `json:"result,omitempty"`
	Points    int        `json:"points"`
	NoPoints  string     `json:"no_points,omitempty"`
	Missed    bool       `json:"missed,omitempty"`
	Unused    bool       `json:"unused,omitempty"`
	Pass      string     `json:"pass,omitempty"`
}

type gradeJSON struct {
	Outcome  string  `json:"outcome"`
	Score    float64 `json:"score"`
	Points   int     `json:"points"`
	Unranked string  `json:"unranked,omitempty"`
	Hinted   bool    `json:"hinted,omitempty"`
	Missed   int     `json:"missed,omitempty"`
	Turns    int     `json:"turns,omitempty"`
	Match    string  `json:"match,omitempty"`
}

type votesJSON struct {
	Answer string `json:"answer"`
	Count  int    `json:"count"`
	Right  bool   `json:"right,omitempty"`
}

type editorResultJSON struct {
	Seed     match.Seed `json:"seed"`
	Seat     int        `json:"seat"`
	Opponent string     `json:"opponent,omitempty"`
	Setting  string     `json:"setting,omitempty"` // the seat and the opponent in words
	Word     string     `json:"word"`              // "won", or the score, or the fault
	Won      bool       `json:"won"`
	Fault    play.Fault `json:"fault,omitempty"`
	Reason   string     `json:"reason,omitempty"`
}

type learnReply struct {
	Refusal string       `json:"refusal,omitempty"` // why a move is illegal
	Frames  []learnFrame `json:"frames,omitempty"`
	Moves   []string     `json:"moves,omitempty"`
	Active  bool         `json:"active"`
	Result  string       `json:"result,omitempty"` // "right", "wrong", or "done" where there is no wrong
	Words   string       `json:"words,omitempty"`
	Slip    *int         `json:"slip,omitempty"` // how many of the moves came before the first mistake
	Hints   []string     `json:"hints,omitempty"`
}

type learnFrame struct {
	HTML  string `json:"html"`
	Say   string `json:"say"`
	Delay int64  `json:"delay"` // in milliseconds, after the frame before
}
