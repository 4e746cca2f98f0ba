package games

import (
	"context"
	"io/fs"
	"slices"

	"tiltyard/games/text"
)

// TitleText is the game's title, for a reader of any language.
func (i *Info) TitleText() text.Message { return orPlain(i.title, i.Title) }

// TaglineText is the game's tagline, for a reader of any language.
func (i *Info) TaglineText() text.Message { return orPlain(i.tagline, i.Tagline) }

// OriginText is the game's origin, for a reader of any language.
func (i *Info) OriginText() text.Message { return orPlain(i.origin, i.Origin) }

// SeatText is a seat's name, for a reader of any language.
func (i *Info) SeatText(seat int) text.Message { return orPlain(i.seats[seat], i.Seats[seat]) }

// RulesIn is the rules page in Markdown. It is in English if the game has none in the language.
func (i *Info) RulesIn(language text.Language) string {
	return language.FromSource(i.file("rules/"+language.Source()+".md", i.Rules))
}

// TitleText is the preset's title, for a reader of any language.
func (p Preset) TitleText() text.Message { return orPlain(p.title, p.Title) }

// AboutText describes the preset, for a reader of any language.
func (p Preset) AboutText() text.Message { return orPlain(p.about, p.About) }

// LabelText is the field's label, for a reader of any language.
func (f Field) LabelText() text.Message { return orPlain(f.label, f.Label) }

// AboutText describes the field, for a reader of any language. It may be zero.
func (f Field) AboutText() text.Message { return orPlain(f.about, f.About) }

// TitleText is the strategy's title, for a reader of any language.
func (s StrategyInfo) TitleText() text.Message { return orPlain(s.title, s.Title) }

// AboutText says how the strategy plays, for a reader of any language.
func (s StrategyInfo) AboutText() text.Message { return orPlain(s.about, s.About) }

// DescribeStrategy is for a strategy that several games share. Each game's catalogue may supply what is left zero.
func DescribeStrategy(id string, title, about text.Message) StrategyInfo {
	return StrategyInfo{ID: id, Title: title.String(), About: about.String(), title: title, about: about}
}

func orPlain(m text.Message, english string) text.Message {
	if m.IsZero() {
		return text.Of(english)
	}
	return m
}

// lookUp sets a message and its English from a catalogue, if there is one and it has the id.
func lookUp(catalogue *text.Bundle, id string, m *text.Message, english *string) {
	if catalogue != nil && catalogue.Has(id) {
		*m = catalogue.Get(id)
		*english = m.String()
	}
}

// file reads one of the game's files, if it has it.
func (i *Info) file(name, otherwise string) string {
	if i.Files != nil {
		if content, err := fs.ReadFile(i.Files, name); err == nil {
			return string(content)
		}
	}
	return otherwise
}

// described fills in the texts that are in the game's catalogue and files.
func (i Info) described() Info {
	i.Rules, i.Starter = i.file("rules/en.md", i.Rules), i.StarterIn(context.Background(), JavaScript)
	i.Lesson = i.file("lesson/lesson.yaml", i.Lesson)
	lookUp(i.Messages, "title", &i.title, &i.Title)
	lookUp(i.Messages, "tagline", &i.tagline, &i.Tagline)
	lookUp(i.Messages, "origin", &i.origin, &i.Origin)
	i.Seats, i.seats = slices.Clone(i.Seats), make([]text.Message, len(i.Seats))
	for seat, id := range i.Seats {
		lookUp(i.Messages, "seat."+id, &i.seats[seat], &i.Seats[seat])
	}
	i.Fields, i.Presets = describedFields(i.Messages, "field.", i.Fields), slices.Clone(i.Presets)
	for n := range i.Presets {
		p := &i.Presets[n]
		lookUp(i.Messages, "preset."+p.ID+".title", &p.title, &p.Title)
		lookUp(i.Messages, "preset."+p.ID+".about", &p.about, &p.About)
	}
	return i
}

func (s StrategyInfo) described(catalogue *text.Bundle) StrategyInfo {
	lookUp(catalogue, "strategy."+s.ID+".title", &s.title, &s.Title)
	lookUp(catalogue, "strategy."+s.ID+".about", &s.about, &s.About)
	s.Options = describedFields(catalogue, "strategy."+s.ID+".", s.Options)
	return s
}

func describedFields(catalogue *text.Bundle, prefix string, fields []Field) []Field {
	fields = slices.Clone(fields)
	for n := range fields {
		f := &fields[n]
		lookUp(catalogue, prefix+f.Name+".label", &f.label, &f.Label)
		lookUp(catalogue, prefix+f.Name+".about", &f.about, &f.About)
	}
	return fields
}
