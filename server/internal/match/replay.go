package match

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/games/play"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

const (
	replayFormat  = "tiltyard-replay"
	replayVersion = 1
	maxHelp       = 4
	maxLabel      = 64
	// Limits on the bytes of an import. A strategy's reasons take a few hundred for a move, and 60,000 for a long match.
	maxParams     = 64 << 10
	maxMove       = 8 << 10
	maxReasons    = 16 << 10
	maxAllReasons = 1 << 20
	// Human is what the API and replay files call a seat that a person plays.
	Human = "human"
)

// Replay is a whole match in a file. Opening one never runs a strategy.
type Replay struct {
	Format   string          `json:"format"`
	Version  games.Int       `json:"version"`
	Game     string          `json:"game"`
	Rules    games.Int       `json:"rules"`
	Params   json.RawMessage `json:"params"`
	Seed     *Seed           `json:"seed,omitempty"`
	Input    string          `json:"input,omitempty"`
	Seats    []string        `json:"seats"`
	Marks    []string        `json:"marks"`
	Moves    []Entry         `json:"moves"`
	Ending   string          `json:"ending"`
	Resigner *games.Int      `json:"resigner,omitempty"`
	Fault    string          `json:"fault,omitempty"`
	LastNote string          `json:"last_note,omitempty"`
	Scores   []games.Int     `json:"scores"`
}

// Replay writes out a match whose deal is open.
func (m *Match) Replay(viewer Viewer) (Replay, error) {
	if err := m.May(viewer, Reveal); err != nil {
		return Replay{}, err
	}
	v := m.Now(viewer)
	r := Replay{
		Format: replayFormat, Version: replayVersion, Game: m.game.ID, Rules: games.Int(m.record.Rules),
		Params: json.RawMessage(m.record.Params), Seed: (*Seed)(v.Seed), Input: m.record.Deal.Input,
		Seats: v.Players(), Marks: v.Marks, Moves: v.Log(), Ending: v.Ending, Scores: Exact(v.Scores),
	}
	if v.Ending == Resigned {
		r.Resigner, r.Fault, r.LastNote = new(games.Int(v.Resigner)), v.Fault, v.LastNote
	}
	return r, nil
}

// Players names who has each seat: a strategy, or Human.
func (v View) Players() []string {
	names := make([]string, len(v.Seats))
	for i, seat := range v.Seats {
		if names[i] = seat.Strategy; names[i] == "" {
			names[i] = Human
		}
	}
	return names
}

// A label is what a file may call a strategy or a kind of help. It need not be one that this server has.
var unfitForLabel = regexp.MustCompile(`[^\pL\pM\pN_:=,.-]+`)

func checkLabel(name string) error {
	if id, _, _ := strings.Cut(name, ":"); id == games.Best {
		return messages.Err("label.alias", "alias", strconv.Quote(games.Best))
	}
	if name == "" || utf8.RuneCountInString(name) > maxLabel || unfitForLabel.MatchString(name) {
		return messages.Err("label.invalid", "label", fmt.Sprintf("%.80q", name))
	}
	return nil
}

// Import checks a replay move by move, and stores it as a match that is over and that nobody has a seat in.
func (h *Host) Import(ctx context.Context, r Replay) (*Match, error) {
	m, err := h.startOf(r)
	if err = cmp.Or(err, r.checkNotes()); err != nil {
		return nil, err
	}
	reasons := 0
	for ply, e := range r.Moves {
		if m.ended() {
			return nil, refusal.New(refusal.Invalid, messages.Get("replay.after-end", "ply", fmt.Sprint(ply)))
		}
		if err := e.check(m.position().Turn()); err != nil {
			return nil, refusal.New(refusal.Invalid, messages.Get("replay.ply", "ply", fmt.Sprint(ply), "problem", err))
		}
		if reasons += len(e.Reasons); reasons > maxAllReasons {
			return nil, refusal.New(refusal.Invalid, messages.Get("replay.reasons-size", "most", maxAllReasons>>20))
		}
		m, err = m.after(store.Move{
			Text: e.Move, Actor: e.By, Strategy: e.Strategy, Help: strings.Join(e.Help, " "), Reasons: string(e.Reasons),
			Note: plain.Output(e.Note), // another tool may have written it
		})
		if err != nil {
			return nil, refusal.New(refusal.Invalid, messages.Get("replay.illegal", "ply", fmt.Sprint(ply), "problem", err))
		}
	}
	if m, err = endOf(m, r); err != nil {
		return nil, err
	}
	// Help that no move followed is in the marks alone.
	for _, kind := range []string{Hinted, SawMaths} {
		if seat := &m.record.Seats[0]; slices.Contains(r.Marks, kind) && !slices.Contains(m.marks(), kind) {
			seat.Help = withHelp(seat.Help, kind)
		}
	}
	return m, h.add(ctx, m)
}

func (e Entry) check(turn int) error {
	if e.Seat != games.Int(turn) {
		return messages.Err("entry.seat", "turn", turn, "seat", fmt.Sprint(e.Seat))
	}
	if !slices.Contains([]string{ByPerson, ByStrategy, ByVote, ByTeacher}, e.By) {
		return messages.Err("entry.by", "by", plain.Quote(e.By))
	}
	if len(e.Move) > maxMove {
		return messages.Err("entry.move-size", "most", maxMove>>10)
	}
	if len(e.Reasons) > maxReasons {
		return messages.Err("entry.reasons-size", "most", maxReasons>>10)
	}
	if len(e.Reasons) > 0 && (e.Reasons[0] != '{' || !utf8.Valid(e.Reasons)) {
		return messages.Err("entry.reasons-format")
	}
	if len(e.Help) > maxHelp {
		return messages.Err("entry.help", "most", maxHelp)
	}
	err := checkLabel(cmp.Or(e.Strategy, e.By))
	for _, help := range e.Help {
		err = cmp.Or(err, checkLabel(help))
	}
	return err
}

// CheckStart refuses a replay whose format, rules or deal cannot be used. It looks at no move.
func (h *Host) CheckStart(r Replay) error {
	_, err := h.startOf(r)
	return err
}

func (h *Host) startOf(r Replay) (*Match, error) {
	switch {
	case r.Format != replayFormat || r.Version < 1:
		return nil, refusal.New(refusal.Invalid, messages.Get("replay.format", "format", strconv.Quote(replayFormat)))
	case r.Version > replayVersion:
		return nil, refusal.New(refusal.Invalid, messages.Get("replay.newer", "version", fmt.Sprint(r.Version), "known", replayVersion))
	case (r.Seed == nil) == (r.Input == ""):
		return nil, refusal.New(refusal.Invalid, messages.Get("replay.deal"))
	case len(r.Params) > maxParams:
		return nil, refusal.New(refusal.Invalid, messages.Get("replay.params-size", "most", maxParams>>10))
	}
	game, err := h.Game(r.Game)
	if err != nil {
		return nil, err
	}
	if r.Rules < 1 {
		return nil, refusal.New(refusal.Invalid, messages.Get("replay.no-rules"))
	}
	if r.Rules != games.Int(game.Version) {
		return nil, refusal.New(refusal.Invalid, messages.Get("replay.rules", "version", fmt.Sprint(r.Rules), "game", game.ID, "known", game.Version))
	}
	setup := Setup{Game: game, Deal: &games.Deal{Input: r.Input}, Seats: make([]Seating, len(r.Seats))}
	if r.Seed != nil {
		setup.Deal.Seed = uint64(*r.Seed)
	}
	if setup.Params, err = game.Params(r.Params); err != nil {
		return nil, refusal.Wrap(refusal.Invalid, err)
	}
	m, err := setup.match()
	if err != nil {
		return nil, err
	}
	for i, name := range r.Seats {
		if err := checkLabel(name); err != nil {
			return nil, refusal.New(refusal.Invalid, messages.Get("replay.seat", "seat", i, "problem", err))
		}
		if name != Human {
			m.record.Seats[i].Strategy = name
		}
	}
	m.record.Origin.Kind, m.record.Deal.Opened = FromImport, true
	m.record.KnownDeal, m.record.Undone = slices.Contains(r.Marks, KnownDeal), slices.Contains(r.Marks, Undone)
	return m, nil
}

func endOf(m *Match, r Replay) (*Match, error) {
	resigned := r.Ending == Resigned && r.Resigner != nil && *r.Resigner >= 0 && *r.Resigner < games.Int(len(r.Seats))
	if !m.ended() && (resigned || r.Ending == Abandoned || r.Ending == Unfinished) {
		m = m.edit(func(next *Match) {
			if next.record.Ending = r.Ending; resigned {
				next.record.Resigner, next.record.Fault = int(*r.Resigner), string(play.Fault(r.Fault).Known())
				next.record.LastNote = plain.Output(r.LastNote)
			}
		})
	}
	if !m.ended() || m.record.Ending != r.Ending {
		return nil, refusal.New(refusal.Invalid, messages.Get("replay.ending", "ending", plain.Quote(r.Ending)))
	}
	if scores := Exact(m.scores()); !slices.Equal(scores, r.Scores) {
		return nil, refusal.New(refusal.Invalid, messages.Get("replay.scores", "scores", fmt.Sprint(scores)))
	}
	return m, nil
}
