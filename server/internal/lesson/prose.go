package lesson

import (
	"context"
	"html"
	"io"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"tiltyard/games/text"
)

// Prose is a message that is written as paragraphs of safe HTML. It is a templ component. The zero value says nothing.
type Prose struct {
	message text.Message
	plain   bool // otherwise it is Markdown, whose own HTML is left out
}

var markdown = goldmark.New(goldmark.WithExtensions(extension.Table, extension.Typographer))

// Paragraph makes prose of plain words, such as the coach's.
func Paragraph(m text.Message) Prose { return Prose{message: m, plain: true} }

// IsZero reports whether the prose says nothing.
func (p Prose) IsZero() bool { return p.message.IsZero() }

// ID is the code by which [Lesson.Prose] finds the prose again. It is "" for a [Paragraph].
func (p Prose) ID() string {
	if p.plain {
		return ""
	}
	return p.message.ID()
}

// Render writes the HTML in the context's language.
func (p Prose) Render(ctx context.Context, w io.Writer) (err error) {
	if !p.plain {
		return markdown.Convert([]byte(p.message.In(ctx)), w)
	}
	if !p.IsZero() {
		_, err = io.WriteString(w, "<p>"+html.EscapeString(p.message.In(ctx))+"</p>")
	}
	return err
}

// In is the HTML in the context's language.
func (p Prose) In(ctx context.Context) string {
	var out strings.Builder
	_ = p.Render(ctx, &out) // only the writer can fail, and this one never does
	return out.String()
}

// String is the HTML in English.
func (p Prose) String() string { return p.In(context.Background()) }
