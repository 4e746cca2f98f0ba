package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// The tests in this file hold all of the program's code against its catalogues.
var project = os.DirFS("../..")

func files(t *testing.T, matches func(name string) bool) (names []string) {
	t.Helper()
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && entry.Name()[0] == '.' {
			return fs.SkipDir
		}
		if matches(name) {
			names = append(names, name)
		}
		return err
	})
	if err != nil || len(names) == 0 {
		t.Fatalf("found no files: %v", err)
	}
	return names
}

func read(t *testing.T, name string) []byte {
	t.Helper()
	content, err := fs.ReadFile(project, name)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// catalogues reads the English messages of each folder that has some, in the browser's code or outside it.
func catalogues(t *testing.T, browser bool) map[string]map[string]Forms {
	t.Helper()
	all := map[string]map[string]Forms{}
	for _, name := range files(t, func(name string) bool {
		return strings.HasSuffix(name, "/messages/en.json") && strings.HasPrefix(name, "web/") == browser
	}) {
		folder := path.Dir(path.Dir(name))
		file, err := ReadFile(os.DirFS("../../"+folder), English)
		if err != nil {
			t.Fatalf("%s: %v", folder, err)
		}
		all[folder] = file
	}
	return all
}

// usage is what some code shows of its use of a catalogue.
type usage struct {
	literals []string // every string in the code; one that ends with a dot or a hyphen may start a computed id
	calls    []call   // those whose id is a literal
}

type call struct {
	place, id string
	args      []string // nil where they are not all written out
}

// describing matches the ids that games.Define looks up.
var describing = regexp.MustCompile(`^(title|tagline|origin)$|^(seat|field|preset|strategy|starter)\.`)

func (u usage) check(t *testing.T, folder string, file map[string]Forms) {
	t.Helper()
	for id, forms := range file {
		if forms["other"] == "" {
			t.Errorf("%s: %s has no form for other numbers", folder, id)
		}
		names := func(literal string) bool {
			return literal == id || literal+".you" == id || len(literal) > 2 && strings.ContainsAny(literal[len(literal)-1:], ".-") && strings.HasPrefix(id, literal)
		}
		if described := strings.HasPrefix(folder, "games/") && describing.MatchString(id); !described && !slices.ContainsFunc(u.literals, names) {
			t.Errorf("%s: nothing says %s", folder, id)
		}
	}
	for _, c := range u.calls {
		if file[c.id] == nil {
			t.Errorf("%s: there is no message %s", c.place, c.id)
		}
		for _, name := range argumentsOf(file[c.id]) {
			if c.args != nil && !slices.Contains(c.args, name) {
				t.Errorf("%s: %s needs the argument %s", c.place, c.id, name)
			}
		}
	}
}

func argumentsOf(forms Forms) []string {
	names := map[string]bool{}
	if len(forms) > 1 {
		names["count"] = true
	}
	for _, form := range forms {
		for _, found := range placeholder.FindAllStringSubmatch(form, -1) {
			names[found[1]] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

func literalOf(node ast.Node) (string, bool) {
	literal, ok := node.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return "", false
	}
	value, err := strconv.Unquote(literal.Value)
	return value, err == nil
}

// callOf reads a call of messages.Get, Err or Say.
func callOf(expression *ast.CallExpr) (c call, ok bool) {
	method, _ := expression.Fun.(*ast.SelectorExpr)
	if method == nil || !slices.Contains([]string{"Get", "Err", "Say"}, method.Sel.Name) {
		return c, false
	}
	if receiver, _ := method.X.(*ast.Ident); receiver == nil || receiver.Name != "messages" {
		return c, false
	}
	args := expression.Args
	if method.Sel.Name == "Say" {
		args = args[1:]
	}
	if c.id, ok = literalOf(args[0]); !expression.Ellipsis.IsValid() {
		c.args = []string{}
		for i := 1; i+1 < len(args); i += 2 {
			name, _ := literalOf(args[i])
			c.args = append(c.args, name)
		}
	}
	return c, ok
}

func TestGoCodeAgreesWithItsCatalogues(t *testing.T) {
	for folder, file := range catalogues(t, false) {
		var u usage
		sources, _ := fs.Glob(project, folder+"/*.go")
		for _, name := range slices.DeleteFunc(sources, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
			source, err := parser.ParseFile(token.NewFileSet(), name, read(t, name), parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			for node := range ast.Preorder(source) {
				if literal, ok := literalOf(node); ok {
					u.literals = append(u.literals, literal)
				} else if expression, ok := node.(*ast.CallExpr); ok {
					if c, ok := callOf(expression); ok {
						c.place = name
						u.calls = append(u.calls, c)
					}
				}
			}
		}
		u.check(t, folder, file)
	}
}

var (
	scriptID   = regexp.MustCompile("[\"`]([a-z]+\\.[\\w.-]*)")
	scriptCall = regexp.MustCompile(`\bsay\(\s*"(\w+\.[\w.-]+)"(\)|,\s*\{[^{}]*\}|,)`)
	scriptName = regexp.MustCompile(`\w+|\.\.\.`)
)

func TestBrowserCodeAgreesWithItsCatalogues(t *testing.T) {
	merged := map[string]Forms{}
	for folder, file := range catalogues(t, true) {
		for id, forms := range file {
			merged[path.Base(folder)+"."+id] = forms
		}
	}
	var u usage
	for _, name := range files(t, func(name string) bool { return strings.HasPrefix(name, "web/") && path.Ext(name) == ".js" }) {
		source := string(read(t, name))
		for _, found := range scriptID.FindAllStringSubmatch(source, -1) {
			u.literals = append(u.literals, found[1])
		}
		for _, found := range scriptCall.FindAllStringSubmatch(source, -1) {
			c := call{name, found[1], append([]string{}, scriptName.FindAllString(found[2], -1)...)}
			if found[2] == "," || slices.Contains(c.args, "...") {
				c.args = nil
			}
			u.calls = append(u.calls, c)
		}
	}
	u.check(t, "web", merged)
}
