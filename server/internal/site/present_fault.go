package site

import "tiltyard/server/internal/match"

// faultWords tells how a program's game was cut short: in a table's cell, and as a headline that takes its name.
var faultWords = map[string]struct{ cell, headline string }{
	"":                {"did not finish", "%s did not finish"},
	match.IllegalMove: {"illegal", "%s made an illegal move"},
	match.Crashed:     {"crashed", "%s crashed"},
	match.TimeLimit:   {"too slow", "%s ran out of time"},
}
