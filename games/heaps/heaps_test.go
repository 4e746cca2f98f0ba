package heaps

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tiltyard/games"
	"tiltyard/games/gametest"
	"tiltyard/games/text"
)

func TestContract(t *testing.T) {
	t.Parallel()
	gametest.Run(t, gametest.Suite{
		Game: Game,
		Params: []string{
			`{"rules":"nim","sizes":["1000000000000000000","999999999999999999",5]}`,
			`{"rules":"wythoff","sizes":["1000000000000000000","700000000000000000"]}`,
			`{"rules":"wythoff squares 0.6 grundy 0.123 nim","sizes":[30,50,100,15,20,17,9]}`,
			`{}`, `{"rules":"0.1"}`, `{"rules":"1"}`, `{"rules":"10000 0.004"}`,
		},
		Illegal:    []string{"1 10", "1 8", "1 5 4", "1 11", "2 6", "2 3 3", "2 9", "3 0", "0 1", "1"},
		CoachPlies: 20,
	})
}

func first(t *testing.T, rules, sizes string) View {
	t.Helper()
	p, err := Game.TypedParams(map[string]string{"rules": rules, "sizes": sizes})
	if err != nil {
		t.Fatal(err)
	}
	position, err := Game.Start(p, games.Deal{})
	if err != nil {
		t.Fatal(err)
	}
	return position.View(0).Value().(View)
}

// allowed reads a rule's code afresh, so that the search below shares nothing with the game.
func allowed(h Heap, left, right games.Int) bool {
	take, parts := int(h.Size-left-right), min(left, 1)+min(right, 1)
	switch across, down := h.Size-left, h.Second-right; {
	case h.Code == "wythoff":
		return across > 0 && down == 0 || across == 0 && down > 0 || across > 0 && across == down
	case h.Code == "grundy":
		return take == 0 && parts == 2 && left != right
	case take < 1:
		return false
	case h.Code == "nim":
		return parts < 2
	case h.Code == "squares":
		return parts < 2 && math.Mod(math.Sqrt(float64(take)), 1) == 0
	case strings.HasPrefix(h.Code, "0."):
		return take+1 < len(h.Code) && (h.Code[take+1]-'0')>>parts&1 == 1
	}
	return parts < 2 && slices.Contains(strings.Split(h.Code, ","), strconv.Itoa(take))
}

// searcher finds the value of a whole position as the mex of the positions that real moves lead to. It knows no XOR.
type searcher struct {
	t     *testing.T
	known map[string]games.Int
}

func (s searcher) value(v View) games.Int {
	var key []string
	for _, h := range v.Heaps {
		if h.pieces() > 0 {
			key = append(key, fmt.Sprint(h.Code, " ", h.Size, h.Second))
		}
	}
	slices.Sort(key)
	value, ok := s.known[fmt.Sprint(key)]
	if !ok {
		reached := s.reached(v)
		for slices.ContainsFunc(reached, func(o Option) bool { return o.Value == value }) {
			value++
		}
		if s.known[fmt.Sprint(key)] = value; v.xor() != value || (len(reached) == 0) != (v.Turn == games.Nobody) {
			s.t.Fatalf("%v is worth %d with %d moves; the game says %d, with the turn at %d", key, value, len(reached), v.xor(), v.Turn)
		}
	}
	return value
}

func (s searcher) reached(v View) (options []Option) {
	for i, h := range v.Heaps {
		for left := range h.Size + 1 {
			for right := range max(h.Size, h.Second) + 1 {
				m := Move{i + 1, left, right}
				next, err := play(v, m)
				if (err == nil) != allowed(h, left, right) {
					s.t.Fatalf("%s in %+v: %v", m, h, err)
				}
				if err == nil {
					options = append(options, Option{Move: m, Value: s.value(next)})
				}
			}
		}
	}
	return options
}

func TestValuesAndAdviceAgreeWithASearchOfRealPositions(t *testing.T) {
	t.Parallel()
	dice, s := rand.New(rand.NewPCG(3, 4)), searcher{t, map[string]games.Int{}}
	for range 60 {
		rules, sizes := "", ""
		for range 1 + dice.IntN(3) {
			rule := pick([]string{
				fmt.Sprintf("0.%o%o", dice.IntN(64), 1+dice.IntN(7)), fmt.Sprintf("0.%o", 1+dice.IntN(63)),
				fmt.Sprintf("%d,%d", 1+dice.IntN(2), 1+dice.IntN(6)), pick([]string{"nim", "kayles", "dawson", "squares", "grundy", "wythoff"}, dice),
			}, dice)
			if rules += rule + ";"; rule == "wythoff" {
				sizes += fmt.Sprint(dice.IntN(4), " ")
			}
			sizes += fmt.Sprint(2+dice.IntN(6), " ")
		}
		v := first(t, rules+"nim", sizes+"1")
		won := s.value(v) != 0
		advice := hint(v, games.Thinking{})
		for _, o := range s.reached(v) {
			named := o.Move == advice.Move || slices.Contains(advice.Also, o.Move)
			if h := v.Heaps[o.Heap-1]; won && (FormOf(h.Rule()) != Stones || o.Right == 0) && named != (o.Value == 0) {
				t.Fatalf("%s%s: %s leaves the value %d, and the hint is %v, or %v", rules, sizes, o.Move, o.Value, advice.Move, advice.Also)
			}
			judged := weigh(v, o.Move, games.Thinking{})
			if gametest.CheckMessages(t, judged.Why, v.describe(o.Move)); judged.Mistake != (won && o.Value != 0) {
				t.Fatalf("%s%s: %s leaves the value %d, and the coach says %+v", rules, sizes, o.Move, o.Value, judged)
			}
		}
		for _, m := range []Move{chooseOptimal(v, games.Thinking{Rand: dice}).Move, advice.Move} {
			if next, err := play(v, m); err != nil || won && s.value(next) != 0 {
				t.Fatalf("%s%s: %s does not win: %v", rules, sizes, m, err)
			}
		}
		solution, err := solve(strings.NewReader(writeInput(v)))
		if err != nil || (solution.Text == "first\n") != won {
			t.Fatalf("%s%s: solve says %q, %v", rules, sizes, solution.Text, err)
		}
	}
}

func TestARowKeepsItsPlaceWhenItSplits(t *testing.T) {
	t.Parallel()
	v := first(t, "kayles nim", "10 4")
	for _, m := range []Move{{1, 3, 5}, {3, 0, 4}, {2, 0, 3}, {3, 1, 2}} {
		var err error
		if v, err = play(v, m); err != nil {
			t.Fatal(err)
		}
	}
	var got string
	for _, h := range v.Heaps {
		got += fmt.Sprintf("%d at %d of %d; ", h.Size, h.Offset, h.Origin)
	}
	if want := "3 at 0 of 1; 3 at 0 of 2; 1 at 6 of 1; 2 at 8 of 1; "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// 10¹⁸ is 4 more than a multiple of 12, where Kayles is worth 1, and 1 more than a multiple of 7.
func TestSolve(t *testing.T) {
	t.Parallel()
	for input, want := range map[string]string{
		"kayles 1000000000000000000\n1,3,4 1000000000000000000\n": "second\n",
		"\ufeff1, 3, 4\t1,000\r\n\r\nNim ２":                       "second\n",
		"wythoff 420196140727489673 679891637638612258\nnim 3":    "first\n",
		"wythoff 5000 5000\nnim 3\nnim 3":                         "first\n",
		"grundy 20000\n0.6 20000\ngrundy 20000\n.60 20000":        "second\n",

		"wythoff 5000 5000\nnim 3": "sizes of at most 1000", "": "input is empty", "nim 1\nkayles": "line 2: a line is a rule and then a size",
		"wythoff 3": "two sizes", "nim 1\n\n0.8 3": "line 3: an octal code", "nim -1": "from 0 to", "nim 1 2": `no rule "nim 1"`,
		"1 3 4 10": "commas between them", "grundy 1000001": "known only up to 1000000",
	} {
		solution, err := solve(strings.NewReader(input))
		if solution.Text != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q gave %q, %v; want %q", input, solution.Text, err, want)
		}
	}
}

func TestBestIsExactOnHugeHeaps(t *testing.T) {
	t.Parallel()
	const heaps = "0.165 1000000000000000000\ndawson 999999999999999989\n2,5,7 777777777777777777\n"
	best, _ := Game.Player(games.Best)
	var out bytes.Buffer
	if err := best.Speak(strings.NewReader("3\n"+heaps+"win\n"), &out, games.Budget{}); err != nil {
		t.Fatal(err)
	}
	m, _ := ParseMove(out.String())
	rows := strings.Split(heaps, "\n")
	rule, _, _ := strings.Cut(rows[m.Heap-1], " ")
	rows[m.Heap-1] = fmt.Sprintf("%s %d\n%[1]s %[3]d", rule, m.Left, m.Right)
	if solution, err := solve(strings.NewReader(strings.Join(rows, "\n"))); err != nil || solution.Text != "second\n" {
		t.Errorf("after %s the winner is %q, %v", m, solution.Text, err)
	}
}

func TestABadSetUpSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{
		{"1,3,4 kayles", "5", "must be 2, not 1"}, {"wythoff", "1 2 3", "must be 4, not 3"}, {"5", "4 3", "has a move"},
		{"squares", "16385", "known only up to 16384"}, {"kayles", "300 101", "at most 400"}, {"wythoff nim", "1001 2 3", "at most 1000"},
		{"1;2;3;4;5;6;7", "", "at most 6 different"}, {"0.9", "3", "digits from 0 to 7"}, {"1,3,4", "1000000000000000000", "more than 2000 moves"},
	} {
		p, _ := Game.TypedParams(map[string]string{"rules": c[0], "sizes": c[1]})
		position, err := Game.Start(p, games.Deal{})
		if err == nil {
			err = Game.CheckLength(position)
		}
		if err == nil || !strings.Contains(strings.ReplaceAll(err.Error(), ",0", "0"), c[2]) {
			t.Errorf("%s with %s: %v", c[0], c[1], err)
		}
	}
}

func TestTheTitleAndTheRulesFollowFromTheParameters(t *testing.T) {
	t.Parallel()
	for rules, want := range map[string]string{
		"0.77 kayles":     "Kayles / Knock down 1 pin, or 2 side by side.",
		"4,3,1 nim":       "Take 1, 3 or 4 + Nim / Heap 1: Take 1, 3 or 4. Heap 2: Take any number.",
		"1;2;nim":         "Heap Games / Heap 1: Take 1. Heap 2: Take 2. Heap 3: Take any number.",
		"not a rule here": "Heap Games / ",
	} {
		p, _ := Game.TypedParams(map[string]string{"rules": rules})
		if v := Game.Variant(p); fmt.Sprint(v.Title, " / ", text.Join(v.Rules...)) != want {
			t.Errorf("%s: %v", rules, v)
		}
	}
}

func TestEveryPresetAndEveryDealCanBeWon(t *testing.T) {
	t.Parallel()
	for _, preset := range Game.Presets {
		p, _ := Game.Params([]byte(preset.Params))
		for seed := range uint64(20) {
			if position, err := Game.Start(p, games.Deal{Seed: seed}); err != nil || position.View(0).Value().(View).xor() == 0 {
				t.Fatalf("%s, seed %d: %v", preset.ID, seed, err)
			}
		}
	}
}
