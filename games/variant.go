package games

import "tiltyard/games/text"

// Variant is the game that some parameters make, where they change its rules and not only its size.
type Variant struct {
	Title text.Message   // such as "Misère Nim". Left zero, it is the game's own
	Rules []text.Message // whole sentences, which stand before the game's rules page
	Drawn bool           // the board shows the rules itself
}

// Reminders is the rules that must be stated beside a puzzle, since its board does not show them.
func (v Variant) Reminders() []text.Message {
	if v.Drawn {
		return nil
	}
	return v.Rules
}

// Variant says what the game is called with these parameters, and which rules they set. It always has a title.
func (g *Game) Variant(params Params) Variant {
	v := g.rules.variant(params.value)
	if v.Title.IsZero() {
		v.Title = g.TitleText()
	}
	return v
}

func (d *typed[P, S, V, M]) variant(params any) Variant {
	if p, ok := params.(P); ok && d.Variant != nil {
		return d.Variant(p)
	}
	return Variant{}
}
