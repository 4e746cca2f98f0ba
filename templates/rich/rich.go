// Package rich writes a message that has markup in it, such as a sentence with a link.
package rich

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"tiltyard/games/text"
)

// Text takes the message's own words as HTML. Its arguments are escaped, but for components, which draw themselves.
func Text(m text.Message) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		for words, value := range m.Parts(ctx) {
			argument, ok := value.(templ.Component)
			if !ok {
				argument = templ.Raw(templ.EscapeString(text.Of(value).In(ctx)))
			}
			if err := templ.Join(templ.Raw(words), argument).Render(ctx, w); err != nil {
				return err
			}
		}
		return nil
	})
}
