package text

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var translated = regexp.MustCompile(`/(messages/[^/]+\.json|rules/[^/]+\.md|lesson/[^/]+\.yaml)$`)

// TestTranslations holds each language's files against the English ones. What a lesson says is checked where lessons are.
func TestTranslations(t *testing.T) {
	all := files(t, func(name string) bool {
		return translated.MatchString(name) && path.Base(name) != "lesson.yaml" && !strings.Contains(name, "testdata/")
	})
	in := func(l Language, name string) string { return path.Join(path.Dir(name), string(l)+path.Ext(name)) }
	for _, name := range all {
		if !slices.ContainsFunc(Offered(), func(l Language) bool { return in(l, name) == name }) {
			t.Errorf("%s is in a language that has no file in games/text/messages", name)
		} else if !slices.Contains(all, in(English, name)) {
			t.Errorf("%s translates nothing", name)
		}
	}
	for _, l := range Offered()[1:] {
		t.Run(string(l), func(t *testing.T) {
			for _, name := range all {
				switch {
				case name != in(English, name):
				case !slices.Contains(all, in(l, name)):
					t.Errorf("%s is missing", in(l, name))
				case path.Ext(name) == ".json":
					folder := os.DirFS("../../" + path.Dir(path.Dir(name)))
					english, err := ReadFile(folder, English)
					own, ownErr := ReadFile(folder, l)
					if err := errors.Join(err, ownErr); err != nil {
						t.Errorf("%s: %v", path.Dir(name), err)
						continue
					}
					for _, fault := range faultsOf(l, english, own) {
						t.Errorf("%s: %s", in(l, name), fault)
					}
				}
			}
		})
	}
}

func faultsOf(l Language, english, own map[string]Forms) (faults []string) {
	for id := range english {
		if own[id] == nil {
			faults = append(faults, id+" is missing")
		}
	}
	for id, forms := range own {
		source, given := english[id], argumentsOf(english[id])
		needed := placeholdersOf(source["other"])
		// Any message about somebody may have a form of its own for the reader, which need not name them.
		if about := english[strings.TrimSuffix(id, ".you")]; strings.HasSuffix(id, ".you") && slices.Contains(argumentsOf(about), "name") {
			if given = append(given, argumentsOf(about)...); source == nil {
				source, needed = about, placeholdersOf(about["other"])
			}
			needed = slices.DeleteFunc(needed, func(name string) bool { return name == "name" })
		}
		if source == nil {
			faults = append(faults, id+" is unused")
			continue
		}
		fault := func(format string, args ...any) { faults = append(faults, id+" "+fmt.Sprintf(format, args...)) }
		wanted := []string{"other"}
		if len(source) > 1 || len(forms) > 1 {
			wanted = formsOf(l, 0)
		}
		for _, form := range wanted {
			if forms[form] == "" {
				fault("lacks the form %q", form)
			}
		}
		if len(forms) > 1 && !slices.Contains(given, "count") {
			fault("has plural forms, but no count to choose by")
		}
		for form, words := range forms {
			if !slices.Contains(wanted, form) && !slices.Contains(formsOf(l, 1), form) {
				fault("has the form %q, which no number takes", form)
			}
			if words == source[form] && sentence.MatchString(words) {
				fault("is still in English")
			}
			has := placeholdersOf(words)
			for _, name := range has {
				if !slices.Contains(given, name) {
					fault("has the unknown argument {%s}", name)
				}
			}
			for _, name := range needed {
				if !slices.Contains(has, name) && (name != "count" || form == "other") { // "a stone" needs no number
					fault("lacks the argument {%s}", name)
				}
			}
			if got, want := markupOf(words), markupOf(source["other"]); !slices.Equal(got, want) {
				fault("has the markup %q in place of %q", got, want)
			}
		}
	}
	slices.Sort(faults)
	return slices.Compact(faults)
}

// sentence matches more words in a row than two languages would have in common.
var sentence = regexp.MustCompile(`(^|\s)\pL+ [a-z]+ [a-z]{2,}\b`)

func placeholdersOf(words string) []string { return argumentsOf(Forms{"other": words}) }

var markup = regexp.MustCompile(`</?[a-z][^<>]*>|[{}]`)

// markupOf lists a message's tags, and any brace that is not an argument's.
func markupOf(words string) []string {
	return slices.Sorted(slices.Values(markup.FindAllString(placeholder.ReplaceAllString(words, ""), -1)))
}

// formsOf lists "other", and the plural forms that a language has for numbers with so many digits after the point.
func formsOf(l Language, digits int) []string {
	found := map[string]bool{"other": true}
	for n := range 120 {
		value := float64(n)
		if digits > 0 {
			value /= 10
		}
		taken := l.pluralOf(Decimal(value, digits))
		for name, form := range pluralForms {
			if form == taken {
				found[name] = true
			}
		}
	}
	return slices.Collect(maps.Keys(found))
}

func TestAFaultInATranslationIsNamed(t *testing.T) {
	english := map[string]Forms{"left": {"one": "A stone for <b>{name}</b>", "other": "{count} stones for <b>{name}</b>"}, "go": {"other": "Go to it"}}
	for want, spoil := range map[string]func(own map[string]Forms){
		"":                                func(own map[string]Forms) { own["left"]["many"] = own["left"]["few"] },
		"go is missing":                   func(own map[string]Forms) { delete(own, "go") },
		"go is still in English":          func(own map[string]Forms) { own["go"] = english["go"] },
		"go.you is unused":                func(own map[string]Forms) { own["go.you"] = own["go"] },
		`left lacks the form "few"`:       func(own map[string]Forms) { delete(own["left"], "few") },
		`go lacks the form "other"`:       func(own map[string]Forms) { own["go"]["other"] = "" },
		"go has the unknown argument {n}": func(own map[string]Forms) { own["go"]["other"] = "{n}" },
		"left lacks the argument {name}":  func(own map[string]Forms) { own["left"]["one"] = "<b></b>" },
		"left lacks the argument {count}": func(own map[string]Forms) { own["left"]["other"] = own["left"]["one"] },

		`go has the markup ["{" "}"] in place of []`:     func(own map[string]Forms) { own["go"]["other"] = "{počet}" },
		`left has the form "two", which no number takes`: func(own map[string]Forms) { own["left"]["two"] = own["left"]["few"] },
		"go has plural forms, but no count to choose by": func(own map[string]Forms) { own["go"] = Forms{"one": "a", "few": "b", "other": "c"} },
	} {
		own := map[string]Forms{
			"left":     {"one": "<b>{name}</b>: kameň", "few": "<b>{name}</b>: {count} kamene", "other": "<b>{name}</b>: {count} kameňov"},
			"left.you": {"one": "<b>Máš</b> kameň", "few": "<b>Máš</b> {count} kamene", "other": "<b>Máš</b> {count} kameňov"},
			"go":       {"other": "Štart"},
		}
		spoil(own)
		if got := strings.Join(faultsOf("sk", english, own), "; "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
