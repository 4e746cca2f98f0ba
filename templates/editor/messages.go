// Package editor draws the page on which a visitor's bot is written and tried.
package editor

import (
	"embed"

	"tiltyard/games/text"
)

//go:embed messages
var messageFiles embed.FS

var messages = text.NewBundle(messageFiles)
