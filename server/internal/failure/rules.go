package failure

import (
	"context"
	"fmt"
	"reflect"
	"regexp"

	"tiltyard/games"
	"tiltyard/games/text"
)

var placeholder = regexp.MustCompile(`\{(\w+)\}`)

// Of makes a cause of a complaint by a game's rules: an entry of the game's catalogue, or one about a number that all
// games share. Any other is kept as words.
func Of(game *games.Game, complaint text.Message) Cause {
	words, code := complaint.AsError(), "number."+complaint.ID()
	if game.Messages != nil && game.Messages.Has(complaint.ID()) {
		code = rulesPrefix + complaint.ID()
	}
	// A message gives only the values of its arguments. Its entry, written without any, names them in the same order.
	names := placeholder.FindAllStringSubmatch(New(code).Text(game).String(), -1)
	var args []any
	for _, value := range complaint.Parts(context.Background()) {
		if len(names) > 0 {
			args, names = append(args, names[0][1], storable(game, value)), names[1:]
		}
	}
	if coded := New(code, args...); coded.English(game) == words {
		return coded
	}
	return Cause(words)
}

// storable keeps an integer as one, since it may choose a plural.
func storable(game *games.Game, value any) any {
	if _, written := value.(fmt.Stringer); !written && reflect.ValueOf(value).CanInt() {
		return reflect.ValueOf(value).Int()
	}
	return Of(game, text.Of(value))
}
