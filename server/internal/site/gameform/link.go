package gameform

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/games/text"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/templates/fields"
)

// LinkNames are what the query of a position's link takes beside the game's fields. No field may have one of them.
var LinkNames = []string{"preset", "against", "seat", "seed", "moves"}

// ParseQuery reads a link's query, without what other sites add to the links that they pass on.
func ParseQuery(raw string) (url.Values, error) {
	query, err := url.ParseQuery(raw)
	if err != nil {
		return nil, refusal.New(refusal.Invalid, messages.Get("link.unreadable", "cause", err))
	}
	maps.DeleteFunc(query, func(name string, _ []string) bool {
		return strings.HasPrefix(name, "utm_") || name == "fbclid" || name == "gclid"
	})
	return query, nil
}

// IsLink tells the query of a position's link from one that fills in the set-up form.
func IsLink(query url.Values) bool {
	forForm := len(query) == 0
	for name := range query {
		switch {
		case slices.Contains([]string{"preset", "opponent", "player", fields.PositionInput}, name), strings.HasPrefix(name, fields.Input(games.Field{})):
			forForm = true
		case name != "seed" && name != "seat": // these two are common to both
			return true
		}
	}
	return !forForm
}

// ReadLink reads a position from a query. It refuses whatever it cannot use, so that a slip never gives another position.
func ReadLink(game *games.Game, query url.Values) (link match.Link, err error) {
	if err := checkNames(game, query); err != nil {
		return link, err
	}
	link.Game = game
	if link.Params, err = linkParams(game, query); err != nil {
		return link, refusal.Wrap(refusal.Invalid, err)
	}
	if link.Against, err = linkOpponent(game, plain.Text(query.Get("against"))); err != nil {
		return link, refusal.Wrap(refusal.Invalid, err)
	}
	if typed := plain.Text(query.Get("seed")); typed != "" {
		seed, err := match.ParseSeed(typed)
		if err != nil {
			return link, err
		}
		link.Seed = &seed
	}
	if typed := plain.Text(query.Get("seat")); typed != "" {
		seat, err := strconv.Atoi(typed)
		if err != nil || seat < 0 || seat >= len(game.Seats) {
			return link, refusal.New(refusal.Invalid, messages.Get("link.seat", "count", len(game.Seats), "typed", plain.Quote(typed)))
		}
		link.Seat = &seat
	}
	if typed := plain.Text(query.Get("moves")); typed != "" {
		link.Moves = strings.Split(typed, ",")
	}
	return link, nil
}

func checkNames(game *games.Game, query url.Values) error {
	var names []string
	for _, field := range game.Fields {
		names = append(names, field.Name)
	}
	names = append(names, LinkNames...)
	for _, name := range slices.Sorted(maps.Keys(query)) {
		switch {
		case !slices.Contains(names, name):
			return refusal.New(refusal.Invalid, messages.Get("link.unknown", "typed", plain.Quote(name), "names", text.List(names)))
		case len(query[name]) > 1:
			return refusal.New(refusal.Invalid, messages.Get("link.twice", "typed", plain.Quote(name)))
		}
	}
	return nil
}

// linkParams lays the fields that the query has over those of its preset, or else over the game's defaults.
func linkParams(game *games.Game, query url.Values) (_ games.Params, err error) {
	var preset games.Params
	if id := query.Get("preset"); id != "" {
		if preset, err = presetParams(game, id); err != nil {
			return preset, err
		}
	}
	texts := map[string]string{}
	for _, field := range game.Fields {
		switch typed := query.Get(field.Name); {
		case typed != "":
			texts[field.Name] = typed
		case query.Has(field.Name) && field.Kind == games.Switch:
			texts[field.Name] = "true"
		default:
			texts[field.Name] = preset.Text(field.Name)
		}
	}
	return game.TypedParams(texts)
}

// nobodyElse is what a link says in place of a strategy when its player has every seat.
func nobodyElse(game *games.Game) string {
	if len(game.Seats) == 1 {
		return fields.Alone
	}
	return fields.SameScreen
}

func linkOpponent(game *games.Game, typed string) (string, error) {
	switch {
	case typed == nobodyElse(game), typed == "" && len(game.Seats) == 1:
		return "", nil
	case typed == "":
		typed = game.Opponent
	}
	player, err := game.Player(typed)
	if err != nil {
		return "", err
	}
	return player.Name(), nil
}

// Query writes what [ReadLink] reads, in the way that a person would type it.
func Query(link match.Link) string {
	var parts []string
	add := func(name, value string) {
		if value != "" {
			parts = append(parts, name+"="+strings.ReplaceAll(url.QueryEscape(value), "%2C", ","))
		}
	}
	for _, field := range link.Game.Fields {
		switch value := link.Params.Text(field.Name); {
		case field.Kind == games.Integers || field.Kind == games.Words:
			add(field.Name, strings.ReplaceAll(value, " ", ","))
		case field.Kind != games.Switch || value != field.Default:
			add(field.Name, value)
		}
	}
	if link.Against == "" {
		link.Against = nobodyElse(link.Game)
	}
	add("against", link.Against)
	if link.Seat != nil {
		add("seat", strconv.Itoa(*link.Seat))
	}
	if link.Seed != nil {
		add("seed", strconv.FormatUint(uint64(*link.Seed), 10))
	}
	add("moves", strings.Join(link.Moves, ","))
	return strings.Join(parts, "&")
}
