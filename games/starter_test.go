package games

import (
	"testing"
	"testing/fstest"

	"tiltyard/games/text"
)

func TestAStartersCommentsComeFromTheCatalogue(t *testing.T) {
	files := fstest.MapFS{
		"messages/en.json":   {Data: []byte(`{"starter.last": "the move before,\nor {null}", "starter.x": "wrong"}`)},
		"starters/editor.js": {Data: []byte("// view.last  {last}\nlet x = {x}\n")},
		"starters/editor.py": {Data: []byte("    a = b // {x}\n    a = 1  # {last}\n# {unknown}\n")},
	}
	info := Info{Files: files, Messages: text.NewBundle(files)}
	for _, c := range []struct{ got, want string }{
		{info.StarterIn(t.Context(), JavaScript), "// view.last  the move before,\n//            or null\nlet x = {x}\n"},
		{info.StarterIn(t.Context(), Python), "    a = b // {x}\n    a = 1  # the move before,\n           # or None\n# {unknown}\n"},
	} {
		if c.got != c.want {
			t.Errorf("got\n%swant\n%s", c.got, c.want)
		}
	}
}

func TestAGameThatWritesItsStarterInPlaceOffersOnlyJavaScript(t *testing.T) {
	info := Info{Starter: "// {about}"}.described()
	if got := info.BotLanguages(); len(got) != 1 || info.StarterIn(t.Context(), got[0]) != "// {about}" {
		t.Errorf("it offers %v, with %q", got, info.Starter)
	}
}
