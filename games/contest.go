package games

// Contest is the judge's side of a game's contest: its protocol and its files.
type Contest[S, V, M any] struct{}

// contestRules is the contest's part of rules.
type contestRules any
