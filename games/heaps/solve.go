package heaps

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/games/heaps/grundy"
	"tiltyard/games/internal/scan"
)

// The limits of an input file, which may hold far more than fits on a board.
const (
	maxSolvedHeaps = 1_000_000
	maxSolvedRules = 1000
	maxLineWords   = 2*grundy.MaxTakes + 2
)

// readHeaps reads a line "RULE SIZE" for each heap, or "wythoff SIZE SIZE". A rule's pointer is the same on each line
// that spells it alike.
func readHeaps(input io.Reader, most int, each func(rule *grundy.Rule, sizes []games.Int)) error {
	in, known := scan.New(input), map[string]*grundy.Rule{}
	word, err := in.Next()
	if word == "" && err == nil {
		return messages.Err("input.empty")
	}
	for count := 1; word != "" && err == nil; count++ {
		line := in.Line()
		var words []string
		for ; word != "" && err == nil && in.Line() == line && len(words) <= maxLineWords; word, err = in.Next() {
			words = append(words, word)
		}
		rule, sizes, problem := readHeap(words, known)
		switch {
		case err != nil:
			return err
		case count > most:
			problem = messages.Err("input.many-heaps", "most", games.Digits(most))
		case len(known) > maxSolvedRules:
			problem = messages.Err("input.many-rules", "most", games.Digits(maxSolvedRules))
		}
		if problem != nil {
			return messages.Err("input.at-line", "line", line, "problem", problem)
		}
		each(rule, sizes)
	}
	return err
}

func readHeap(words []string, known map[string]*grundy.Rule) (rule *grundy.Rule, sizes []games.Int, err error) {
	last := len(words) - 1
	if strings.EqualFold(words[0], string(grundy.Wythoff)) {
		if last--; last != 1 {
			return nil, nil, messages.Err("input.queen")
		}
	}
	if last < 1 || len(words) > maxLineWords {
		return nil, nil, messages.Err("input.form")
	}
	typed := strings.Join(words[:last], " ")
	if rule = known[typed]; rule == nil {
		rule = new(grundy.Rule)
		if *rule, err = grundy.Parse(typed); err != nil {
			return nil, nil, err
		}
		known[typed] = rule
	}
	for _, word := range words[last:] {
		size, err := scan.Integer(word, messages.Get("input.size"), 0, maxSize)
		if err != nil {
			return nil, nil, err
		}
		sizes = append(sizes, games.Int(size))
	}
	return rule, sizes, nil
}

func solve(input io.Reader) (games.Solution, error) {
	var rules []*grundy.Rule
	var sum games.Int
	sizesOf, farQueens := map[*grundy.Rule][]games.Int{}, 0
	err := readHeaps(input, maxSolvedHeaps, func(rule *grundy.Rule, sizes []games.Int) {
		if rule.Kind != grundy.Wythoff {
			if sizesOf[rule] == nil {
				rules = append(rules, rule)
			}
			sizesOf[rule] = append(sizesOf[rule], sizes[0])
		} else if queen := (Heap{Size: sizes[0], Second: sizes[1]}); queen.valued() {
			sum ^= queen.value()
		} else if queen.value() != 0 {
			farQueens++
		}
	})
	if err != nil {
		return games.Solution{}, err
	}
	for _, rule := range rules {
		table, err := grundy.Reach(*rule, int64(slices.Max(sizesOf[rule])))
		if err != nil {
			return games.Solution{}, err
		}
		for _, size := range sizesOf[rule] {
			sum ^= games.Int(table.Value(int64(size)))
		}
	}
	// All that is known of a far queen's value is that it is not 0. That settles it only if the rest is worth 0.
	switch {
	case farQueens > 1 || farQueens == 1 && sum != 0:
		return games.Solution{}, messages.Err("far-queen", "most", games.Digits(grundy.MaxWythoff))
	case farQueens == 1 || sum != 0:
		return games.Solution{Text: "first\n"}, nil
	}
	return games.Solution{Text: "second\n"}, nil
}

func paste(input io.Reader) (map[string]string, error) {
	var rules []grundy.Rule
	var sizes []games.Int
	err := readHeaps(input, maxSizes, func(rule *grundy.Rule, its []games.Int) {
		rules, sizes = append(rules, *rule), append(sizes, its...)
	})
	if sole(rules) {
		rules = rules[:1]
	}
	return map[string]string{"rules": grundy.Join(rules), "sizes": strings.Trim(fmt.Sprint(sizes), "[]")}, err
}
