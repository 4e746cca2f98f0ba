package store

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// notText reports whether PostgreSQL would refuse a string. SQLite would take it, but the product is the same on both.
func notText(s string) bool { return !utf8.ValidString(s) || strings.Contains(s, "\x00") }

// matchesNothing reports whether a query's argument is one that no row can hold, such as a mangled id from a URL.
func matchesNothing(arg any) bool {
	s, ok := arg.(string)
	return ok && notText(s)
}

// notText looks at the fields that hold what somebody sent, as they sent it.
func (c Change) notText() bool {
	return c.Before == nil && (notText(c.After.Deal.Input) || slices.ContainsFunc(c.After.Moves, func(m Move) bool {
		return notText(m.Text) || notText(m.Strategy) || notText(m.Help) || notText(m.Reasons)
	}))
}
