package workshop

import (
	"embed"

	"tiltyard/games/text"
)

//go:embed messages
var messageFiles embed.FS

var messages = text.NewBundle(messageFiles)
