// Package sheet writes CSV files and workbooks that spreadsheets open as they were meant.
package sheet

import (
	"encoding/csv"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Write starts with the byte-order mark without which Excel does not take a file for UTF-8.
func Write(w io.Writer, rows [][]string) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	file := csv.NewWriter(w)
	file.UseCRLF = true
	return file.WriteAll(rows)
}

// Text keeps what somebody typed from being read as a formula, a number or a date, by an apostrophe before anything
// that does not start with a letter. Where lists are set apart by semicolons, Excel would split a cell at one, so what
// follows it is guarded too.
func Text(typed string) string {
	parts := strings.Split(typed, ";")
	for i, part := range parts {
		if first, _ := utf8.DecodeRuneInString(strings.TrimSpace(part)); part != "" && !unicode.IsLetter(first) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
