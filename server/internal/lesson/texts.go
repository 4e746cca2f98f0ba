package lesson

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"tiltyard/games/text"
)

// Text finds one of the lesson's plain texts by the ID of its message. It is zero if there is none.
func (l *Lesson) Text(id string) text.Message {
	if l.texts == nil || !l.texts.Has(id) {
		return text.Message{}
	}
	return l.texts.Get(id)
}

// Prose is [Lesson.Text] for a text in Markdown.
func (l *Lesson) Prose(id string) Prose { return Prose{message: l.Text(id)} }

// readTexts gives the lesson its texts, and checks that each language has exactly those that the structure calls for.
func (l *Lesson) readTexts(files fs.FS, inPlace sources) error {
	english := text.English.Source()
	all := map[string]sources{english: inPlace}
	if err := inPlace.read(files, english); err != nil {
		return err
	}
	for _, language := range text.Languages() {
		name := language.Source()
		if all[name] == nil {
			all[name] = sources{}
			if err := all[name].read(files, name); err != nil {
				return err
			}
		}
	}
	l.texts = text.BundleOf(func(language text.Language) map[string]text.Forms {
		written, file := all[language.Source()], map[string]text.Forms{}
		if len(written) == 0 { // the lesson has not been translated
			written = all[english]
		}
		for id, source := range written {
			file[id] = text.Forms{"other": language.FromSource(source)}
		}
		return file
	})

	wanted := l.placeTexts()
	var faults []error
	for name, written := range all {
		if name == english || len(written) > 0 {
			faults = append(faults, written.check(textFile(name), wanted)...)
		}
	}
	return errors.Join(faults...)
}

func (s sources) check(file string, wanted []string) (faults []error) {
	for _, id := range wanted {
		if s[id] == "" {
			faults = append(faults, fmt.Errorf("%s lacks %s", file, id))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(s)) {
		if !slices.Contains(wanted, id) {
			faults = append(faults, fmt.Errorf("%s has %s, which nothing in the lesson uses", file, id))
		}
	}
	return faults
}

// placeTexts sets each text of the lesson. It returns the ids of those that are required, and of the others that it has.
func (l *Lesson) placeTexts() (wanted []string) {
	const required, optional = true, false
	plain := func(id string, needed bool) text.Message {
		if needed || l.texts.Has(id) {
			wanted = append(wanted, id)
		}
		return l.Text(id)
	}
	prose := func(id string, needed bool) Prose { return Prose{message: plain(id, needed)} }

	l.Idea, l.About, l.Opponent = plain("idea", required), plain("about", required), plain("opponent", optional)
	for _, s := range l.Steps {
		at := "steps." + s.ID
		s.Title, s.Text = plain(at+".title", required), prose(at+".text", required)
		s.Prompt, s.Explain = plain(at+".prompt", s.Kind != Read), prose(at+".explain", s.Kind != Read)
		s.Board.Player = plain(at+".board.player", optional)
		for i := range s.Choices {
			c, at := &s.Choices[i], fmt.Sprint(at, ".choices.", i+1)
			c.Text, c.Why = plain(at+".text", required), prose(at+".why", !c.Right)
		}
		for i := range s.Answers {
			s.Answers[i].Why = prose(fmt.Sprint(at, ".answers.", i+1, ".why"), !s.Answers[i].Right)
		}
		if t := &s.Table; s.Kind == Fill {
			t.Above, t.Below = plain(at+".table.above", required), plain(at+".table.below", required)
			for column := t.Given; column < len(t.Values); column++ {
				t.Why = append(t.Why, prose(fmt.Sprint(at, ".table.why.", column), required))
			}
		}
		if s.Kind == Move {
			s.Otherwise = prose(at+".otherwise", s.OtherwiseShows != nil)
		}
		if s.Kind == Play {
			s.Goal.Missed = prose(at+".goal.missed", s.Goal.Challenge())
		}
	}
	for _, e := range l.Plan {
		at := "plan." + e.ID
		e.Title, e.Say = plain(at+".title", required), prose(at+".say", required)
		e.Look, e.Misconception = prose(at+".look", optional), prose(at+".misconception", optional)
	}
	return wanted
}
