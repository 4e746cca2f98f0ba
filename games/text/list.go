package text

import (
	"embed"
	"slices"
)

//go:embed messages
var messageFiles embed.FS

var messages = NewBundle(messageFiles)

// You is the name of the reader.
var You = messages.Get("you")

// Gap is what stands between two sentences, for a template that cannot [Join] them. Japanese has nothing there.
var Gap = messages.Get("sentences", "first", "", "last", "")

// List names some things, as in "3, 4 and 5".
func List[T any](items []T) Message {
	if last := len(items) - 1; last > 0 {
		return messages.Get("and", "first", Commas(items[:last]), "last", items[last])
	}
	return Commas(items)
}

// Commas names some things, as in "3, 4, 5".
func Commas[T any](items []T) Message { return fold("comma", items) }

// Join puts whole sentences one after another, and leaves out the empty ones.
func Join(sentences ...Message) Message {
	return fold("sentences", slices.DeleteFunc(slices.Clone(sentences), Message.IsZero))
}

func fold[T any](id string, items []T) Message {
	switch len(items) {
	case 0:
		return Message{}
	case 1:
		return Of(items[0])
	}
	half := len(items) / 2
	return messages.Get(id, "first", fold(id, items[:half]), "last", fold(id, items[half:]))
}
