package twopiles

import (
	"io"
)

var speak func(io.Reader, io.Writer, func() func(View) stack) error
