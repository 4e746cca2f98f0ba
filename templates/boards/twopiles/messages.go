// Package twopiles draws the board of games/twopiles.
package twopiles

import (
	"embed"

	"tiltyard/games/text"
)

//go:embed messages
var messageFiles embed.FS

var messages = text.NewBundle(messageFiles)
