package plain

import (
	"regexp"
	"strings"
	"unicode"
)

// escapes matches what steers a terminal: colours and cursor moves, titles and links, and the short sequences.
var escapes = regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]?|\][^\a\x1b\n]*\a?|[ -/]*[0-~])`)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Output is what a program wrote for a terminal, as text that is safe to store and show. Colours and other escape
// sequences go, and a carriage return ends a line. Other control characters, and bytes that are not UTF-8, become "\ufffd".
func Output(written string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, lineEnds.Replace(escapes.ReplaceAllString(written, "")))
}
