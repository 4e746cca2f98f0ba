package trees

import (
	"strconv"
	"strings"
)

// An ordinal is for reading, so it is cut short past this many terms in all, or this many storeys of exponents.
const (
	shownTerms   = 10
	shownStoreys = 4
)

var superscript = strings.NewReplacer(
	"0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")

// Ordinal writes the tree's value in Cantor's normal form, as in "ω^(ω + 1) + ω^ω + ω²·2 + 3". Round brackets only ever
// hold an exponent, and "…" stands for what is too long or too high to read.
func (s Shape) Ordinal() string {
	room := shownTerms
	return s.sum(&room, 0)
}

func (s Shape) sum(room *int, storey int) string {
	if s == stump {
		return "0"
	}
	var terms []string
	for rest := s.branches(); len(rest) > 0; {
		if *room == 0 || storey == shownStoreys {
			terms = append(terms, "…")
			break
		}
		*room--
		times := 1
		for times < len(rest) && rest[times] == rest[0] {
			times++
		}
		switch {
		case rest[0] == stump:
			terms = append(terms, strconv.Itoa(times))
		case times == 1:
			terms = append(terms, rest[0].power(room, storey))
		default:
			terms = append(terms, rest[0].power(room, storey)+"·"+strconv.Itoa(times))
		}
		rest = rest[times:]
	}
	return strings.Join(terms, " + ")
}

// power writes ω to the power of a tree that is not a stump.
func (s Shape) power(room *int, storey int) string {
	switch {
	case s == "(())":
		return "ω"
	case s == "((()))":
		return "ω^ω"
	case !strings.HasPrefix(string(s), "((("): // its greatest branch is a leaf
		return "ω" + superscript.Replace(strconv.Itoa(s.Nodes()-1))
	}
	return "ω^(" + s.sum(room, storey+1) + ")"
}
