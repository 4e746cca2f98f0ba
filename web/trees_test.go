package web_test

import (
	"encoding/json"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/games/trees"
)

func treesStar(leaves int) string { return "(" + strings.Repeat("()", leaves) + ")" }

func treesQuery(opponent string, forest ...string) string {
	return url.Values{"preset": {"own"}, "param.trees": {strings.Join(forest, " ")}, "opponent": {opponent}}.Encode()
}

// treesPick presses the ground under a tree, where there is nothing to prune.
func treesPick(v *visitor, number int) {
	v.t.Helper()
	v.press(fmt.Sprintf(`.trees-plot:nth-child(%d) .trees-pick [href="#trees-ground"]`, number))
	v.wait(fmt.Sprintf(`.trees-plot:nth-child(%d) [role=tree]`, number))
}

func treesTouch(v *visitor, nodes ...int) {
	v.t.Helper()
	for _, node := range nodes {
		v.press(fmt.Sprintf("#trees-node%d .hit", node))
	}
}

func treesType(v *visitor, shape string) {
	v.t.Helper()
	eval[bool](v, `{
		const field = document.querySelector(".trees-typed");
		field.value = %q;
		field.dispatchEvent(new Event("input", {bubbles: true})) }`, shape)
}

func TestTreesIsWonFromTheHomePageByClicking(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.reduceMotion()
	v.open("/")
	v.follow(`[data-game="trees"] .game-picture`)
	for ply := 0; v.count("#stage .trees-node") > 0; ply += 2 {
		v.turn(ply)
		piles, sum := eval[[]int](v, `[...document.querySelectorAll(".trees-sign b")].map(b => Number(b.textContent))`), 0
		for _, pile := range piles {
			sum ^= pile
		}
		i := slices.IndexFunc(piles, func(pile int) bool { return pile^sum < pile })
		// The click that picks the tree takes its first leaf.
		v.press(fmt.Sprintf(`.trees-plot:nth-child(%d) [data-node="1"]`, i+1))
		for leaf := 2; leaf <= piles[i]-(piles[i]^sum); leaf++ {
			treesTouch(v, leaf)
		}
		v.sees(".trees-feedback", fmt.Sprintf("%d is smaller than %d.", piles[i]^sum, piles[i]))
		v.press(".trees-play")
		v.wait(fmt.Sprintf(`#result, .your-turn #stage[data-ply="%d"]`, ply+2))
	}
	v.over("You win")
	v.sees("#announcer", "You felled the last tree")
}

func TestTreesArePrunedAndRegrownByTouchAndByKey(t *testing.T) {
	t.Parallel()
	v := newPhone(t, startProgram(t))
	v.reduceMotion()
	v.start("trees", "preset=pasted&position=8%0A0+0+0+1+2+2+3+7&opponent=here")
	treesPick(v, 3)
	v.sees(".trees-feedback", "The tree is still ω: prune something.")
	v.press(".choice:has([value=grow])")
	treesTouch(v, 0)
	reason := "The new ω + 1 is not smaller than ω: branches worth 1 went from 0 to 1, and no greater one was pruned."
	v.sees(".trees-feedback", reason)
	// The page will not send that move, so a button is planted that does.
	eval[bool](v, `document.querySelector(".trees-back").dataset.move = "3 ((())())", true`)
	v.press(".trees-back")
	v.sees("#refusal", reason)
	eval[bool](v, `delete document.querySelector(".trees-back").dataset.move`)

	v.press(".choice:has([value=prune])")
	treesTouch(v, 1)
	v.sees(".trees-feedback", "0 is smaller than ω.")
	treesTouch(v, 2) // puts the leaf back, with its twig
	v.sees(".trees-feedback", "still ω")
	treesTouch(v, 2)
	v.press(".choice:has([value=grow])")
	treesTouch(v, 0, 0)
	v.sees(".trees-feedback", "3 is smaller than ω.")
	v.press(".trees-play")
	v.turn(1)
	v.sees("#announcer", "First player regrew tree 3 from ω to 3.")

	keys := func(keys string) { v.do("pressing keys", chromedp.KeyEvent(keys)) }
	v.do("focusing a tree", chromedp.Focus(chromedp.CSS(".trees-plot:nth-child(2) .trees-pick")))
	keys(kb.Enter + kb.ArrowUp + kb.ArrowRight + "+")
	if shape := v.value(".trees-typed"); shape != "(()(()))" {
		t.Errorf("a leaf on the second leaf gave %s", shape)
	}
	keys(kb.Backspace + kb.Delete)
	v.sees(".trees-feedback", "1 is smaller than 2.")
	// A look at the past leaves the work as it was.
	v.press("#step-back")
	v.wait(`#stage[data-ply="0"]:not(:has([role=tree]))`)
	v.press("#step-last")
	v.sees(".trees-feedback", "1 is smaller than 2.")
	v.do("focusing the trunk", chromedp.Focus(chromedp.CSS("#trees-node0")))
	keys(kb.Escape + kb.Enter + kb.Delete)
	v.sees(".trees-feedback", "0 is smaller than 2.")
	v.do("focusing the field", chromedp.Focus(chromedp.CSS(".trees-typed")))
	keys(kb.Enter)
	v.until(`document.activeElement.matches(".trees-pick")`)
	for i, number := range []int{1, 3} {
		v.turn(2 + i)
		treesPick(v, number)
		treesTouch(v, 0)
		v.press(".trees-play")
	}
	v.over("Second player wins")
}

func TestTreesTakeATypedWinningMovePastTheLimit(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	v.reduceMotion()
	forest, branches := []string{"((((()))))"}, ""
	for i := range 7 {
		forest, branches = append(forest, "("+treesStar(198-i)+")"), branches+treesStar(198-i)
	}
	v.start("trees", treesQuery("here", forest...))
	treesPick(v, 1)
	treesType(v, "("+branches)
	v.sees(".trees-feedback", "The shape leaves 1 of its brackets open.")
	treesType(v, "(()"+branches+")")
	v.sees(".trees-feedback", "That tree has 1374 nodes, and only a winning move may have more than 200.")
	treesType(v, "("+branches+")")
	v.press(".trees-play")
	v.turn(1)
	v.sees("#announcer", "regrew tree 1 from ω^(ω^ω) to ω¹⁹⁸ + ω¹⁹⁷")
}

// treesWild grows a tree by hanging each node on one of the few before it.
func treesWild(nodes, reach, seed int) string {
	dice, inside := games.Deal{}.Dice(seed), make([]string, nodes)
	for node := nodes - 1; node > 0; node-- {
		inside[node-1-dice.IntN(min(node, reach))] += "(" + inside[node] + ")"
	}
	return "(" + inside[0] + ")"
}

// treesCase is a try at replacing the first tree of a forest, and what the server's rules say to it.
type treesCase struct {
	Forest []trees.Shape `json:"forest"`
	Text   string        `json:"text"`
	Answer string        `json:"answer"`
}

func treesCases(t *testing.T) []treesCase {
	var cases []treesCase
	try := func(forest, moves []string, texts ...string) {
		params, err := trees.Game.TypedParams(map[string]string{"trees": strings.Join(forest, " ")})
		must(t, err)
		position, err := trees.Game.Start(params, games.Deal{})
		must(t, err)
		for _, move := range moves {
			position, _, err = position.Play(move)
			must(t, err)
		}
		for _, typed := range texts {
			_, answer, err := position.Play("1 " + typed)
			if err != nil {
				answer = text.Of(err).String()
			}
			cases = append(cases, treesCase{position.View(0).Value().(trees.View).Trees, typed, answer})
		}
	}
	for seed := range 300 {
		old := treesWild(2+seed%7*seed%60, 1+seed%11, seed)
		try([]string{old}, nil, old, treesWild(1+seed%40, 1+seed%9, -seed), "(()"+old[1:])
	}
	try([]string{"((()))"}, nil, "(", "())", "()()", "( x", " ( ( ) ) ", treesStar(199), treesStar(200), treesStar(1600))
	// Tree 2 collects the branches of five others, which then get new ones until the forest is full.
	forest, branches := []string{"((((()))))", "((((()))))", "((((()))))"}, ""
	for i := range 5 {
		forest, branches = append(forest, "("+treesStar(198-i)+")"), branches+treesStar(198-i)
	}
	moves := []string{"3 (((())))", "1 (((())))", "2 (" + branches + ")"}
	for i := range 3 {
		moves = append(moves, fmt.Sprintf("%d (%s)", 4+i, treesStar(190-i)))
	}
	try(forest, moves, treesStar(5), "("+treesStar(150)+")")
	return cases
}

func TestTreesAreJudgedAndLaidOutAlikeInTheBrowserAndOnTheServer(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, startProgram(t))
	forest := []string{treesStar(1), treesStar(20), treesWild(12, 1, 0), treesWild(15, 4, 1), treesWild(70, 70, 2)}
	v.start("trees", treesQuery("here", forest...))

	cases := treesCases(t)
	raw, err := json.Marshal(cases)
	must(t, err)
	eval[bool](v, `import(new URL("../boards/trees/rules.js", document.querySelector("script[src*='matches/match']").src))
		.then(({read, refusal}) => window.answers = %s.map(({forest, text}) => {
			const {shape, problem} = read(text);
			return problem ?? (refusal(forest, 0, shape) || "1 " + shape);
		})), true`, raw)
	v.until("window.answers")
	answers := eval[[]string](v, "window.answers")
	for i, c := range cases {
		if answers[i] != c.Answer {
			t.Errorf("%.80s for %.80s: the browser says %q, and the server %q", c.Text, c.Forest[0], answers[i], c.Answer)
		}
	}
	for _, kind := range []string{"1 (", "not smaller", "still", "…", "only a winning move", "too thick"} {
		if !strings.Contains(fmt.Sprint(answers), kind) {
			t.Errorf("no case was answered with %q", kind)
		}
	}

	for i := range forest {
		plot := fmt.Sprintf(".trees-plot:nth-child(%d)", i+1)
		eval[bool](v, `document.querySelector("%s .trees-pick").dispatchEvent(new MouseEvent("click", {bubbles: true}))`, plot)
		wood := func(part string) []float64 {
			return eval[[]float64](v, `[...document.querySelectorAll("%s %s .trees-wood")].flatMap(path =>
				[...path.getAttribute("d").match(/[-.\d]+/g), path.getAttribute("stroke-width")].map(Number))`, plot, part)
		}
		standing, draft := wood(".trees-standing"), wood(".trees-draft")
		if len(standing) == 0 || !slices.EqualFunc(standing, draft, func(a, b float64) bool { return math.Abs(a-b) < 0.11 }) {
			t.Errorf("tree %d moves when it is picked:\n%v\n%v", i+1, standing, draft)
		}
	}
}
