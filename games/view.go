package games

import "encoding/json"

// View is the part of a position that somebody may see. Only a [Position] makes one, so code that is handed nothing
// but a View cannot leak a secret.
type View struct{ value any }

// Value is the game's own view type, such as nim.View.
func (v View) Value() any { return v.value }

// MarshalJSON writes the game's own view.
func (v View) MarshalJSON() ([]byte, error) { return json.Marshal(v.value) }
