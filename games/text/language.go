package text

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Language is a language that there are messages in, as a BCP 47 tag.
type Language string

const (
	// English is the language of whoever has not asked for another.
	English Language = "en"
	// Pseudo is English with an accent on every letter. Plain letters on a page in it have bypassed the messages.
	Pseudo Language = "en-XA"
)

// Offered lists the languages that a reader can choose, English first. A language is offered when this package has a
// file of messages in it.
var Offered = sync.OnceValue(func() []Language {
	all := []Language{English}
	files, _ := messageFiles.ReadDir("messages") // it is embedded
	for _, file := range files {
		if l := Language(strings.TrimSuffix(file.Name(), ".json")); l != English {
			all = append(all, l)
		}
	}
	return slices.Clip(all)
})

// Languages lists those that are offered, and [Pseudo].
func Languages() []Language { return append(Offered(), Pseudo) }

var matcher = sync.OnceValue(func() language.Matcher {
	var tags []language.Tag
	for _, l := range Offered() {
		tags = append(tags, l.tag())
	}
	return language.NewMatcher(tags)
})

// Find picks the language for a tag or an Accept-Language header. It reports false if none of them is offered.
func Find(accepted string) (Language, bool) {
	if strings.HasPrefix(accepted, string(Pseudo)) {
		return Pseudo, true
	}
	const longest = 200 // no browser sends as much, and matching is slow
	tags, _, _ := language.ParseAcceptLanguage(accepted[:min(len(accepted), longest)])
	for _, tag := range tags {
		// The matcher would also give English for Welsh, say, although the next tag may be a better choice.
		base, _, _ := tag.Raw()
		if _, at, _ := matcher().Match(tag); strings.HasPrefix(string(Offered()[at])+"-", base.String()+"-") {
			return Offered()[at], true
		}
	}
	return English, false
}

// Match is [Find] with English for whoever reads nothing that is offered.
func Match(accepted string) Language {
	l, _ := Find(accepted)
	return l
}

// Name is what the language calls itself.
func (l Language) Name() string { return messages.Get("language").write(style{Language: l}) }

type languageKey struct{}

// WithLanguage says who is reading whatever is written in a context.
func WithLanguage(ctx context.Context, l Language) context.Context {
	return context.WithValue(ctx, languageKey{}, l)
}

// LanguageOf is the language that [WithLanguage] was given, or English.
func LanguageOf(ctx context.Context) Language {
	if l, ok := ctx.Value(languageKey{}).(Language); ok {
		return l
	}
	return English
}

// Source is the name of the language's files, without their ending.
func (l Language) Source() string { return strings.TrimSuffix(string(l), "-XA") }

// markupOrWord matches what must stay as it is in a message or in Markdown, and otherwise a word.
var markupOrWord = regexp.MustCompile(`</?[a-z][^<>]*>|&\w+;|\{\w+\}|` + "`[^`]*`" + `|\]\([^)]*\)|[A-Za-z]+`)

var accented = []rune("áƀçďéƒğĥíĵķĺɱñóþǫŕšťúṽŵẋýž")

// FromSource turns text from one of the language's files into what its reader sees. Only [Pseudo] changes it.
func (l Language) FromSource(text string) string {
	if l != Pseudo {
		return text
	}
	return markupOrWord.ReplaceAllStringFunc(text, func(word string) string {
		if strings.ContainsAny(word[:1], "<&{`]") {
			return word
		}
		return strings.Map(func(r rune) rune { return accented[r-'a'] }, strings.ToLower(word))
	})
}

// conventions is how a language counts and writes numbers.
type conventions struct {
	tag     language.Tag
	printer *message.Printer
}

var allConventions = sync.OnceValue(func() map[Language]conventions {
	all := map[Language]conventions{}
	for _, l := range Languages() {
		tag := language.MustParse(l.Source())
		all[l] = conventions{tag, message.NewPrinter(tag)}
	}
	return all
})

func (l Language) tag() language.Tag         { return allConventions()[l].tag }
func (l Language) printer() *message.Printer { return allConventions()[l].printer }
