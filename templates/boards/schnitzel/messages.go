// Package schnitzel draws the board of games/schnitzel.
package schnitzel

import (
	"embed"

	"tiltyard/games/text"
)

//go:embed messages
var messageFiles embed.FS

var messages = text.NewBundle(messageFiles)
