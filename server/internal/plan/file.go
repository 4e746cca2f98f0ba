package plan

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/games/text"
	"tiltyard/server/internal/refusal"
)

const (
	// FileFormat is what a plan's file calls itself.
	FileFormat  = "tiltyard-plan"
	fileVersion = 1
	// MaxFile is the most bytes in a plan's file.
	MaxFile = 1 << 20
)

// file is a plan as it is exported, and also as it is stored. docs/teachers/plan-file.md describes it.
type file[A any] struct {
	Format     string               `json:"format"`
	Version    games.Int            `json:"version"`
	Title      string               `json:"title"`
	Rules      map[string]games.Int `json:"rules,omitempty"` // the version of each game's rules
	Activities []A                  `json:"activities"`
}

// File writes a plan out. It refuses one that could not be read again.
func (l *Library) File(p Plan) ([]byte, error) {
	if len(p.Activities) > MaxActivities {
		return nil, refusal.New(refusal.Invalid, messages.Get("too-many-activities", "most", MaxActivities))
	}
	if err := checkText("title", p.Title, maxLine); err != nil {
		return nil, refusal.Wrap(refusal.Invalid, err)
	}
	f := file[Activity]{FileFormat, fileVersion, p.Title, map[string]games.Int{}, append([]Activity{}, p.Activities...)}
	for _, a := range p.Activities {
		if game, err := l.Game(a.Game); err == nil {
			f.Rules[game.ID] = games.Int(game.Version)
		}
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(f); err != nil {
		return nil, err
	}
	if out.Len() > MaxFile {
		return nil, errTooLarge
	}
	return out.Bytes(), nil
}

var errTooLarge = refusal.New(refusal.TooLarge, messages.Get("too-large", "most", MaxFile>>20))

// Read checks a whole file. A refusal names the line or the activity that is at fault. Think runs the work on each
// activity's position.
func (l *Library) Read(content []byte, think func(func() error) error) (Plan, error) {
	if len(content) > 4*MaxFile { // an editor may have saved it as UTF-16, and indented it anew
		return Plan{}, errTooLarge
	}
	content, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	if err != nil {
		return Plan{}, refusal.Wrap(refusal.Malformed, err)
	}
	f, err := readOutline(content)
	if err != nil {
		return Plan{}, refusal.Wrap(refusal.Invalid, err)
	}
	p, rest := Plan{Title: f.Title}, content[max(0, bytes.Index(content, []byte(`"activities"`))):]
	for i, raw := range f.Activities {
		var a Activity
		fault := decodeStrictly(raw, &a)
		check := func() error {
			fault = cmp.Or(fault, l.checkRules(a.Game, f.Rules), l.Check(a))
			return nil
		}
		if err := think(check); err != nil {
			return Plan{}, err
		}
		if rest = rest[max(0, bytes.Index(rest, raw)):]; fault != nil {
			return Plan{}, refusal.New(refusal.Invalid,
				messages.Get("file.activity", "number", i+1, "line", lineAt(content, len(content)-len(rest)), "problem", text.Of(fault)))
		}
		if !activityID.MatchString(a.ID) || p.Find(a.ID) >= 0 { // it was written or copied by hand
			a.ID = newActivityID()
		}
		p.Activities, rest = append(p.Activities, a), rest[min(len(raw), len(rest)):]
	}
	return p, nil
}

var activityID = regexp.MustCompile(`^[a-z][a-z0-9-]{0,39}$`)

// readOutline reads all but the activities. The format and the version come first, since a file of another kind or
// from a later release is not damaged.
func readOutline(content []byte) (f file[json.RawMessage], _ error) {
	var head struct {
		Format  string
		Version games.Int
	}
	syntax, damaged := errors.AsType[*json.SyntaxError](json.Unmarshal(content, &head))
	switch {
	case damaged && !bytes.Contains(content, []byte(FileFormat)), !damaged && head.Format != FileFormat:
		return f, messages.Err("file.other", "format", FileFormat)
	case damaged && strings.Contains(syntax.Error(), "unexpected end"):
		return f, messages.Err("file.cut-short", "line", lineAt(content, len(content)))
	case damaged:
		return f, messages.Err("file.syntax", "line", lineAt(content, int(syntax.Offset)-1), "cause", syntax.Error())
	case head.Version < 1:
		return f, messages.Err("file.no-version")
	case head.Version > fileVersion:
		return f, messages.Err("file.newer", "version", games.Digits(head.Version), "known", fileVersion)
	}
	number := 0
	for line := range bytes.Lines(content) {
		if number++; !utf8.Valid(line) {
			return f, messages.Err("file.encoding", "line", games.Digits(number))
		}
	}
	if err := cmp.Or(decodeStrictly(content, &f), checkText("title", f.Title, maxLine)); err != nil {
		return f, err
	}
	if len(f.Activities) > MaxActivities {
		return f, messages.Err("too-many-activities", "most", MaxActivities)
	}
	return f, nil
}

func lineAt(content []byte, offset int) text.Message {
	return text.Of(games.Digits(1 + bytes.Count(content[:offset], []byte("\n"))))
}

// forms names what JSON must hold to be read into each kind of Go value.
var forms = map[reflect.Kind]string{reflect.String: "string", reflect.Bool: "bool", reflect.Slice: "list", reflect.Int64: "integer"}

// decodeStrictly refuses a misspelt field, whose contents would otherwise be lost.
func decodeStrictly(raw []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err == nil {
		return nil
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field == "" {
		return messages.Err("file.not-object")
	} else if ok {
		return messages.Err("file.must-be."+cmp.Or(forms[wrong.Type.Kind()], "object"), "field", strings.TrimPrefix(wrong.Field, "Own."))
	}
	if name, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return messages.Err("file.unknown", "field", plain.Short(name))
	}
	return err
}

// checkRules takes a file that names no version for one of today's rules.
func (l *Library) checkRules(id string, rules map[string]games.Int) error {
	game, err := l.Game(id)
	if version, named := rules[id]; err == nil && named && version != games.Int(game.Version) {
		return messages.Err("file.rules", "game", game.TitleText(), "version", games.Digits(version), "known", game.Version)
	}
	return err
}
