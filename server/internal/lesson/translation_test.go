package lesson_test

import (
	"context"
	"fmt"
	"html"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"tiltyard/games/plain"
	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
)

// A lesson's claims are verified once, for all languages. They hold for a reader if the words have the same figures.
func TestTranslations(t *testing.T) {
	for _, language := range text.Offered()[1:] {
		t.Run(string(language), func(t *testing.T) {
			ctx := text.WithLanguage(t.Context(), language)
			for _, l := range course(t) {
				var tree any
				raw, err := fs.ReadFile(l.Game.Files, "lesson/en.yaml")
				if err != nil || yaml.Unmarshal(raw, &tree) != nil {
					t.Fatalf("%s has no English texts: %v", l.Game.ID, err)
				}
				for _, id := range idsOf("", tree) {
					for _, fault := range differences(l.Prose(id).String(), l.Prose(id).In(ctx)) {
						t.Errorf("games/%s/lesson/%s.yaml: %s %s", l.Game.ID, language, id, fault)
					}
				}
				var english, own strings.Builder
				_, _ = catalog.Rules(l.Game).Render(context.Background(), &english), catalog.Rules(l.Game).Render(ctx, &own)
				for _, fault := range differences(english.String(), own.String()) {
					t.Errorf("games/%s/rules/%s.md %s", l.Game.ID, language, fault)
				}
			}
		})
	}
}

func idsOf(path string, tree any) (ids []string) {
	switch tree := tree.(type) {
	case map[string]any:
		for key, below := range tree {
			ids = append(ids, idsOf(path+"."+key, below)...)
		}
	case map[any]any:
		for key, below := range tree {
			ids = append(ids, idsOf(fmt.Sprint(path, ".", key), below)...)
		}
	default:
		return []string{path[1:]}
	}
	slices.Sort(ids)
	return ids
}

var (
	anyTag  = regexp.MustCompile(`<[^>]*>`)
	cells   = regexp.MustCompile(`<t[dh][ >]`)
	code    = regexp.MustCompile(`<code>.*?</code>`)
	groups  = regexp.MustCompile(`(\d)[,.\p{Zs}](\d{3})\b`)
	digits  = regexp.MustCompile(`\d+`)
	myriads = regexp.MustCompile(`\d+[万億]`)
	// sentence matches more words in a row than two languages would have in common.
	sentence = regexp.MustCompile(`\pL+ [a-z]+ [a-z]{2,}\b`)
	// numerals has the English words that a translation may write in digits, by their values.
	numerals = map[int]string{
		0: "zero|no|none|nothing|empty", 3: "three|third|thrice|triple", 4: "four|fourth|quarters?", 5: "five|fifth", 6: "six|sixth",
		7: "seven|seventh", 8: "eight|eighth", 9: "nine|ninth", 10: "ten|tenth", 11: "eleven", 12: "twelve|dozen", 15: "fifteen",
		20: "twenty", 30: "thirty", 50: "fifty|half", 100: "hundreds?|million", 1000: "thousands?",
	}
)

func figuresOf(page string) []string {
	words := html.UnescapeString(anyTag.ReplaceAllString(page, " | "))
	for groups.MatchString(words) {
		words = groups.ReplaceAllString(words, "$1$2")
	}
	return digits.FindAllString(myriads.ReplaceAllStringFunc(plain.Text(words), inThousands), -1)
}

// inThousands gives the figure that English writes before "million" or "billion" for a Japanese one: 300万 is 3 million.
func inThousands(figure string) string {
	whole := strings.NewReplacer("万", "0000", "億", "00000000").Replace(figure)
	for strings.HasSuffix(whole, "000") {
		whole = strings.TrimSuffix(whole, "000")
	}
	return whole
}

// differences compares what can be compared of two pieces of HTML that should say the same.
func differences(english, own string) (faults []string) {
	if own == english && sentence.MatchString(own) {
		return []string{"is still in English"}
	}
	want, got := figuresOf(english), figuresOf(own)
	for _, figure := range want {
		if !slices.Contains(got, figure) {
			faults = append(faults, "lacks the number "+figure)
		}
	}
	for _, figure := range got {
		n, _ := strconv.Atoi(figure)
		spelled := n == 1 || n == 2 // English has too many ways to say these: a, each, both, twins, binary
		if words := numerals[n]; words != "" {
			spelled = regexp.MustCompile(`(?i)\b(` + words + `)s?\b`).MatchString(english)
		}
		if !spelled && !slices.Contains(want, figure) {
			faults = append(faults, "has the number "+figure+", which the English has not")
		}
	}
	for _, span := range code.FindAllString(english, -1) {
		if !strings.Contains(own, span) {
			faults = append(faults, "lacks "+span)
		}
	}
	if a, b := len(cells.FindAllString(own, -1)), len(cells.FindAllString(english, -1)); a != b {
		faults = append(faults, fmt.Sprintf("has %d cells in its tables, and the English has %d", a, b))
	}
	if strings.Count(own, "*") > strings.Count(english, "*") {
		faults = append(faults, "shows an asterisk: put punctuation outside what is emphasized")
	}
	slices.Sort(faults)
	return slices.Compact(faults)
}

func TestATranslationThatChangesAFigureIsCaught(t *testing.T) {
	const english = "<p>Take 12 of 1,000 from three piles: <code>a ^ b</code> is 0.5.</p>"
	for own, want := range map[string]string{
		"3つの山の1,000個から１２個: <code>a ^ b</code>は0.5":          "",
		"Vezmi 12 z 1\u00a0000: <code>a ^ b</code> je 0,5.": "",
		"Vezmi 21 z 1000: <code>a ^ b</code> je 0,5.":       "has the number 21, which the English has not; lacks the number 12",
		"4つの山の1,000個から12個: <code>a ^ b</code>は0.5":          "has the number 4, which the English has not",
		"Vezmi 12 z 1000: <code>a + b</code> je 0,5.":       "lacks <code>a ^ b</code>",
		english: "is still in English",
	} {
		if got := strings.Join(differences(english, own), "; "); got != want {
			t.Errorf("%s: got %q, want %q", own, got, want)
		}
	}
}
