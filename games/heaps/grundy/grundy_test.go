package grundy

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tiltyard/games/gametest"
)

func rule(t testing.TB, typed string) Rule {
	t.Helper()
	r, err := Parse(typed)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// plainValues is the definition: the mex of every option, with no period and no shortcut.
func plainValues(r Rule, last int) []uint16 {
	values, seenAt := make([]uint16, last+1), make([]int, valueSpace)
	for size := 1; size <= last; size++ {
		for _, take := range r.TakesUpTo(int64(size)) {
			rest := size - int(take.Count)
			if rest == 0 && take.Leaves&Nothing != 0 || rest > 0 && take.Leaves&OneHeap != 0 {
				seenAt[values[rest]] = size
			}
			for left := 1; take.Leaves&TwoHeaps != 0 && 2*left <= rest; left++ {
				if r.Kind != Grundy || 2*left != rest {
					seenAt[values[left]^values[rest-left]] = size
				}
			}
		}
		for seenAt[values[size]] == size {
			values[size]++
		}
	}
	return values
}

func randomOctal(dice *rand.Rand, digits int) string {
	code := "0."
	for range digits - 1 {
		code += fmt.Sprint(dice.IntN(8))
	}
	return code + fmt.Sprint(1+dice.IntN(7))
}

// A period that was wrongly called proved would show here, since most tables stop long before the last size.
func TestValuesAndPeriodsAgreeWithThePlainSearch(t *testing.T) {
	t.Parallel()
	dice := rand.New(rand.NewPCG(1, 2))
	codes := []string{"squares", "grundy", "0.6", "0.16", "0.56", "0.127", "0.007", "0.04", "0.4", "0.1", "0.2", "0.5", "1", "70", "0.106"}
	for range 150 {
		codes = append(codes, randomOctal(dice, 1+dice.IntN(6)), fmt.Sprintf("%d,%d,%d", 1+dice.IntN(9), 1+dice.IntN(30), 1+dice.IntN(90)))
	}
	proved := 0
	for i, code := range codes {
		r, last := rule(t, code), 1200
		if i < 8 {
			last = 8000 // far enough for rare values to be rare
		}
		table, want := search(r, last, nil), plainValues(r, last)
		for size, value := range want {
			if got := table.Value(int64(size)); got != int64(value) {
				t.Fatalf("%s: size %d has the value %d, not %d (period %d from %d)", code, size, value, got, table.Period, table.From)
			}
		}
		if table.Period > 0 {
			proved++
			checkLeast(t, table, want)
		}
	}
	if proved < len(codes)/2 {
		t.Errorf("only %d of %d rules had a period, so few proofs were tested", proved, len(codes))
	}
}

func checkLeast(t *testing.T, table *Table, values []uint16) {
	t.Helper()
	from, period := table.From, table.Period
	if from > 0 && values[from-1] == values[from-1+period] {
		t.Errorf("%s: the period %d starts before %d", table.Rule, period, from)
	}
	for p := int64(1); p < period; p++ {
		if period%p == 0 && slices.Equal(values[from:from+period-p], values[from+p:from+period]) {
			t.Errorf("%s: the period is %d, not %d", table.Rule, p, period)
		}
	}
}

// The last two are from the OEIS, A071435 and A071464.
func TestKnownPeriodsAreProved(t *testing.T) {
	t.Parallel()
	for code, want := range map[string][2]int64{
		"1,3,4": {7, 0}, "kayles": {12, 71}, "dawson": {34, 52}, "0.165": {1550, 5181}, "0.6": {}, "squares": {}, "nim": {}, "0.177": {20, 497},
	} {
		if table := TableOf(rule(t, code)); [2]int64{table.Period, table.From} != want {
			t.Errorf("%s has the period %d from %d, want %v", code, table.Period, table.From, want)
		}
	}
	if table, err := Reach(rule(t, "0.127"), 1e18); err != nil || table.Period != 4 || table.From != 46578 {
		t.Errorf("0.127: %v", err)
	}
}

func TestTheSlowestRulesAreStillKnownFarEnoughToPlay(t *testing.T) {
	t.Parallel()
	dice := rand.New(rand.NewPCG(5, 6))
	for range 3 {
		if table := TableOf(rule(t, randomOctal(dice, MaxDigits))); !table.Knows(4000) {
			t.Errorf("%s is known only up to %d", table.Rule, table.Searched())
		}
	}
}

func TestAPeriodIsNotProvedOneValueEarly(t *testing.T) {
	t.Parallel()
	kayles := rule(t, "kayles")
	const last = 2*71 + 2*12 + 2 - 1
	if early, enough := search(kayles, last-1, nil), search(kayles, last, nil); early.Period != 0 || enough.Period != 12 || enough.Witness() != last {
		t.Errorf("periods of %d and %d, with the witness %d", early.Period, enough.Period, enough.Witness())
	}
}

func TestAHugeHeapIsTheMexOfItsOptions(t *testing.T) {
	t.Parallel()
	for _, code := range []string{"kayles", "dawson", "0.165", "2,5,7", "0.4", "0.51"} {
		table := TableOf(rule(t, code))
		for size := int64(1e18) - 40; size <= 1e18; size++ {
			seen := map[int64]bool{}
			for left, right := range table.Options(size) {
				if seen[table.Value(left)^table.Value(right)] = true; !table.Rule.Allows(size, left, right) {
					t.Fatalf("%s: %d cannot become %d and %d", code, size, left, right)
				}
			}
			mex := int64(0)
			for seen[mex] {
				mex++
			}
			if mex != table.Value(size) {
				t.Fatalf("%s: %d has the value %d and the mex %d", code, size, table.Value(size), mex)
			}
		}
	}
}

func TestASizePastWhatCanBeKnownIsRefused(t *testing.T) {
	t.Parallel()
	for _, code := range []string{"grundy", "squares"} {
		if _, err := Reach(rule(t, code), MaxSearched+1); err == nil || !strings.Contains(err.Error(), "known only up to 1000000") {
			t.Errorf("%s: %v", code, err)
		}
	}
	if _, err := Reach(rule(t, "0.6"), 1e18); err == nil || !strings.Contains(err.Error(), "No period is proved") {
		t.Errorf("0.6: %v", err)
	}
}

func TestWythoffsGameAgreesWithASearch(t *testing.T) {
	t.Parallel()
	const side = 60
	var values [side][side]int64
	for x := range int64(side) {
		for y := range int64(side) {
			seen, wins := map[int64]bool{}, 0
			for _, step := range [][2]int64{{1, 0}, {0, 1}, {1, 1}} {
				for a, b := x-step[0], y-step[1]; a >= 0 && b >= 0; a, b = a-step[0], b-step[1] {
					if seen[values[a][b]] = true; values[a][b] == 0 && slices.Contains(WythoffWins(x, y), [2]int64{a, b}) {
						wins++
					} else if values[a][b] == 0 {
						t.Fatalf("(%d, %d) also wins by (%d, %d)", x, y, a, b)
					}
				}
			}
			for seen[values[x][y]] {
				values[x][y]++
			}
			if WythoffValue(x, y) != values[x][y] || WythoffLost(x, y) != (values[x][y] == 0) || wins != len(WythoffWins(x, y)) {
				t.Fatalf("(%d, %d) is worth %d; got %d and %v", x, y, values[x][y], WythoffValue(x, y), WythoffWins(x, y))
			}
		}
	}
	// Every other pair of neighbouring Fibonacci numbers is lost. Floating point gets the large ones wrong.
	for x, y := int64(1), int64(2); y <= 1e18; x, y = x+y, x+2*y {
		if !WythoffLost(x, y) || !WythoffLost(y, x) || WythoffLost(x+1, y+1) || WythoffLost(x, y-1) {
			t.Errorf("(%d, %d) is lost, and its neighbours are not", x, y)
		}
	}
}

func TestRulesAreReadAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"4, 1,3 ,3": "1,3,4", "１、３、４": "1,3,4", "{1, 3, 4}": "1,3,4", ".770": "kayles", "Dawson": "dawson", "0.333": "1,2,3",
		"kayles, nim;1,3,4,0.6": "kayles nim 1,3,4 0.6", "1,3 2,4": "1,3 2,4", "1;2": "1; 2", "2 1,3 4": "2 1,3 4", "1,2,": "1,2",

		"1 3 4": `"1 3" are unclear`, "0,77": "has a point", "1,000": "starts with 0", "0.78": "digits from 0 to 7", "4.7": "digits from 0 to 7",
		"0.0": "no moves", "kales": `no rule "kales"`, ",": "no rule", "1-3": `not "1-3"`, "10001": "from 1 to 10000", "-1": "from 1 to",
		"0." + strings.Repeat("7", 33): "at most 32 digits", strings.Repeat("1,", 101) + "1": "at most 100 numbers",
	} {
		rules, err := ParseAll(typed)
		if got := Join(rules); got != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q gave %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestARuleIsToldInWords(t *testing.T) {
	t.Parallel()
	for code, want := range map[string]string{
		"1,3,4":     "Take 1, 3 or 4: Take 1, 3 or 4.",
		"2,3,4,5,6": "Take 2 to 6: Take 2 to 6.",
		"0.123":     "Octal game 0.123: Take 1, if that is the whole heap. Or take 2, but not the whole heap. Or take 3.",
		"dawson":    "Dawson's chess: Knock down 1, if that is a whole row. Or knock down 2 at an end of a row. Or knock down 3 together, anywhere.",
	} {
		if r := rule(t, code); fmt.Sprint(r.Title(), ": ", r.Words()) != want {
			t.Errorf("%s: %s: %s", code, r.Title(), r.Words())
		}
	}
	for _, code := range []string{"nim", "squares", "grundy", "wythoff", "kayles", "1,3,5,7,9,11,13", "0.21", "0.32", "0.1234567", "0.27", "0.37", "0.41", "0.5", "0.6", "0.71"} {
		gametest.CheckMessages(t, rule(t, code).Title(), rule(t, code).Words())
	}
}

// BenchmarkMillion is what "tiltyard grundy RULE --upto 1000000" works out.
func BenchmarkMillion(b *testing.B) {
	for _, code := range []string{"0.77", "0.6", "grundy", "squares"} {
		b.Run(code, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				table, err := Reach(rule(b, code), MaxSearched)
				if err != nil {
					b.Fatal(err)
				}
				values := make([]int64, MaxSearched+1)
				for size := range values {
					values[size] = table.Value(int64(size))
				}
			}
		})
	}
}

// BenchmarkBesidePlain stops at 100,000, since the plain search takes a hundred times as long for a million.
func BenchmarkBesidePlain(b *testing.B) {
	const last = 100_000
	for _, code := range []string{"0.77", "0.6", "grundy"} {
		r := rule(b, code)
		b.Run(code+"/plain", func(b *testing.B) {
			for b.Loop() {
				plainValues(r, last)
			}
		})
		b.Run(code+"/search", func(b *testing.B) {
			for b.Loop() {
				search(r, last, nil)
			}
		})
	}
}
