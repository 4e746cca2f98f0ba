// Package plain reads numbers and moves as people type or paste them: with a Japanese keyboard, or from a web page.
//
// It is not for names and other free text, which stay as they were typed.
package plain

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Rune gives the ASCII character that r stands for, or else r. It folds width only, since Unicode's wider folding
// would read 10² as 102.
func Rune(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	switch narrow := width.LookupRune(r).Narrow(); {
	case unicode.IsSpace(r):
		return ' '
	case r == '、' || r == '､': // the comma key of a Japanese keyboard
		return ','
	case r == 'ー' || r == '−' || r == '–': // its minus key, and the minus and the dash that pages show
		return '-'
	case 0 < narrow && narrow < utf8.RuneSelf:
		return narrow
	}
	return r
}

// Text applies [Rune] to each character, and trims the spaces at both ends.
func Text(text string) string { return strings.TrimSpace(strings.Map(Rune, text)) }

var (
	grouped = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(,\d{3})+$`)
	spaced  = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}( \d{3})+$`)
)

// Grouped reports whether plain text has the form of one number with commas between its thousands, as in 2,000.
func Grouped(text string) bool { return strings.Contains(text, ",") && grouped.MatchString(text) }

// Number prepares the text of one number for strconv. It is [Text] without the commas or the spaces between thousands.
// Any other stays, so that 1,5 is refused and not read as 15.
func Number(text string) string {
	if text = Text(text); Grouped(text) {
		return strings.ReplaceAll(text, ",", "")
	}
	if strings.Contains(text, " ") && spaced.MatchString(text) {
		return strings.ReplaceAll(text, " ", "")
	}
	return text
}

// Short is as much of what somebody typed as an error repeats.
func Short(typed string) string { return fmt.Sprintf("%.40s", typed) }

// Quote is [Short] in quotation marks, with whatever cannot be seen escaped.
func Quote(typed string) string { return strconv.Quote(Short(typed)) }
