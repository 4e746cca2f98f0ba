package grundy

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tiltyard/games"
	"tiltyard/games/plain"
)

// The limits of a rule.
const (
	MaxDigits = 32     // in an octal code
	MaxTakes  = 100    // in a subtraction set
	MaxTake   = 10_000 // of a subtraction set
)

// Parse reads one rule: a subtraction set such as "1,3,4", an octal code such as "0.77", or a name.
func Parse(typed string) (Rule, error) {
	word := strings.ToLower(plain.Text(typed))
	word = cmp.Or(named[word], word)
	switch kind := Kind(word); {
	case kind == Nim, kind == Squares, kind == Grundy, kind == Wythoff:
		return Rule{Kind: kind}, nil
	case !strings.ContainsAny(word, "0123456789") || strings.Trim(word, "0123456789.,-{} ") != "":
		return Rule{}, messages.Err("unknown", "typed", plain.Quote(typed))
	case strings.Contains(word, "."):
		return parseOctal(word)
	}
	return parseSet(word)
}

func parseOctal(code string) (Rule, error) {
	whole, digits, _ := strings.Cut(code, ".")
	digits = strings.TrimRight(digits, "0")
	switch {
	case whole != "" && whole != "0", strings.Trim(digits, "01234567") != "":
		return Rule{}, messages.Err("octal.form", "typed", plain.Quote(code))
	case len(digits) > MaxDigits:
		return Rule{}, messages.Err("octal.long", "most", MaxDigits, "given", len(digits))
	}
	var takes []Take
	for i, digit := range digits {
		takes = append(takes, Take{int64(i + 1), Leaves(digit - '0')})
	}
	return Taking(takes)
}

func parseSet(list string) (Rule, error) {
	list = strings.TrimSuffix(strings.TrimPrefix(list, "{"), "}")
	if count := strings.Count(list, ",") + 1; count > MaxTakes {
		return Rule{}, messages.Err("set.long", "most", MaxTakes, "given", count)
	}
	var takes []Take
	for item := range strings.SplitSeq(list, ",") {
		item = strings.TrimSpace(item)
		count, err := strconv.ParseInt(item, 10, 64)
		switch {
		case strings.HasPrefix(item, "0"): // as in 0,77 or 1,000
			return Rule{}, messages.Err("set.zero", "typed", plain.Quote(list))
		case err != nil:
			return Rule{}, badTake(item)
		}
		takes = append(takes, Take{count, Nothing | OneHeap})
	}
	return Taking(takes)
}

func badTake(typed string) error {
	return messages.Err("set.item", "most", games.Digits(MaxTake), "typed", plain.Quote(typed))
}

// Taking makes a Listed rule of some takes, in any order. Those that may leave nothing at all are left out.
func Taking(takes []Take) (Rule, error) {
	takes = slices.DeleteFunc(slices.Clone(takes), func(t Take) bool { return t.Leaves == 0 })
	slices.SortFunc(takes, func(a, b Take) int { return cmp.Compare(a.Count, b.Count) })
	r := Rule{Kind: Listed, Takes: slices.CompactFunc(takes, func(a, b Take) bool { return a.Count == b.Count })}
	switch {
	case len(r.Takes) == 0:
		return Rule{}, messages.Err("no-moves")
	case takes[0].Count < 1:
		return Rule{}, badTake(strconv.FormatInt(takes[0].Count, 10))
	case r.Longest() > MaxTake:
		return Rule{}, badTake(strconv.FormatInt(r.Longest(), 10))
	case len(r.Takes) > MaxTakes:
		return Rule{}, messages.Err("set.long", "most", MaxTakes, "given", len(r.Takes))
	case !r.Subtracts() && r.Longest() > MaxDigits:
		return Rule{}, messages.Err("octal.take", "most", MaxDigits)
	}
	return r, nil
}

var (
	// A set is whole numbers with commas between them. Any other word ends at a comma.
	ruleWord  = regexp.MustCompile(`\{[^{}]*\}|[^\s,;]+`)
	number    = regexp.MustCompile(`^\d+$`)
	onlyComma = regexp.MustCompile(`^\s*,\s*$`)
)

// ParseAll reads rules that are set apart by spaces, semicolons or commas. A comma between two whole numbers is part
// of a subtraction set. Two lone numbers with only a space between them could be one rule or two, and are refused.
func ParseAll(typed string) ([]Rule, error) {
	line := plain.Text(typed)
	var words []string
	var before string
	end := 0
	for _, at := range ruleWord.FindAllStringIndex(line, -1) {
		gap, word := line[end:at[0]], line[at[0]:at[1]]
		switch numbers := number.MatchString(before) && number.MatchString(word); {
		case numbers && onlyComma.MatchString(gap):
			words[len(words)-1] += "," + word
		case numbers && strings.TrimSpace(gap) == "" && words[len(words)-1] == before && !strings.HasPrefix(line[at[1]:], ","):
			return nil, messages.Err("ambiguous", "first", plain.Short(before), "second", plain.Short(word))
		default:
			words = append(words, word)
		}
		before, end = word, at[1]
	}
	if len(words) == 0 {
		words = []string{typed}
	}
	rules := make([]Rule, len(words))
	for i, word := range words {
		var err error
		if rules[i], err = Parse(word); err != nil {
			return nil, err
		}
	}
	return rules, nil
}

// Join writes what [ParseAll] reads.
func Join(rules []Rule) string {
	var line strings.Builder
	for i, rule := range rules {
		switch {
		case i == 0:
		case number.MatchString(rule.String()) && number.MatchString(rules[i-1].String()):
			line.WriteString("; ")
		default:
			line.WriteString(" ")
		}
		line.WriteString(rule.String())
	}
	return line.String()
}
