package classroom

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// This file finds where the students begin in a pasted list, and which columns have their names.

// headRows is how far down a list its heading is looked for. The school, the year and the teacher may stand above it.
const headRows = 10

// The words of headings, in English, Slovak, Czech, German, French, Spanish and Japanese, as [headingKey] writes them.
const (
	familyWord = `((last|family|sur|nach|familien)names?|priezvisko|prijmeni|apellidos?|姓|氏|名字|苗字)`
	nameWord   = `(` + familyWord + `|(full|first|given|fore|vor)?names?|(krstne|cele)?j?men[oa]|(pre)?nom|nombre|氏名|お?名前|なまえ|しめい|名)`
	pupilWord  = `((student|pupil|learner)'?s?|child|children|participants?|ziak(ziac)?(ka)?|ziaci|student(ka|i)|dieta|schuler|eleves?|alumnos?|` +
		`生徒|児童|児童生徒|学生|部員)`
)

var (
	// nameHeading may join two words, as "Meno a priezvisko žiaka" does.
	nameHeading = regexp.MustCompile(`^(` + pupilWord + `|(` + pupilWord + `の?|漢字)?` + nameWord + `((and|a|und|et|y)?` + nameWord + `)?` +
		`(漢字|(ziaka|ziakov|zaka|studenta|dietata)(ziacky)?|of(the)?` + pupilWord + `)?)$`)
	familyHeading = regexp.MustCompile(`^` + familyWord + `$`)
	// alsoAName is a heading that is somebody's family name too.
	alsoAName = regexp.MustCompile(`^(ziak|schuler|child|first|last)$`)
	// otherHeading is over a column that has no student's name.
	otherHeading = regexp.MustCompile(`^(number|class|form|grade|gender|sex|e?mail|address|town|city|notes?|dateofbirth|(parent|guardian|teacher).*|` +
		`porc|(poradove|rodne)?cislo|trieda|rocnik|pohlavie|bydlisko|adresa|obec|mesto|poznamk[ay]|(datum|miesto)narodenia|zakonnyzastupca|` +
		`.*番号|学年|組|学級|クラス|性別|生年月日|住所|備考|保護者.*|.*(ふりかな|フリカナ|よみかな|読み|カナ))$`)
	// listTitle is a line that names the list or the class.
	listTitle = regexp.MustCompile(`(?i)^(zoznam|menný zoznam|trieda|triedn[ya]|školský rok|class|list of|roster)([ :]|$)|名簿|一覧|年度|年.{1,3}組|^担任`)
	// reading is a Japanese name in kana, long enough to be a whole one.
	reading = regexp.MustCompile(`^([\p{Hiragana}\p{Katakana}ーｰﾞﾟ]+ [\p{Hiragana}\p{Katakana}ーｰﾞﾟ]+|[\p{Hiragana}\p{Katakana}ーｰﾞﾟ]{5,})$`)
)

// headingKey is a cell without its case, spaces, accents and punctuation. One with digits is no heading, and has none.
func headingKey(text string) string {
	if strings.ContainsFunc(text, unicode.IsDigit) {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || r == '\'' {
			return r
		}
		return -1
	}, nameKey(text))
}

func isHeading(text string) bool { return nameHeading.MatchString(headingKey(text)) }

func isOtherHeading(text string) bool { return otherHeading.MatchString(headingKey(text)) }

// layoutOf divides a list into its heading, which may be empty, and the rows below that. Each block is the columns of one name.
// A list has several blocks if it was printed in halves, side by side.
func layoutOf(rows []listRow) (heading listRow, body []listRow, blocks [][]int) {
	top := rows[:min(len(rows), headRows)]
	for i, row := range top {
		columns, below := nameHeadingsIn(row, rows[i+1:]), rows[i+1:]
		switch {
		case columns == nil:
		case len(nonEmpty(row.cells)) == 1 && len(below) > 0 && nameHeadingsIn(below[0], below[1:]) != nil: // it is a title
		case len(row.cells) == 1: // the lines below may still have several cells, as "Li, Bo" has
			return row, below, [][]int{likelyColumns(listRow{}, below)}
		default:
			return row, below, blocksOf(row, withGivenNames(row, below, columns))
		}
	}
	body = rows
	for i, row := range top {
		if row.number != "" {
			break
		}
		if row.heads(rows[i+1:]) {
			heading, body = row, rows[i+1:]
		}
	}
	return heading, body, [][]int{likelyColumns(heading, body)}
}

// nameHeadingsIn finds the columns whose headings say that they hold names.
func nameHeadingsIn(row listRow, below []listRow) (columns []int) {
	for column, text := range row.cells {
		if isHeading(text) || alsoAName.MatchString(headingKey(text)) {
			columns = append(columns, column)
		}
	}
	if len(columns) != 1 || !alsoAName.MatchString(headingKey(row.cell(columns[0]))) {
		return columns
	}
	// "Žiak" is a heading over whole names, or beside another heading. Among other family names it is one of them.
	overWholeNames := mostly(below, columns[0], hasSpace) || len(row.cells) == 1 && mostly(below, 1, looksLikeName)
	if row.number == "" && isHeading(row.cell(columns[0])) && (overWholeNames || row.heads(below)) {
		return columns
	}
	return nil
}

// heads reports whether a row is a title or a heading, although it may have no word for a name.
func (r listRow) heads(below []listRow) bool {
	if len(below) == 0 {
		return false
	}
	if r.number == "" && strings.TrimLeft(below[0].number, "0") == "1" {
		return true
	}
	if filled := nonEmpty(r.cells); len(filled) == 1 && listTitle.MatchString(filled[0]) {
		return true
	}
	if slices.ContainsFunc(r.cells, isData) { // as a student's row has
		return false
	}
	for column, text := range r.cells {
		overData := looksLikeName(text) && !slices.ContainsFunc(below, func(row listRow) bool { return looksLikeName(row.cell(column)) })
		if overData && (mostly(below, column, isData) || column == 0 && below[0].number != "" && len(r.cells) > 1) {
			return true
		}
	}
	// Some of those words are names too, as "Grade" is.
	return len(r.cells) > 1 && isOtherHeading(r.cell(1)) && !mostly(below, 1, isOtherHeading) || slices.ContainsFunc(r.cells[min(2, len(r.cells)):], isOtherHeading)
}

// withGivenNames adds the column beside a lone one of family names, whatever its heading calls it.
func withGivenNames(heading listRow, below []listRow, columns []int) []int {
	if len(columns) > 1 || !familyHeading.MatchString(headingKey(heading.cell(columns[0]))) {
		return columns
	}
	for _, beside := range []int{columns[0] + 1, columns[0] - 1} {
		if beside >= 0 && !isOtherHeading(heading.cell(beside)) && mostly(below, beside, looksLikeName) {
			return []int{min(beside, columns[0]), max(beside, columns[0])}
		}
	}
	return columns
}

// blocksOf begins a new block wherever the first heading comes again.
func blocksOf(heading listRow, columns []int) (blocks [][]int) {
	for _, column := range columns {
		if headingKey(heading.cell(column)) == headingKey(heading.cell(columns[0])) {
			blocks = append(blocks, nil)
		}
		blocks[len(blocks)-1] = append(blocks[len(blocks)-1], column)
	}
	return blocks
}

// likelyColumns picks the first two columns that look like names. That passes over numbers, dates and addresses, over a
// form or a gender, which many rows share, and over the readings of Japanese names.
func likelyColumns(heading listRow, rows []listRow) (columns []int) {
	widest := 0
	for _, row := range rows {
		widest = max(widest, len(row.cells))
	}
	if widest == 1 {
		return []int{0}
	}
	const mostColumns = 50
	for column := range min(widest, mostColumns) {
		like, different := 0, map[string]bool{}
		for _, row := range rows {
			if text := row.cell(column); looksLikeName(text) {
				like, different[text] = like+1, true
			}
		}
		varied := 3*len(different) > like || columns == nil && len(different) > 2
		if varied && mostly(rows, column, looksLikeName) && !isOtherHeading(heading.cell(column)) {
			columns = append(columns, column)
		}
	}
	if written := slices.DeleteFunc(slices.Clone(columns), func(column int) bool { return mostly(rows, column, reading.MatchString) }); len(written) > 0 {
		columns = written
	}
	if len(columns) > 1 && mostly(rows, columns[0], hasSpace) && mostly(rows, columns[1], hasSpace) { // the second is somebody else's
		return columns[:1]
	}
	return columns[:min(len(columns), 2)]
}

// mostly reports whether more than half of a column's filled cells pass a test.
func mostly(rows []listRow, column int, test func(string) bool) bool {
	lead := 0
	for _, row := range rows {
		switch text := row.cell(column); {
		case text == "":
		case test(text):
			lead++
		default:
			lead--
		}
	}
	return lead > 0
}

func hasSpace(text string) bool { return strings.Contains(text, " ") }

var genders = []string{"男", "女", "男子", "女子", "male", "female", "boy", "girl", "muž", "žena", "chlapec", "dievča"}

// isData is for a cell such as a date, a form, an e-mail address or a gender.
func isData(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsDigit(r) || r == '@' || r == '＠' }) ||
		slices.Contains(genders, strings.ToLower(text)) || slices.Contains([]string{"M", "F", "Ž", "Z"}, text)
}

func looksLikeName(text string) bool {
	return strings.ContainsFunc(text, unicode.IsLetter) && !isCode(text) && !isData(text)
}
