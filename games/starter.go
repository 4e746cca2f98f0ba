package games

import (
	"context"
	"regexp"
	"strings"
	"unicode/utf8"
)

// BotLanguage is a programming language that the editor in the page runs.
type BotLanguage struct {
	ID    string // its name in the browser's code and in saved bots
	Title string

	file    string // the starter, in a game's folder
	comment string // what starts a comment
	words   []any  // the arguments of a comment's message
}

// JavaScript and Python are the languages that a starter can be written in.
var (
	JavaScript = BotLanguage{"javascript", "JavaScript", "starters/editor.js", "//", []any{"true", "true", "null", "null"}}
	Python     = BotLanguage{"python", "Python", "starters/editor.py", "#", []any{"true", "True", "null", "None"}}
)

// BotLanguages lists the languages that the editor offers for the game.
func (i *Info) BotLanguages() []BotLanguage {
	if i.file(Python.file, "") == "" {
		return []BotLanguage{JavaScript}
	}
	return []BotLanguage{JavaScript, Python}
}

var commentID = regexp.MustCompile(`\{([\w-]+)\}$`)

// StarterIn is the bot that the editor begins with, with its comments in the context's language.
//
// A comment that ends in {ID} gets the message "starter.ID" there. Each further line of the message becomes a comment
// of its own, under the first.
func (i *Info) StarterIn(ctx context.Context, language BotLanguage) string {
	lines := strings.Split(i.file(language.file, i.Starter), "\n")
	for n, line := range lines {
		id, sign := commentID.FindStringSubmatch(line), strings.Index(line, language.comment)
		if id == nil || sign < 0 || i.Messages == nil || !i.Messages.Has("starter."+id[1]) {
			continue
		}
		before := strings.TrimSuffix(line, id[0])
		under := blank(before[:sign]) + language.comment + blank(before[sign+len(language.comment):])
		words := i.Messages.Say(ctx, "starter."+id[1], language.words...)
		lines[n] = before + strings.ReplaceAll(words, "\n", "\n"+under)
	}
	return strings.Join(lines, "\n")
}

func blank(text string) string { return strings.Repeat(" ", utf8.RuneCountInString(text)) }
