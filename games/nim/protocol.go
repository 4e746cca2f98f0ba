package nim

import (
	"io"
)

var speak func(io.Reader, io.Writer, func() func(View) move) error
