package matches

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/nim"
	"tiltyard/games/text"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/store"
	"tiltyard/server/internal/store/storetest"
	"tiltyard/server/internal/think"
)

var player, inviter, owner = match.Bearer("player"), match.Bearer("inviter"), match.Bearer("owner")

// twoRevisions is a match of one move, before that move and after it.
func twoRevisions(t *testing.T) (going, over *match.Match) {
	db, err := store.Open(t.Context(), storetest.New(t))
	must(t, err)
	defer func() { must(t, db.Close()) }()
	host, err := match.NewHost(t.Context(), match.Config{Store: db, Pool: think.NewPool(1), Games: []*games.Game{nim.Game}})
	must(t, err)
	defer host.Close()
	params, err := nim.Game.Params([]byte(`{"piles":[1]}`))
	must(t, err)
	going, err = host.Create(t.Context(), match.Setup{
		Game: nim.Game, Params: params, Owner: owner, Seats: []match.Seating{{Holder: player}, {Inviter: inviter}},
	})
	must(t, err)
	over, err = host.Move(t.Context(), going.ID(), player, 0, "1 1")
	must(t, err)
	return going, over
}

// firstPush is what a page that has just connected is sent.
func firstPush(t *testing.T, s *server, r *http.Request, m *match.Match, viewer match.Viewer) json.RawMessage {
	message, err := s.pusher(r, viewer)(m)
	must(t, err)
	if shared, ok := message.(json.RawMessage); ok {
		return shared
	}
	own, err := request.Marshal(message)
	must(t, err)
	return own
}

func TestEachLanguageHasItsOwnPush(t *testing.T) {
	_, over := twoRevisions(t)
	s := newServer(Config{Responder: new(request.Responder)})
	for _, viewer := range []match.Viewer{match.Bearer("onlooker"), match.Bearer("another"), player} {
		for _, language := range []text.Language{text.Pseudo, text.English} {
			ctx, leave := context.WithCancel(text.WithLanguage(t.Context(), language))
			leave() // the push may be drawn for a page that has gone
			var got pushJSON
			must(t, json.Unmarshal(firstPush(t, s, httptest.NewRequestWithContext(ctx, http.MethodGet, "/", nil), over, viewer), &got))
			for part, words := range map[string]string{got.Frame.HTML: " win", got.Frame.Say: " win", got.Panel: "Save the replay"} {
				if want := language.FromSource(words); !strings.Contains(part, want) {
					t.Errorf("a push in %s lacks %q: %s", language, want, part)
				}
			}
		}
	}
}

func TestOnlookersShareAPushAndNobodyElseDoes(t *testing.T) {
	going, over := twoRevisions(t)
	s := newServer(Config{Responder: new(request.Responder)})
	pushed := func(m *match.Match, host string, viewer match.Viewer) json.RawMessage {
		return firstPush(t, s, httptest.NewRequest(http.MethodGet, "http://"+host, nil), m, viewer)
	}
	for _, m := range []*match.Match{going, over} {
		for i, viewer := range []match.Viewer{player, match.Bearer("first"), inviter, owner, {}, player, match.Bearer("last")} {
			for _, host := range []string{"one.test", "two.test"} {
				p, err := s.drawPush(httptest.NewRequest(http.MethodGet, "http://"+host, nil), m, viewer)
				must(t, err)
				message, err := p.message(s.Paths, true)
				must(t, err)
				if own, err := request.Marshal(message); err != nil || string(pushed(m, host, viewer)) != string(own) {
					t.Errorf("at ply %d, viewer %d on %s is not sent their own view: %v", m.Plies(), i, host, err)
				}
			}
			sent, err := s.describeNow(m, viewer)
			must(t, err)
			got, err := request.Marshal(sent)
			if own, _ := request.Marshal(describe(m.Now(viewer))); err != nil || string(got) != string(own) {
				t.Errorf("at ply %d, viewer %d of the API is not sent their own view: %v", m.Plies(), i, err)
			}
		}
	}
	if !strings.Contains(string(pushed(going, "one.test", inviter)), "/invite/") {
		t.Error("the inviter has no invitation")
	}
	if &pushed(going, "one.test", match.Bearer("first"))[0] != &pushed(going, "one.test", match.Bearer("last"))[0] {
		t.Error("two onlookers had a push drawn each")
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
