package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestBotsInDuels(t *testing.T) {
	for _, c := range []struct{ game, judge, answers, err string }{
		{"schnitzel", "17 1 6\n1\n4\nadam\n", "5\n5\n2\n", ""},
		{"schnitzel", "6 1 6\r\ndedko\r\n", "1\n", ""},
		{"schnitzel", "2 3 7\n", "2\n", ""},
		{"schnitzel", "999999999999999999 1 1000000000000000000\nadam\n", "999999999999999999\n", ""},
		{"schnitzel", "17 1 6\n", "5\n", "the input ends where the judge's move or the result should follow"},
		{"schnitzel", "17 1 6\n6\n", "5\n", "line 2: the judge's move is illegal: take from 1 to 5, not 6"},
		{"nim", "2\n2 3\nnormal\n1 2\nwin\n", "2 1\n2 2\n", ""},
		{"nim", "2\n0 3\nmisere\nwin\n", "2 2\n", ""},
		{"nim", "2\n2 3\nnormal\n1", "2 1\n", "the input ends where the rest of the judge's move should follow"},
		{"nim", "2\n2 3\n1 1\n", "", `line 3: "normal" or "misere" must follow the piles`},
		{"nim", "1\n0\nnormal\n", "", "there must be at least one stone"},
		{"twopiles", "1 2\n1\n2 10\nB\nwin\n", "A\nB\n", ""},
		{"twopiles", "0 2\n\n2 10\nlose\n", "B\n", ""},
		{"twopiles", "0 0\n\n\n", "", "both stacks are empty"},
		{"trees", "3\n(()) (()()) ((()))\nlose\n", "3 (()()())\n", ""},
		{"trees", "1\n(()\n", "", "line 2: tree 1: the shape leaves 1 of its brackets open"},
	} {
		out, _, err := runWords(t, "bot "+c.game, c.judge)
		if out != c.answers || (err == nil) != (c.err == "") || !strings.Contains(fmt.Sprint(err), c.err) {
			t.Errorf("%s, told %q: answered %q, with %v", c.game, c.judge, out, err)
		}
	}
}
