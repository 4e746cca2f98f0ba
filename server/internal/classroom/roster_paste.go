package classroom

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"tiltyard/server/internal/refusal"
)

// maxPaste is the most bytes that are read as a list. It allows each student a wide row of other data.
const maxPaste = 200 << 10

// numbering is what a numbered or bulleted list puts before a name.
var numbering = regexp.MustCompile(`^\s*(?:\(?(\p{Nd}+)\s*[.):．）番-]*|[-–•*・])\s*`)

// listRow is one line of a pasted list.
type listRow struct {
	cells  []string // without their numbering
	number string   // that its first cell began with, or ""
}

func (r listRow) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

// nameIn joins the cells of some columns.
func (r listRow) nameIn(columns []int) string {
	var parts []string
	for _, column := range columns {
		parts = append(parts, r.cell(column))
	}
	return joinName(parts)
}

// ReadNames finds the students' names in a list that was copied from a spreadsheet, a CSV file or a document. It is a
// guess, for a teacher to check. Of two students with one name, the second gets a number.
func ReadNames(pasted string) ([]string, error) {
	if len(pasted) > maxPaste {
		return nil, refusal.New(refusal.TooLarge, messages.Get("roster.too-long", "count", MaxStudents))
	}
	heading, body, blocks := layoutOf(rowsOf(pasted))
	var names []string
	seen := map[string]int{}
	for _, columns := range blocks {
		for _, row := range body {
			name := row.nameIn(columns)
			if !strings.ContainsFunc(name, unicode.IsLetter) || slices.Equal(row.cells, heading.cells) { // a heading comes again on each page
				continue
			}
			if seen[nameKey(name)]++; seen[nameKey(name)] > 1 {
				name = fmt.Sprintf("%s (%d)", name, seen[nameKey(name)])
			}
			if names = append(names, name); len(names) > MaxStudents {
				return nil, refusal.New(refusal.TooLarge, messages.Get("roster.too-long", "count", MaxStudents))
			}
		}
	}
	if names == nil {
		return nil, refusal.New(refusal.Invalid, messages.Get("roster.no-names"))
	}
	return names, nil
}

// joinName joins a name's cells, unless one of three or more is the whole name.
func joinName(parts []string) string {
	for _, whole := range parts {
		if len(parts) > 2 && !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(whole, part) }) {
			return whole
		}
	}
	return tidyName(strings.Join(parts, " "))
}

// rowsOf splits a list into cells, and leaves out the empty rows.
func rowsOf(pasted string) (rows []listRow) {
	pasted = strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n", "、", ",", "，", ",").Replace(strings.ToValidUTF8(pasted, "\ufffd"))
	reader := csv.NewReader(strings.NewReader(pasted))
	reader.FieldsPerRecord, reader.LazyQuotes = -1, true
	reader.Comma = separatorOf(pasted)
	records, _ := reader.ReadAll() // with these settings any text is CSV
	for _, record := range records {
		if row := rowOf(record); strings.Join(row.cells, "") != "" {
			rows = append(rows, row)
		}
	}
	if len(rows) != 1 {
		return rows
	}
	// All the names may be on one line. With other data among them, it is one student's row.
	names := nonEmpty(rows[0].cells)
	isOther := func(text string) bool {
		return isCode(text) || strings.Contains(text, "@") || slices.Contains(genders, text)
	}
	if len(names) <= 2 || nameHeadingsIn(rows[0], nil) != nil || slices.ContainsFunc(names, isOther) {
		return rows
	}
	rows = nil
	for name := range slices.Chunk(names, 1) {
		rows = append(rows, listRow{cells: name})
	}
	return rows
}

func rowOf(record []string) listRow {
	row, first := listRow{cells: record}, true
	for i, text := range record {
		text = tidyName(text)
		if record[i] = text; text == "" {
			continue
		}
		if found := numbering.FindStringSubmatch(text); found != nil && !isCode(text[len(found[0]):]) {
			if record[i] = text[len(found[0]):]; first {
				row.number = width.Fold.String(found[1])
			}
		}
		first = false
	}
	return row
}

func nonEmpty(row []string) []string {
	return slices.DeleteFunc(slices.Clone(row), func(text string) bool { return text == "" })
}

// separatorOf is a tab or a semicolon if half the lines have one, and otherwise a comma.
func separatorOf(pasted string) rune {
	lines := slices.DeleteFunc(strings.Split(pasted, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	for _, separator := range "\t;" {
		with := 0
		for _, line := range lines {
			if strings.ContainsRune(line, separator) {
				with++
			}
		}
		if 2*with >= len(lines) {
			return separator
		}
	}
	return ','
}

var japaneseForm = regexp.MustCompile(`^(年生?|組)($|[ \p{Nd}]|.組)|^年度`)

// isCode is for what follows the digits of a cell such as "7B", "2012-03-04" or "1年2組", which are not a numbering.
func isCode(rest string) bool {
	letters := []rune(rest)
	return len(letters) > 0 && (!unicode.IsLetter(letters[0]) || len(letters) == 1 && !unicode.Is(unicode.Han, letters[0]) || japaneseForm.MatchString(rest))
}
