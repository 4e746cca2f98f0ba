package matches

import (
	"context"
	"net/http"
	"slices"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/frame"
	pages "tiltyard/templates/matches"
)

// pairing is two strategies that are worth watching on one deal. In a duel they play each other, and in a game for one
// they are shown side by side. The message "pairing.GAME" says what to look for.
type pairing struct {
	game, params     string
	seed             uint64
	weaker, stronger string
}

// pairings are what the Watch page offers. It opens on the first.
var pairings = []pairing{
	{"candy", `{"size":10}`, 2, "rule", "foresight"},
	{"nim", `{"piles":[1,3,5,6]}`, 1, "medium", "optimal"},
	{"twopiles", `{"a":[3,6,8,3,4],"b":[4,9,4,8,3]}`, 1, "greedy", "optimal"},
	{"lottery", `{"vases":6,"players":24}`, 5, "stuff", "foresight"},
	{"signboard", `{"grid":6}`, 1, "greedy", "edges"},
}

// shortestShow slows a short game down, so that there is time to read what is said about each move.
const shortestShow = 20 * time.Second

// lineups are the seats of the pairing's one or two matches.
func (p pairing) lineups(game *games.Game) [][]string {
	if len(game.Seats) == 1 {
		return [][]string{{p.weaker}, {p.stronger}}
	}
	return [][]string{{p.weaker, p.stronger}}
}

func (p pairing) view() pages.Pairing {
	board := catalog.Board(p.game)
	title := messages.Get("pairing.duel", "first", frame.StrategyTitle(board.Game, p.weaker), "second", frame.StrategyTitle(board.Game, p.stronger))
	if len(board.Game.Seats) == 1 {
		title = messages.Get("pairing.solo", "first", frame.StrategyTitle(board.Game, p.weaker), "second", frame.StrategyTitle(board.Game, p.stronger))
	}
	return pages.Pairing{Board: board, Title: title, About: messages.Get("pairing." + p.game)}
}

// play finds the pairing's matches, which are played only the first time. A browser then plays them back.
func (p pairing) play(ctx context.Context, host *match.Host) (played []*match.Match, err error) {
	game := catalog.Board(p.game).Game
	params, err := game.Params([]byte(p.params))
	if err != nil {
		return nil, err
	}
	for _, lineup := range p.lineups(game) {
		m, err := host.Exhibit(ctx, game, params, p.seed, lineup)
		if err != nil {
			return nil, err
		}
		played = append(played, m)
	}
	return played, nil
}

// showOf is the start of a game's pairing, or of the first pairing if that game has none.
func (s *server) showOf(r *http.Request, game string) (show pages.Show, err error) {
	for _, p := range pairings {
		show.All = append(show.All, p.view())
	}
	show.Chosen = max(0, slices.IndexFunc(pairings, func(p pairing) bool { return p.game == game }))
	chosen := pairings[show.Chosen]
	played, err := chosen.play(r.Context(), s.Host)
	if err != nil {
		return show, err
	}
	v := played[0].Now(match.Viewer{})
	show.Play = linkPath("/play", match.Link{Game: v.Game, Params: v.Params, Seed: new(match.Seed(chosen.seed)), Against: chosen.stronger})
	show.Path, show.Plies = "/m/"+v.ID, v.Ply
	show.Pace = max(catalog.Pace(v.Game), shortestShow/time.Duration(v.Ply))
	if len(played) == 1 {
		_, show.Frame, err = s.tableAt(played[0], perspective{}, 0, false)
		return show, err
	}
	pair, err := s.Host.Pair(r.Context(), v.ID, played[1].ID(), match.Viewer{})
	if err != nil {
		return show, err
	}
	tables, _, err := s.pairAt(r, pair, perspective{}, 0)
	show.Path, show.Plies, show.Pair, show.Frame = show.Path+"/beside/"+played[1].ID(), pair.Plies(), &tables, tables.Frames[0]
	return show, err
}
