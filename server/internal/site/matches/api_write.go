package matches

import (
	"cmp"
	"encoding/json"
	"net/http"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/request"
)

// createdJSON is the answer to a request that makes a match. Its lists have an item for each seat.
type createdJSON struct {
	ID          string    `json:"id"`
	URL         string    `json:"url"`
	Tokens      []*string `json:"tokens"`
	Invitations []*string `json:"invitations"`
}

// created hands out the given tokens, each for the seats that it holds.
func (s *server) created(r *http.Request, m *match.Match, tokens ...string) createdJSON {
	seats := len(m.Now(match.Viewer{}).Seats)
	c := createdJSON{m.ID(), s.Absolute(r, "/m/"+m.ID()), make([]*string, seats), make([]*string, seats)}
	for _, token := range tokens {
		for i, seat := range m.Now(match.Bearer(token)).Seats {
			if seat.Mine {
				c.Tokens[i] = &token
			}
			if seat.Invitation != "" {
				c.Invitations[i] = new(s.invitationURL(r, m.ID(), seat))
			}
		}
	}
	return c
}

type setupJSON struct {
	Game   string          `json:"game"`
	Params json.RawMessage `json:"params"`
	Seats  []string        `json:"seats"`
	Seed   *match.Seed     `json:"seed"`
	Input  *string         `json:"input"`
	Rival  string          `json:"rival"`
	PaceMS games.Int       `json:"pace_ms"`
	Public bool            `json:"public"`
}

func (s *server) apiCreate(r *http.Request) (any, error) {
	var body setupJSON
	if err := request.ReadJSON(r, &body); err != nil {
		return nil, err
	}
	game, err := s.Host.Game(body.Game)
	if err != nil {
		return nil, err
	}
	setup := match.Setup{Game: game, Rival: body.Rival, Listed: body.Public, Pace: time.Duration(request.Narrow(body.PaceMS)) * time.Millisecond}
	if setup.Params, err = game.Params(body.Params); err != nil {
		return nil, refusal.Wrap(refusal.Invalid, err)
	}
	switch {
	case body.Seed != nil && body.Input != nil:
		return nil, refusal.New(refusal.Invalid, messages.Get("create.seed-and-input"))
	case body.Seed != nil:
		setup.Deal = &games.Deal{Seed: uint64(*body.Seed)}
	case body.Input != nil && *body.Input == "":
		return nil, refusal.New(refusal.Invalid, messages.Get("create.empty-input"))
	case body.Input != nil:
		setup.Deal = &games.Deal{Input: *body.Input}
	}
	if err := match.CheckSeats(game, len(body.Seats)); err != nil {
		return nil, err
	}
	var tokens []string
	for _, name := range body.Seats {
		seating := match.Seating{Strategy: name}
		switch name {
		case "":
			return nil, refusal.New(refusal.Invalid, messages.Get("create.empty-seat"))
		case match.Human:
			tokens = append(tokens, match.NewToken())
			holder := match.Bearer(tokens[len(tokens)-1])
			seating = match.Seating{Holder: holder, Inviter: holder}
		}
		setup.Seats = append(setup.Seats, seating)
	}
	m, err := s.Host.Create(r.Context(), setup)
	if err != nil {
		return nil, err
	}
	return s.created(r, m, tokens...), nil
}

// turnJSON is what a player sends at a ply, to the API or over a page's socket.
type turnJSON struct {
	Ply      *games.Int `json:"ply"`
	Move     string     `json:"move"`
	Strategy string     `json:"strategy"`
	Plies    *games.Int `json:"plies"`
}

func (t turnJSON) ply() (int, error) {
	if t.Ply == nil {
		return 0, refusal.New(refusal.Invalid, messages.Get("ply.missing"))
	}
	return request.Narrow(*t.Ply), nil
}

func (t turnJSON) plies() int {
	return request.Narrow(*cmp.Or(t.Plies, new(games.Int(games.MaxPlies))))
}

func readTurn(r *http.Request) (turn turnJSON, ply int, err error) {
	if err = request.ReadJSON(r, &turn); err == nil {
		ply, err = turn.ply()
	}
	return turn, ply, err
}

// changed is the answer to a request that changes a match.
func (s *server) changed(r *http.Request, m *match.Match, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return s.describeNow(m, request.Bearer(r))
}

func (s *server) apiMove(r *http.Request) (any, error) {
	turn, ply, err := readTurn(r)
	if err != nil {
		return nil, err
	}
	m, err := s.Host.Move(r.Context(), matchID(r), request.Bearer(r), ply, turn.Move)
	return s.changed(r, m, err)
}

func (s *server) apiAutoPlay(r *http.Request) (any, error) {
	turn, ply, err := readTurn(r)
	if err != nil {
		return nil, err
	}
	m, err := s.Host.AutoPlay(r.Context(), matchID(r), request.Bearer(r), ply, turn.Strategy, turn.plies())
	return s.changed(r, m, err)
}

func (s *server) apiResign(r *http.Request) (any, error) {
	m, err := s.Host.Resign(r.Context(), matchID(r), request.Bearer(r))
	return s.changed(r, m, err)
}

// createFrom answers a request for a match that follows from the one in the path. A player's token holds good in it, and
// anybody else gets a new one.
func (s *server) createFrom(r *http.Request, start func(newHolder match.Viewer) (*match.Match, error)) (any, error) {
	parent, err := s.Host.Get(r.Context(), matchID(r), request.Bearer(r))
	if err != nil {
		return nil, err
	}
	token := request.BearerToken(r)
	if parent.May(request.Bearer(r), match.Sit) != nil {
		token = match.NewToken()
	}
	m, err := start(match.Bearer(token))
	if err != nil {
		return nil, err
	}
	return s.created(r, m, token), nil
}

func (s *server) apiBranch(r *http.Request) (any, error) {
	_, ply, err := readTurn(r)
	if err != nil {
		return nil, err
	}
	return s.createFrom(r, func(newHolder match.Viewer) (*match.Match, error) {
		return s.Host.Branch(r.Context(), matchID(r), request.Bearer(r), newHolder, ply)
	})
}

func (s *server) apiRematch(r *http.Request) (any, error) {
	return s.createFrom(r, func(newHolder match.Viewer) (*match.Match, error) {
		return s.Host.Rematch(r.Context(), matchID(r), request.Bearer(r), newHolder)
	})
}

func (s *server) apiImport(r *http.Request) (any, error) {
	var replay match.Replay
	if err := request.ReadJSON(r, &replay); err != nil {
		return nil, err
	}
	m, err := s.Host.Import(r.Context(), replay)
	if err != nil {
		return nil, err
	}
	return s.created(r, m), nil
}
