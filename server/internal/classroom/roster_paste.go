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

const (
	// maxPaste is the most bytes that are read as a list. It allows each student a wide row of other data.
	maxPaste = 200 << 10
	// headRows is how far down a list its heading is looked for. A title or two may stand above it.
	headRows = 5
)

// nameHeadings are what a column of names is called, in English, Slovak, Czech, German, French, Spanish and Japanese,
// without spaces or accents. A heading may join two words, as in "Meno a priezvisko žiaka".
var nameHeadings = regexp.MustCompile(`^(students?|pupils?|ziak|ziaci|schuler|eleves?|alumnos?|` +
	`((student|pupil)'?s?|生徒|児童|学生)?` + nameWord + `((and|a|und|et|y)?` + nameWord + `)?(ziaka|zaka)?)$`)

const nameWord = `((full|first|last|given|family|sur|fore|vor|nach|familien)?names?|(krstne|cele)?j?meno|priezvisko|prijmeni|` +
	`(pre)?nom|nombre|apellidos?|氏名|名前|姓|名)`

// numbering is what a numbered or bulleted list puts before a name.
var numbering = regexp.MustCompile(`^\s*(\(?\p{Nd}+\s*[.):．）、-]*|[-–•*・])\s*`)

// ReadNames finds the students' names in a list that was copied from a spreadsheet, a CSV file or a document. It is a
// guess, for a teacher to check. Of two students with one name, the second gets a number.
func ReadNames(pasted string) ([]string, error) {
	if len(pasted) > maxPaste {
		return nil, refusal.New(refusal.TooLarge, messages.Get("roster.too-long", "count", MaxStudents))
	}
	rows := rowsOf(pasted)
	columns, below := headedColumns(rows)
	if columns == nil {
		columns = likelyColumns(rows[below:])
	}
	var names []string
	seen := map[string]int{}
	for _, row := range rows[below:] {
		var parts []string
		for _, column := range columns {
			parts = append(parts, cell(row, column))
		}
		name := joinName(parts)
		if !strings.ContainsFunc(name, unicode.IsLetter) || isHeading(name) && below > 0 { // a heading comes again on each page
			continue
		}
		if seen[nameKey(name)]++; seen[nameKey(name)] > 1 {
			name = fmt.Sprintf("%s (%d)", name, seen[nameKey(name)])
		}
		if names = append(names, name); len(names) > MaxStudents {
			return nil, refusal.New(refusal.TooLarge, messages.Get("roster.too-long", "count", MaxStudents))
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

// rowsOf splits a list into cells without their numbering, and leaves out the empty rows.
func rowsOf(pasted string) (rows [][]string) {
	pasted = strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(strings.ToValidUTF8(pasted, "\ufffd"))
	reader := csv.NewReader(strings.NewReader(pasted))
	reader.FieldsPerRecord, reader.LazyQuotes = -1, true
	reader.Comma = separatorOf(pasted)
	records, _ := reader.ReadAll() // with these settings any text is CSV
	for _, row := range records {
		for i, text := range row {
			row[i] = tidyName(text)
			if rest := numbering.ReplaceAllString(row[i], ""); !isCode(rest) {
				row[i] = rest
			}
		}
		if strings.Join(row, "") != "" {
			rows = append(rows, row)
		}
	}
	if len(rows) == 1 { // all the names may be on one line. With other data among them, it is one student's row
		names := nonEmpty(rows[0])
		if len(names) > 2 && !slices.ContainsFunc(names, func(text string) bool { return isHeading(text) || isCode(text) || strings.Contains(text, "@") }) {
			return slices.Collect(slices.Chunk(names, 1))
		}
	}
	return rows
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

// isCode is for what follows the digits of a cell such as "7B" or "2012-03-04", which are not a numbering.
func isCode(rest string) bool {
	letters := []rune(rest)
	return len(letters) > 0 && (!unicode.IsLetter(letters[0]) || len(letters) == 1 && !unicode.Is(unicode.Han, letters[0]))
}

func cell(row []string, column int) string {
	if column < len(row) {
		return row[column]
	}
	return ""
}

func isHeading(text string) bool {
	bare := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || r == '\'' {
			return r
		}
		return -1
	}, nameKey(text))
	return nameHeadings.MatchString(bare)
}

// headedColumns finds the columns whose headings say that they hold names, and the first row below those. A heading
// without a separator names no column, since the lines below it may still have several, as "Li, Bo" has.
func headedColumns(rows [][]string) (columns []int, below int) {
	for i, row := range rows[:min(len(rows), headRows)] {
		columns = headingsIn(row)
		isTitle := len(nonEmpty(row)) == 1 && i+1 < min(len(rows), headRows) && headingsIn(rows[i+1]) != nil
		switch {
		case columns == nil || isTitle:
		case len(row) == 1:
			return nil, i + 1
		default:
			return columns, i + 1
		}
	}
	return nil, 0
}

// headingsIn takes "First" or "Last" for a heading only beside another, since either may be a family name.
func headingsIn(row []string) (columns []int) {
	for column, text := range row {
		if isHeading(text) && !strings.ContainsFunc(text, unicode.IsDigit) || strings.EqualFold(text, "first") || strings.EqualFold(text, "last") {
			columns = append(columns, column)
		}
	}
	if len(columns) == 1 && !isHeading(row[columns[0]]) {
		return nil
	}
	return columns
}

// likelyColumns picks the first two columns that look like names. That passes over numbers, dates and addresses, and
// over a form or a gender, which many rows share.
func likelyColumns(rows [][]string) (columns []int) {
	widest := 0
	for _, row := range rows {
		widest = max(widest, len(row))
	}
	if widest == 1 {
		return []int{0}
	}
	const mostColumns = 50
	for column := 0; column < min(widest, mostColumns) && len(columns) < 2; column++ {
		filled, like, different := 0, 0, map[string]bool{}
		for _, row := range rows {
			if text := cell(row, column); text != "" {
				if filled++; looksLikeName(text) {
					like, different[text] = like+1, true
				}
			}
		}
		if 2*like > filled && (3*len(different) > like || columns == nil && len(different) > 2) {
			columns = append(columns, column)
		}
	}
	return columns
}

func looksLikeName(text string) bool {
	text = width.Fold.String(text)
	return strings.ContainsFunc(text, unicode.IsLetter) && !isCode(text) && text != "男" && text != "女" &&
		!strings.ContainsFunc(text, func(r rune) bool { return unicode.IsDigit(r) || r == '@' })
}
