// Package layout draws the frame around every page, and the small parts that many share.
package layout

import (
	"fmt"

	"github.com/a-h/templ"
)

// Site says where things are.
type Site struct {
	Base   string // the path that all others are under, without a last slash
	Assets string // the path of the embedded files
	// Inline has the style sheets by their names, for a [File] to hold.
	Inline map[string]string
}

// Link is the address of one of the site's own paths.
func (s Site) Link(format string, args ...any) templ.SafeURL {
	return templ.SafeURL(s.Base + fmt.Sprintf(format, args...))
}
