// Package signboard draws the board of games/signboard.
package signboard

import (
	"embed"

	"tiltyard/games/text"
)

//go:embed messages
var messageFiles embed.FS

var messages = text.NewBundle(messageFiles)
