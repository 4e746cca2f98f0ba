package plan

import (
	"bytes"
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
)

// Own is what a teacher has made herself for an activity: a position, and what students are told and asked about it.
type Own struct {
	Position *Position `json:"position,omitempty"`
	NoBoard  bool      `json:"no_board,omitempty"` // a talk or a question with choices shows only its words
	Maths    bool      `json:"maths,omitempty"`    // it is shown from the start
	Text     string    `json:"text,omitempty"`
	Prompt   string    `json:"prompt,omitempty"`
	Choices  []Choice  `json:"choices,omitempty"` // without any, a question is answered with a move
	Explain  string    `json:"explain,omitempty"` // once the truth is out. For a move, the coach's words are the default
}

// Choice is one answer to a question.
type Choice struct {
	Text  string `json:"text"`
	Right bool   `json:"right,omitempty"`
	Why   string `json:"why,omitempty"` // for the students who chose it
}

// Position is a moment of a game, given as the settings, the deal and the moves that lead to it.
type Position struct {
	Params json.RawMessage `json:"params,omitempty"`
	Seed   *match.Seed     `json:"seed,omitempty"`
	Input  string          `json:"input,omitempty"` // a contest's file, in place of a seed
	Moves  []string        `json:"moves,omitempty"`
}

// Fresh reports whether the position is only settings, so that a game from it can have a new deal each time.
func (p *Position) Fresh() bool { return p.Seed == nil && p.Input == "" && len(p.Moves) == 0 }

// Deal is the position's chance. Without a seed it is that of seed 0.
func (p *Position) Deal() games.Deal {
	return games.Deal{Seed: uint64(*cmp.Or(p.Seed, new(match.Seed))), Input: p.Input}
}

// Play deals the position and makes its moves. It may think.
func (p *Position) Play(game *games.Game) (games.Position, error) {
	params, err := game.Params(p.Params)
	switch {
	case err != nil:
		return games.Position{}, err
	case len(p.Moves) >= games.MaxPlies:
		return games.Position{}, messages.Err("position.long", "most", games.MaxPlies-1)
	case len(p.Input) > match.MaxInput:
		return games.Position{}, messages.Err("position.input", "most", match.MaxInput>>10)
	}
	position, err := game.Start(params, p.Deal())
	for i := 0; i < len(p.Moves) && err == nil; i++ {
		if position, _, err = position.Play(p.Moves[i]); err != nil {
			err = messages.Err("position.move", "number", i+1, "move", plain.Quote(p.Moves[i]), "problem", err)
		}
	}
	return position, err
}

// FirstPosition has the settings that a first visit to a game gets.
func FirstPosition(game *games.Game) *Position {
	return &Position{Params: json.RawMessage(game.Presets[0].Params)}
}

// SameView reports whether two views show the same.
func SameView(a, b games.View) bool {
	one, _ := a.MarshalJSON() // every view is JSON
	other, _ := b.MarshalJSON()
	return bytes.Equal(one, other)
}

// Hides reports whether a position has secrets, such as luck that is still to come.
func Hides(game *games.Game, position games.Position) bool {
	return game.Chance || !SameView(position.View(games.Nobody), position.Reveal())
}

// Empty reports whether the teacher has made nothing.
func (o Own) Empty() bool { return reflect.ValueOf(o).IsZero() }

// Check refuses what cannot be kept. It may think.
func (o Own) Check(game *games.Game) error {
	if len(o.Choices) > MaxChoices {
		return messages.Err("choices.many", "most", MaxChoices)
	}
	err := cmp.Or(checkText("text", o.Text, maxText), checkText("prompt", o.Prompt, maxLine), checkText("explain", o.Explain, maxText))
	for _, choice := range o.Choices {
		err = cmp.Or(err, checkText("choice", choice.Text, maxLine), checkText("why", choice.Why, maxText))
	}
	if err == nil && o.Position != nil {
		_, err = o.Position.Play(game)
	}
	return err
}

// Lacks says what must be added to make an activity of a kind. It is zero if nothing must.
func (o Own) Lacks(kind lesson.ActivityKind) text.Message {
	switch empty := slices.IndexFunc(o.Choices, func(c Choice) bool { return blank(c.Text) }); {
	case kind != lesson.QuestionActivity:
	case len(o.Choices) == 0 && o.Position == nil:
		return messages.Get("lacks.position")
	case len(o.Choices) == 0:
	case blank(o.Prompt):
		return messages.Get("lacks.prompt")
	case len(o.Choices) == 1:
		return messages.Get("lacks.choices")
	case empty >= 0:
		return messages.Get("lacks.choice", "number", empty+1)
	case !slices.ContainsFunc(o.Choices, func(c Choice) bool { return c.Right }):
		return messages.Get("lacks.right")
	}
	return text.Message{}
}

func blank(typed string) bool { return strings.TrimSpace(typed) == "" }

// Shown reports whether an activity of a kind shows the teacher's words and position, rather than has a game played.
func Shown(kind lesson.ActivityKind) bool {
	return kind == lesson.QuestionActivity || kind == lesson.TalkActivity
}

// ShowsBoard reports whether students see a position in an activity of a kind.
func (o Own) ShowsBoard(kind lesson.ActivityKind) bool {
	return o.Position != nil && (!o.NoBoard || !o.MayHideBoard(kind))
}

// MayHideBoard reports whether an activity of a kind can do without a position.
func (o Own) MayHideBoard(kind lesson.ActivityKind) bool {
	return kind == lesson.TalkActivity || kind == lesson.QuestionActivity && len(o.Choices) > 0
}

// AsStep makes a step, like a lesson's, for an activity of a kind. It may think.
func (o Own) AsStep(game *games.Game, kind lesson.ActivityKind) (*lesson.Step, error) {
	step := &lesson.Step{Kind: lesson.Read, Text: lesson.Typed(o.Text), NoBoard: !o.ShowsBoard(kind)}
	if kind == lesson.QuestionActivity {
		o.ask(step)
	}
	if o.Maths && !step.NoBoard {
		step.Maths = lesson.Always
	}
	p := cmp.Or(o.Position, FirstPosition(game))
	params, err := game.Params(p.Params)
	if err != nil {
		return nil, err
	}
	if rules := text.Join(game.Variant(params).Reminders()...); !rules.IsZero() && !step.NoBoard {
		if step.Text = lesson.Paragraph(rules); !blank(o.Text) {
			step.Text = lesson.Paragraph(messages.Get("text-with-rules", "text", strings.TrimSpace(o.Text), "rules", rules))
		}
	}
	step.Board = lesson.Board{Params: params, Seed: p.Deal().Seed, Input: p.Input, Moves: p.Moves}
	if err := step.Deal(game); err != nil {
		return nil, err
	}
	if !o.MayHideBoard(kind) && step.Board.Position.Over() {
		return nil, refusal.New(refusal.Invalid, GameOver())
	}
	return step, nil
}

func (o Own) ask(step *lesson.Step) {
	step.Kind, step.Prompt, step.Explain = lesson.Pick, text.Of(strings.TrimSpace(o.Prompt)), lesson.Typed(o.Explain)
	for _, choice := range o.Choices {
		step.Choices = append(step.Choices, lesson.Choice{Text: text.Of(choice.Text), Right: choice.Right, Why: lesson.Typed(choice.Why)})
	}
	if len(o.Choices) > 0 {
		return
	}
	if step.Kind, step.Maths = lesson.Move, lesson.Answered; step.Prompt.IsZero() {
		step.Prompt = UsualPrompt()
	}
}

// GameOver is what keeps a position from being played or asked about.
func GameOver() text.Message { return messages.Get("position.over") }

// UsualPrompt asks for a move, where the teacher has not put the question in her own words.
func UsualPrompt() text.Message { return messages.Get("prompt") }
