package boards

import (
	"context"
	"io"
	"strconv"
	"sync"
)

// markup is written by hand where a board has so many pieces that templ's and fmt's work on each attribute would be
// most of what a move costs. Nothing is escaped, so it takes only numbers and the package's own words.
type markup []byte

func (m markup) text(s string) markup { return append(m, s...) }

func (m markup) number(n int) markup {
	if 0 <= n && n < 10 { // most are
		return append(m, '0'+byte(n))
	}
	return strconv.AppendInt(m, int64(n), 10)
}

// sketch is a component that appends its markup to a buffer, which it must not keep.
type sketch func(markup) markup

var sketchPads = sync.Pool{New: func() any { return new(markup) }}

// Render makes a sketch a component.
func (draw sketch) Render(_ context.Context, w io.Writer) error {
	pad := sketchPads.Get().(*markup)
	defer sketchPads.Put(pad)
	*pad = draw((*pad)[:0])
	_, err := w.Write(*pad)
	return err
}
