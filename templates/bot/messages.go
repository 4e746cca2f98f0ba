// Package bot draws the code editor for a visitor's bot, which the editor's page and a class share.
package bot

import (
	"embed"

	"tiltyard/games/text"
)

//go:embed messages
var messageFiles embed.FS

var messages = text.NewBundle(messageFiles)
