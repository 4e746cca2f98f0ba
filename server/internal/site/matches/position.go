package matches

import (
	"cmp"
	"net/http"
	"net/url"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/gameform"
	"tiltyard/server/internal/site/limit"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/matches"
)

// playPage is the position that the query gives, or else the set-up form.
func (s *server) playPage(w http.ResponseWriter, r *http.Request) error {
	if query, err := gameform.ParseQuery(r.URL.RawQuery); err == nil && !gameform.IsLink(query) {
		return s.setupPage(w, r)
	}
	release, err := limit.HoldWork(r)
	if err != nil {
		return err
	}
	defer release()
	page, err := s.draftView(r, "/play", match.NewToken())
	if err != nil {
		return err
	}
	return request.WritePage(w, r, http.StatusOK, pages.MatchPage(s.Paths, page))
}

// linkOf reads the game in the path and the position in the query, apart from some names that are the route's own.
func linkOf(r *http.Request, own ...string) (match.Link, error) {
	board := catalog.Board(chi.URLParam(r, "game"))
	if board == nil {
		return match.Link{}, gameform.ErrNoSuchGame
	}
	query, err := gameform.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return match.Link{}, err
	}
	for _, name := range own {
		query.Del(name)
	}
	return gameform.ReadLink(board.Game, query)
}

// linkPath is where a position is played, under /play or /embed.
func linkPath(under string, link match.Link) string {
	return under + "/" + link.Game.ID + "?" + gameform.Query(link)
}

// draftView is the page of a match that is not stored yet. It is drawn for the holder of its ticket.
func (s *server) draftView(r *http.Request, under, ticket string) (pages.Match, error) {
	link, err := linkOf(r)
	if err != nil {
		return pages.Match{}, err
	}
	m, err := s.Host.Draft(r.Context(), link, ticket, match.Bearer(ticket))
	if err != nil {
		return pages.Match{}, err
	}
	page, err := s.viewOf(r, m, match.Bearer(ticket))
	draft, query := "/"+link.Game.ID+"/drafts/"+ticket, gameform.Query(link)
	page.Draft = s.Paths.Base + under + draft + "?" + query
	page.Frame.Scene.Picture = s.Paths.Base + "/play" + draft + "/picture?coarse&" + query
	page.Panel.Position = &pages.Position{Link: s.Absolute(r, linkPath("/play", link)), Embed: s.Absolute(r, linkPath("/embed", link))}
	return page, err
}

// keepDraft stores the draft of a position's page, for the browser's cookie.
func (s *server) keepDraft(w http.ResponseWriter, r *http.Request) error {
	return s.keepFor(w, r, s.Welcome(w, r))
}

func (s *server) keepFor(w http.ResponseWriter, r *http.Request, player match.Viewer) error {
	link, err := linkOf(r)
	if err != nil {
		return err
	}
	m, err := s.Host.Keep(r.Context(), link, chi.URLParam(r, "ticket"), player)
	if err != nil {
		return err
	}
	return request.WriteJSON(w, http.StatusOK, map[string]string{"id": m.ID()})
}

func (s *server) draftPicture(w http.ResponseWriter, r *http.Request) error {
	link, err := linkOf(r, "coarse")
	if err != nil {
		return err
	}
	m, err := s.Host.Draft(r.Context(), link, chi.URLParam(r, "ticket"), match.Viewer{})
	if err != nil {
		return err
	}
	return request.WritePicture(w, r, link.Game, m.View(match.Viewer{}, 0).Board, request.ForAnHour)
}

// linkFrom is the link to what the set-up form has chosen. A link has no way to invite a friend or to seat a strategy
// in the player's place, so there the player takes those seats.
func linkFrom(setup match.Setup, form url.Values) match.Link {
	link := match.Link{Game: setup.Game, Params: setup.Params, Against: setup.Rival}
	if setup.Deal != nil {
		link.Seed = new(match.Seed(setup.Deal.Seed))
	}
	if len(setup.Seats) == 1 {
		return link
	}
	if link.Against = setup.Seats[1].Strategy; form.Get("seat") == "1" {
		link.Against, link.Seat = setup.Seats[0].Strategy, new(1)
	}
	return link
}

// toPosition leads from a move of a match to a link to that position, or from its end to a link to its start.
func (s *server) toPosition(w http.ResponseWriter, r *http.Request) error {
	m, err := s.Host.Get(r.Context(), matchID(r), request.Visitor(r))
	if err != nil {
		return err
	}
	ply, err := plyOf(m, r.URL.Query().Get("ply"))
	if err := cmp.Or(m.May(request.Visitor(r), match.Reveal), err); err != nil {
		return err
	}
	if ply == m.Plies() {
		ply = 0
	}
	link, ok := linkTo(m.View(request.Visitor(r), ply))
	if !ok {
		return refusal.New(refusal.Invalid, messages.Get("position.no-seed"))
	}
	return s.Redirect(w, r, linkPath("/play", link))
}

// linkTo is the link to a view's position, if the view has a seed. Its opponent is the match's strategy, if there is one.
func linkTo(v match.View) (match.Link, bool) {
	link := match.Link{Game: v.Game, Params: v.Params, Seed: (*match.Seed)(v.Seed), Moves: v.Moves()}
	var opponents []string
	if v.Rival != nil {
		opponents = []string{v.Rival.Strategy}
	} else if len(v.Seats) > 1 {
		own := max(v.Turn, 0)
		opponents = []string{v.Seats[1-own].Strategy, v.Seats[own].Strategy, v.Game.Opponent}
	}
	for _, name := range opponents {
		if player, err := v.Game.Player(name); err == nil { // it may be a person's seat, or a program's
			link.Against = player.Name()
			break
		}
	}
	return link, v.Seed != nil
}
