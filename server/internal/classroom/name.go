package classroom

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"tiltyard/games/text"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

const (
	// MaxName is the most characters in a student's name.
	MaxName = 40
	// maxTyped is the most bytes that are tidied into a name.
	maxTyped = 4096
	// blanks are drawn as an empty space or not at all, although Unicode counts them as letters, marks or symbols: the
	// Hangul fillers, the blank Braille cell, the ideographic half fill space, the object replacement character, the
	// blank hieroglyphs, the Khitan filler and the null notehead.
	blanks = "\u115f\u1160\u3164\uffa0\u2800\u303f\ufffc\U00013441\U00013442\U00016fe4\U0001d159"
)

var errLongName = refusal.New(refusal.Invalid, messages.Get("name.long", "count", MaxName))

// freeName tidies a name, and refuses one that another student has. With a student's id it is the teacher's new name
// for them, and with 0 a student's own.
func (c *class) freeName(typed string, id int) (string, error) {
	if len(typed) > maxTyped {
		return "", errLongName
	}
	name := tidyName(typed)
	key := nameKey(name)
	// An accent needs something to stand on.
	blank := !strings.ContainsFunc(key, func(r rune) bool { return !unicode.IsMark(r) })
	twin := slices.IndexFunc(c.Students, func(s store.Student) bool { return s.ID != id && nameKey(s.Name) == key })
	switch {
	case !utf8.ValidString(typed):
		return "", refusal.New(refusal.Invalid, messages.Get("name.not-text"))
	case blank && id == 0:
		return "", refusal.New(refusal.Invalid, messages.Get("name.blank"))
	case blank:
		return "", refusal.New(refusal.Invalid, messages.Get("rename.blank"))
	case utf8.RuneCountInString(name) > MaxName:
		return "", errLongName
	case twin >= 0 && id == 0:
		return "", refusal.New(refusal.Taken, messages.Get("name.taken", "typed", name))
	case twin >= 0:
		return "", refusal.New(refusal.Taken, messages.Get("rename.taken", "typed", c.Students[twin].Name))
	}
	return name, nil
}

// byName lists the students who are not simulated, in the alphabet of the reader's language. Kanji do not say how a
// name is read, so a class whose names are mostly in kanji keeps the order of the list that its teacher pasted.
func (c *class) byName(ctx context.Context) []store.Student {
	students, inKanji := slices.DeleteFunc(slices.Clone(c.Students), simulated), 0
	for _, s := range students {
		if strings.ContainsFunc(s.Name, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
			inKanji++
		}
	}
	if 2*inKanji > len(students) {
		return students
	}
	alphabet := collate.New(language.Make(text.LanguageOf(ctx).Source()), collate.Numeric)
	slices.SortStableFunc(students, func(a, b store.Student) int { return alphabet.CompareString(a.Name, b.Name) })
	return students
}

// tidyName is a name as it is stored. Marks that set a text's direction come along when a name is copied, and would
// turn the page's own words round.
func tidyName(typed string) string {
	name := strings.Map(func(r rune) rune {
		if isBlank(r) {
			return ' '
		}
		return drop(r, unicode.Cc, unicode.Bidi_Control)
	}, typed)
	return strings.Join(strings.Fields(norm.NFC.String(name)), " ")
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(blanks, r) }

// nameKey is equal for names that a teacher could not tell apart. An invisible mark keeps an accent from joining its
// letter, so letters are taken apart and not put together. Most fonts have nothing to draw for a private character.
func nameKey(name string) string {
	return norm.NFD.String(strings.Map(func(r rune) rune {
		if isBlank(r) {
			return -1
		}
		return drop(r, unicode.Cf, unicode.Co, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point, unicode.Noncharacter_Code_Point)
	}, cases.Fold().String(norm.NFKD.String(name))))
}

func drop(r rune, kinds ...*unicode.RangeTable) rune {
	if unicode.In(r, kinds...) {
		return -1
	}
	return r
}
