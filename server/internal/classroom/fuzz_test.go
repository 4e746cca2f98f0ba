package classroom

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tiltyard/server/internal/sheet"
)

// FuzzCodes types a code with anything after it. That must read as the code only if it has no letter or digit.
func FuzzCodes(f *testing.F) {
	f.Add([]byte("any bytes"), " -\u200b")
	f.Add([]byte{}, "ｃ３\x00\xff")
	f.Fuzz(func(t *testing.T, random []byte, noise string) {
		code := spell(append(random, make([]byte, 8)...), codeLength)
		rest, ok := strings.CutPrefix(readCode(strings.ToLower(code[:3])+"-"+code[3:]+" "+noise), code)
		if !ok || rest != readCode(noise) {
			t.Fatalf("%s is read as %q", code, rest)
		}
		if strings.ContainsFunc(rest, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
			t.Fatalf("the database is asked for %q", rest)
		}
	})
}

func FuzzNames(f *testing.F) {
	for _, name := range []string{"  Zoe\u0308  O'Neil ", "\u202eＡｎｎ\u200b", "=1+1; @x", "a \x00 b", "e\u200e\u0301", "👩\u200d🔬"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		c := new(class)
		if c.enrol(typed, "a key") != nil {
			return
		}
		name := c.Students[0].Name
		hidden := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) }
		if !utf8.ValidString(name) || utf8.RuneCountInString(name) > MaxName || strings.ContainsFunc(name, hidden) {
			t.Fatalf("it is stored as %q", name)
		}
		if again, err := c.freeName(name, 1); err != nil || again != name {
			t.Fatalf("it is stored as %+q, and renaming it to that gives %+q, %v", name, again, err)
		}
		for _, twin := range []string{typed, name, " " + name + "\u200b", strings.Join(strings.Split(norm.NFD.String(name), ""), "\u200b")} {
			if c.enrol(twin, "another key") == nil {
				t.Fatalf("%+q joins beside %+q", twin, name)
			}
		}
		for cell := range strings.SplitSeq(sheet.Text(name), ";") {
			if strings.IndexAny(strings.TrimSpace(cell), `=+-@"`) == 0 {
				t.Fatalf("a spreadsheet gets the cell %q", cell)
			}
		}
	})
}
