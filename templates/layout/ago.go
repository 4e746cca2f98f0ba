package layout

import (
	"time"

	"tiltyard/games/text"
)

// Ago says how long ago something was.
func Ago(d time.Duration) text.Message {
	switch {
	case d < time.Minute:
		return messages.Get("ago.now")
	case d < time.Hour:
		return messages.Get("ago.minutes", "count", int(d.Minutes()))
	case d < 48*time.Hour:
		return messages.Get("ago.hours", "count", int(d.Hours()))
	}
	return messages.Get("ago.days", "count", int(d.Hours()/24))
}
