package static

import (
	"strings"
	"testing"
)

func TestLowering(t *testing.T) {
	for _, test := range []struct{ name, source, want string }{
		{"nesting", `a { b & { top: 0 } }`, `b a{top:0}`},
		{"a prefix", `a { user-select: none }`, `a{-webkit-user-select:none;user-select:none}`},
		{
			"two colours", `a { fill: var(--leaf, light-dark(rgb(1, 2, 3), var(--b, red))); color: light-dark(red, tan) }`,
			`a{fill:var(--leaf, var(--if-light,rgb(1, 2, 3)) var(--if-dark, var(--b, red)));color:var(--if-light,red) var(--if-dark,tan)}`,
		},
		{
			"a scheme", `@media (prefers-color-scheme: dark) { :root { color-scheme: dark } }`,
			`@media(prefers-color-scheme:dark){:root{color-scheme:dark;--if-light: ;--if-dark: ;--if-dark:initial}}`,
		},
		{
			"ranges", `@media (width < 44rem) and (height > 600px), (width >= 60.5rem), (width <= 1em) { a { top: 0 } }`,
			`@media(max-width:43.999rem)and (min-height:600.001px),(min-width:60.5rem),(max-width:1em){a{top:0}}`,
		},
		{"a wide container", `a { @container (width >= 9rem) { top: 0 } }`, `@container (width >= 9rem){a{top:0}}`},
		{
			"a narrow container", `a { @container (width < 9rem) { top: 0; b { top: 1px } } } i { top: 0 }`,
			`@container (width < 9rem){a{top:0}a b{top:1px}}` +
				`@supports not (container-type:inline-size){@media(max-width:8.999rem){a{top:0}a b{top:1px}}}i{top:0}`,
		},
		{
			"units", `a { top: calc(100svh - 1.5cqi); left: -2cqi }`,
			`a{top:calc(calc(100*var(--svh,1svh)) - calc(1.5*var(--cqi,1cqi)));left:calc(-2*var(--cqi,1cqi))}`,
		},
		{"an empty alt", `a::before { content: var(--mark) / ""; top: 0 }`, `a::before{content:var(--mark) var(--empty-alt,/ "");top:0}`},
		{"anything chosen", `a:has(:checked) { top: 0 }`, `a:is(:has(:checked),[data-checked]){top:0}`},
		{"a chosen value", `a:has([value="1"]:checked) { top: 0 }`, `a:is(:has([value="1"]:checked),[data-checked~="=1"]){top:0}`},
		{
			"a field's chosen value", `a:not(:has([name="b"][value="c"]:checked)) { top: 0 }`,
			`a:not(:is(:has([name=b][value=c]:checked),[data-checked~="b=c"])){top:0}`,
		},
		{"a test for a unit", `@supports not (top: 1svh) { a { top: 0 } }`, `@supports not (top: 1svh){a{top:0}}`},
	} {
		if got, err := lower("test.css", test.source); err != nil || strings.TrimSpace(got) != test.want {
			t.Errorf("%s: %v\n got %s\nwant %s", test.name, err, got, test.want)
		}
	}
}

func TestABrokenSheetIsNamedWithItsLine(t *testing.T) {
	if _, err := lower("broken.css", "a {\n  color red;\n}"); err == nil || !strings.Contains(err.Error(), "broken.css:2") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkLoweringEverySheet(b *testing.B) {
	sheets, err := Sheets()
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		for name := range sheets {
			source, _ := Files.ReadFile(name)
			if _, err := lower(name, string(source)); err != nil {
				b.Fatal(err)
			}
		}
	}
}
