package games

import (
	"encoding/json"
	"fmt"
	"image"
	"io"
	"strings"

	"tiltyard/games/plain"
)

// rules is a Definition seen from outside. Only typed implements it, and only values that it made come back to it.
type rules interface {
	coachRules
	contestRules
	params(raw []byte) (any, error)
	variant(params any) Variant
	start(params any, deal Deal) (any, error)
	turn(state any) int
	scores(state any) []int64
	shortest(state any) int64
	play(state any, move string) (any, string, error)
	view(state any, seat int) any
	reveal(state any) any
	picture(view any) image.Image
	choose(p Player, view any, t Thinking) (Decision, error)
	run(state any, deal Deal, players []Player, budget Budget) (Totals, error)
	speak(in io.Reader, out io.Writer, p Player, budget Budget) error
}

type typed[P, S, V, M any] struct{ Definition[P, S, V, M] }

func (d *typed[P, S, V, M]) params(raw []byte) (any, error) {
	var p P
	err := json.Unmarshal(raw, &p)
	return p, err
}

func (d *typed[P, S, V, M]) start(params any, deal Deal) (any, error) {
	p, ok := params.(P)
	switch {
	case !ok:
		return nil, fmt.Errorf("these parameters were not made for %s", d.ID)
	case deal.Input == "":
		return d.Start(p, deal.Seed)
	case d.Load == nil:
		return nil, messages.Err("no-input", "game", d.ID)
	}
	return d.Load(p, strings.NewReader(deal.Input))
}

func (d *typed[P, S, V, M]) turn(state any) int { return d.Turn(state.(S)) }

func (d *typed[P, S, V, M]) scores(state any) []int64 { return d.Scores(state.(S)) }

func (d *typed[P, S, V, M]) shortest(state any) int64 {
	if d.Shortest == nil {
		return 0
	}
	return d.Shortest(state.(S))
}

func (d *typed[P, S, V, M]) play(state any, text string) (any, string, error) {
	if d.turn(state) == Nobody {
		return nil, "", messages.Err("over")
	}
	move, err := d.Parse(plain.Text(text))
	if err != nil {
		return nil, "", err
	}
	next, err := d.Play(state.(S), move)
	if err != nil {
		return nil, "", err
	}
	return next, d.Format(move), nil
}

func (d *typed[P, S, V, M]) view(state any, seat int) any { return d.View(state.(S), seat) }

func (d *typed[P, S, V, M]) reveal(state any) any {
	if d.Reveal == nil {
		return d.view(state, Nobody)
	}
	return d.Reveal(state.(S))
}

func (d *typed[P, S, V, M]) picture(view any) image.Image {
	if v, ok := view.(V); ok && d.Picture != nil {
		return d.Picture(v)
	}
	return nil
}

func (d *typed[P, S, V, M]) choose(p Player, view any, t Thinking) (Decision, error) {
	v, ok := view.(V)
	if !ok {
		return Decision{}, fmt.Errorf("this view is not one of %s", d.ID)
	}
	t.Options = p.options
	choice := d.Strategies[p.index].Choose(v, t)
	decision := Decision{Move: d.Format(choice.Move), Memo: choice.Memo}
	if choice.Reasons == nil || !t.Explain {
		return decision, nil
	}
	var err error
	decision.Reasons, err = json.Marshal(choice.Reasons)
	return decision, err
}
