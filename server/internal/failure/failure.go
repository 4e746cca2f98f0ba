// Package failure says why a run or a program failed, in a form that can be stored and later read in any language.
package failure

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/games/text"
)

// Cause is either a code with arguments, as in {"code":"ended","args":{"status":"exit status 1"}}, or plain words that
// have no code, such as the system's own. It is "" where nothing failed.
//
// Codes and the names of their arguments are stored, so changing one takes a migration.
type Cause string

// rulesPrefix starts a code that is an id in the game's own catalogue.
const rulesPrefix = "rules."

// New makes the cause that is "cause.CODE" in the catalogue. The arguments are names and values in turn: strings,
// integers or other causes.
func New(code string, args ...any) Cause {
	values := map[string]any{}
	for pair := range slices.Chunk(args, 2) {
		name, value := pair[0].(string), pair[1]
		if inner, ok := value.(Cause); ok && inner.decode() != nil {
			value = json.RawMessage(inner)
		}
		values[name] = value
	}
	raw, err := json.Marshal(struct {
		Code string         `json:"code"`
		Args map[string]any `json:"args,omitempty"`
	}{code, values})
	if err != nil {
		panic(err) // only for an argument of another type
	}
	return Cause(raw)
}

// decode gives nil for plain words.
func (c Cause) decode() (object map[string]any) {
	decoder := json.NewDecoder(strings.NewReader(string(c)))
	decoder.UseNumber()
	if !strings.HasPrefix(string(c), `{"code":`) || decoder.Decode(&object) != nil {
		return nil
	}
	return object
}

// Text is the cause as a clause. The game is the one in which it arose.
func (c Cause) Text(game *games.Game) text.Message {
	if object := c.decode(); object != nil {
		return message(game, object)
	}
	return text.Of(string(c))
}

// English is the cause as the API and the command line give it.
func (c Cause) English(game *games.Game) string { return c.Text(game).AsError() }

func message(game *games.Game, object map[string]any) text.Message {
	code, _ := object["code"].(string)
	values, _ := object["args"].(map[string]any)
	var args []any
	for _, name := range slices.Sorted(maps.Keys(values)) {
		value := values[name]
		switch v := value.(type) {
		case map[string]any:
			value = message(game, v)
		case json.Number:
			value, _ = v.Int64() // only integers are stored
		}
		args = append(args, name, value)
	}
	if id, ok := strings.CutPrefix(code, rulesPrefix); ok && game.Messages != nil && game.Messages.Has(id) {
		return game.Messages.Get(id, args...)
	}
	if !messages.Has("cause." + code) { // another release wrote it
		return text.Of(code)
	}
	return messages.Get("cause."+code, args...)
}
