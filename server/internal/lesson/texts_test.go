package lesson_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"tiltyard/games/nim"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
)

const structure = `order: 1
steps:
  - id: ask
    kind: pick
    board: {params: {piles: [2, 3]}}
    choices:
      - {right: true}
      - {}
plan:
  - {id: vote, minutes: 45, round: {kind: question, step: ask}}
`

const english = `idea: Twins
about: Equal piles.
steps:
  ask:
    title: Who wins?
    text: Use **XOR**, which is ` + "`a ^ b`" + `, on the set {a}.
    prompt: Choose.
    choices:
      1: {text: 2.0}
      2: {text: <none>, why: Look again.}
    explain: Make twins.
plan:
  vote: {title: Ask, say: Think.}
`

func withTexts(structure, english string) (*lesson.Lesson, error) {
	return lesson.Parse(nim.Game, structure, fstest.MapFS{"lesson/en.yaml": {Data: []byte(english)}})
}

func TestTextsAreWrittenInTheLanguageOfTheirReader(t *testing.T) {
	l, err := withTexts(structure, "\ufeff"+strings.ReplaceAll(english, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	step, pseudo := l.Step("ask"), text.WithLanguage(t.Context(), text.Pseudo)
	for _, c := range [][2]string{
		{step.Title.String(), "Who wins?"},
		{step.Title.In(pseudo), "ŵĥó ŵíñš?"},
		{step.Text.String(), "<p>Use <strong>XOR</strong>, which is <code>a ^ b</code>, on the set {a}.</p>\n"},
		{step.Text.In(pseudo), "<p>úšé <strong>ẋóŕ</strong>, ŵĥíçĥ íš <code>a ^ b</code>, óñ ťĥé šéť {a}.</p>\n"},
		{step.Choices[0].Text.String(), "2.0"},
		{step.Choices[0].Why.String(), ""},
		{lesson.Paragraph(step.Choices[1].Text).String(), "<p>&lt;none&gt;</p>"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestATextIsFoundAgainByItsID(t *testing.T) {
	l, err := withTexts(structure, english)
	if err != nil {
		t.Fatal(err)
	}
	if id := l.Plan[0].Title.ID(); id != "plan.vote.title" || l.Text(id).String() != "Ask" {
		t.Errorf("%q is %q", id, l.Text(id))
	}
	if id := l.Steps[0].Choices[1].Why.ID(); id != "steps.ask.choices.2.why" || l.Prose(id).String() != "<p>Look again.</p>\n" {
		t.Errorf("%q is %q", id, l.Prose(id))
	}
	if !l.Text("plan.gone.title").IsZero() {
		t.Error("a text that is gone says something")
	}
}

func TestAMissingOrUnusedTextIsNamed(t *testing.T) {
	for _, c := range [][3]string{
		{english, "", "lesson/en.yaml lacks idea"},
		{"    prompt: Choose.\n", "", "lesson/en.yaml lacks steps.ask.prompt"},
		{"Choose.", `""`, "lacks steps.ask.prompt"},
		{", why: Look again.", "", "lacks steps.ask.choices.2.why"},
		{"explain:", "explian:", "lesson/en.yaml has steps.ask.explian, which nothing in the lesson uses"},
		{"    explain:", "      3: {text: Nobody}\n    explain:", "has steps.ask.choices.3.text, which"},
		{"  vote:", "  poll:", "lacks plan.vote.say"},
		{"about:", "idea:", `lesson/en.yaml: yaml: unmarshal errors:` + "\n" + `  line 2: mapping key "idea" already defined`},
		{"Choose.", "[Choose]", "line 7: cannot unmarshal"},
		{"Choose.", "&loop {again: *loop}", "contains itself"},
		{"kind: pick", "kind: pick\n    title: Again", "steps.ask.title is written twice"},
	} {
		_, err := withTexts(strings.Replace(structure, c[0], c[1], 1), strings.Replace(english, c[0], c[1], 1))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %q: got %v, want %q", c[1], err, c[2])
		}
	}
}
