package lesson

import (
	"context"
	"html"
	"io"
	"regexp"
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

// Typed makes prose of what somebody typed, in which nothing is markup. Its lines stay as they are.
func Typed(words string) Prose { return Paragraph(text.Of(strings.TrimSpace(words))) }

// IsZero reports whether the prose says nothing.
func (p Prose) IsZero() bool { return p.message.IsZero() }

// ID is the code by which [Lesson.Prose] finds the prose again. It is "" for a [Paragraph].
func (p Prose) ID() string {
	if p.plain {
		return ""
	}
	return p.message.ID()
}

var lineBreaks = strings.NewReplacer("\n\n", "</p><p>", "\n", "<br>")

// Render writes the HTML in the context's language.
func (p Prose) Render(ctx context.Context, w io.Writer) (err error) {
	if !p.plain {
		return markdown.Convert([]byte(p.message.In(ctx)), w)
	}
	if !p.IsZero() {
		_, err = io.WriteString(w, "<p>"+lineBreaks.Replace(html.EscapeString(p.message.In(ctx)))+"</p>")
	}
	return err
}

// In is the HTML in the context's language.
func (p Prose) In(ctx context.Context) string {
	var out strings.Builder
	_ = p.Render(ctx, &out) // only the writer can fail, and this one never does
	return out.String()
}

// Plain is the words without their markup, for [Typed]. A row of a table becomes a line.
func (p Prose) Plain(ctx context.Context) string {
	words := blocks.Replace(strings.ReplaceAll(p.In(ctx), "\n", " "))
	lines := strings.Split(html.UnescapeString(tag.ReplaceAllString(words, "")), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSuffix(strings.Join(strings.Fields(line), " "), " |")
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// These read only the HTML that Render writes.
var (
	tag    = regexp.MustCompile(`<[^>]*>`)
	blocks = strings.NewReplacer("</p>", "\n\n", "<br>", "\n", "<li>", "• ", "</li>", "\n", "</ul>", "\n", "</ol>", "\n",
		"</th>", " | ", "</td>", " | ", "</tr>", "\n", "</table>", "\n")
)

// String is the HTML in English.
func (p Prose) String() string { return p.In(context.Background()) }
