package static

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// Oldest lists the oldest browsers that the pages work in.
var Oldest = []api.Engine{
	{Name: api.EngineSafari, Version: "15.4"},
	{Name: api.EngineIOS, Version: "15.4"},
	{Name: api.EngineChrome, Version: "105"},
	{Name: api.EngineFirefox, Version: "115"},
}

// lower rewrites a style sheet for the oldest browsers. All browsers get the result, so a test in any of them tries it.
// esbuild unnests the rules and adds prefixes. The steps after it do what it cannot, and rely on its regular output.
func lower(name, source string) (string, error) {
	result := api.Transform(source, api.TransformOptions{
		Sourcefile: name, Loader: api.LoaderCSS, Engines: Oldest, MinifyWhitespace: true, Charset: api.CharsetUTF8,
		// It would write "not (min-width: 44rem)", which is as new to Safari as the range itself.
		Supported: map[string]bool{"media-range": true},
	})
	if faults := slices.Concat(result.Errors, result.Warnings); len(faults) > 0 {
		return "", fmt.Errorf("lowering a style sheet: %s", api.FormatMessages(faults, api.FormatMessagesOptions{})[0])
	}
	css := string(result.Code)
	for _, step := range []func(string) string{lowerLightDark, lowerContainers, lowerRanges, lowerUnits, lowerEmptyAlt, lowerChecked} {
		css = step(css)
	}
	return css, nil
}

var (
	colorScheme     = regexp.MustCompile(`([{;]color-scheme:(light|dark))([;}])`)
	narrowContainer = regexp.MustCompile(`@container ?(\(width ?<[^()]*\))\{`)
	mediaQuery      = regexp.MustCompile(`@media[^{]*`)
	comparison      = regexp.MustCompile(`\((width|height) ?([<>]=?) ?([\d.]+)([a-z]+)\)`)
	hasChecked      = regexp.MustCompile(`:has\((?:(?:\[name="?([\w.-]+)"?\])?\[value="?([\w.-]+)"?\])?:checked\)`)
	emptyAlt        = regexp.MustCompile(`([{;]content:[^;}]*?) ?/ ?""`)
	newUnit         = regexp.MustCompile(`@supports[^{]*|(-?[\d.]+)(cqi|svh)\b`)
)

// lowerLightDark puts two switches in the place of light-dark(), as Lightning CSS does. The switch that is on has no
// value, so var() gives its colour. The other is a space.
func lowerLightDark(css string) string {
	for {
		before, rest, found := strings.Cut(css, "light-dark(")
		if !found {
			break
		}
		light, rest := cutOutsideBrackets(rest, ',')
		dark, rest := cutOutsideBrackets(rest, ')')
		css = before + "var(--if-light," + light + ") var(--if-dark," + dark + ")" + rest
	}
	return colorScheme.ReplaceAllString(css, "$1;--if-light: ;--if-dark: ;--if-$2:initial$3")
}

// lowerContainers repeats the rules for a narrow container as rules for a narrow screen, since a container is no wider
// than its screen. A wide screen says nothing about a container, so the rules for a wide one stay as they are.
func lowerContainers(css string) string {
	at := narrowContainer.FindStringSubmatchIndex(css)
	if at == nil {
		return css
	}
	rules, rest := cutOutsideBrackets(css[at[1]:], '}')
	again := "@supports not (container-type:inline-size){@media" + css[at[2]:at[3]] + "{" + rules + "}}"
	return css[:at[1]] + rules + "}" + again + lowerContainers(rest)
}

// lowerRanges turns a media query's (width < 44rem) into (max-width:43.999rem).
func lowerRanges(css string) string {
	return mediaQuery.ReplaceAllStringFunc(css, func(query string) string {
		return comparison.ReplaceAllStringFunc(query, func(test string) string {
			part := comparison.FindStringSubmatch(test)
			side, sign, unit := part[1], part[2], part[4]
			size, _ := strconv.ParseFloat(part[3], 64) // esbuild has read it as a number
			size += map[string]float64{"<": -0.001, ">": 0.001}[sign]
			return fmt.Sprintf("(%s-%s:%.8g%s)", map[byte]string{'<': "max", '>': "min"}[sign[0]], side, size, unit)
		})
	})
}

// lowerUnits lets a variable stand in for a unit. layout/tokens.css sets it in a browser that lacks the unit.
func lowerUnits(css string) string {
	return newUnit.ReplaceAllStringFunc(css, func(found string) string {
		if strings.HasPrefix(found, "@supports") {
			return found
		}
		return newUnit.ReplaceAllString(found, "calc($1*var(--$2,1$2))")
	})
}

// lowerEmptyAlt does the same for the / "" that hides generated content from a screen reader.
func lowerEmptyAlt(css string) string {
	return emptyAlt.ReplaceAllString(css, `$1 var(--empty-alt,/ "")`)
}

// lowerChecked lets the marks of web/layout/checked.js stand in for :has([name][value]:checked) and its shorter forms.
// A browser skips what it does not know in :is().
func lowerChecked(css string) string {
	css = hasChecked.ReplaceAllString(css, `:is($0,[data-checked~="$1=$2"])`)
	return strings.ReplaceAll(css, `[data-checked~="="]`, "[data-checked]")
}

// cutOutsideBrackets cuts css at the first end that is in no bracket.
func cutOutsideBrackets(css string, end byte) (before, after string) {
	depth := 0
	for i := range len(css) {
		switch c := css[i]; {
		case c == end && depth == 0:
			return css[:i], css[i+1:]
		case c == '(' || c == '{':
			depth++
		case c == ')' || c == '}':
			depth--
		}
	}
	return css, ""
}
