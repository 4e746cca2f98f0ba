package schnitzel

import (
	"io"

	"tiltyard/games"
)

var speak func(io.Reader, io.Writer, func() func(View) games.Int) error
