package grundy

import (
	"slices"
	"strconv"

	"tiltyard/games/text"
)

// mostInTitle is the most numbers that a title lists.
const mostInTitle = 6

// Title is the rule's name, such as "Kayles" or "Take 1, 3 or 4".
func (r Rule) Title() text.Message {
	switch name := r.String(); {
	case r.Kind != Listed || named[name] != "":
		return messages.Get("name." + name)
	case !r.Subtracts():
		return messages.Get("name.octal", "code", name)
	case len(r.Takes) > mostInTitle && !r.isRange():
		return messages.Get("name.set")
	}
	return messages.Get("name.take", "numbers", r.counts(Nothing|OneHeap))
}

// Words says the rule in whole sentences. The heap of a rule that splits is a row of pins.
func (r Rule) Words() text.Message {
	switch {
	case r.Kind != Listed:
		return messages.Get("rule." + string(r.Kind))
	case r.String() == "kayles":
		return messages.Get("rule.kayles")
	}
	prefix := "stones."
	if r.Splits() {
		prefix = "pins."
	}
	var said []Leaves
	var sentences []text.Message
	for _, take := range r.Takes {
		if slices.Contains(said, take.Leaves) {
			continue
		}
		said = append(said, take.Leaves)
		id := prefix + strconv.Itoa(int(take.Leaves))
		if len(said) > 1 {
			id += ".or"
		}
		sentences = append(sentences, messages.Get(id, "numbers", r.counts(take.Leaves)))
	}
	return text.Join(sentences...)
}

func (r Rule) isRange() bool { return r.Longest()-r.Takes[0].Count+1 == int64(len(r.Takes)) }

// counts names the takes that may leave exactly this, as in "1, 3 or 4" or "1 to 5".
func (r Rule) counts(leaves Leaves) text.Message {
	var counts []int64
	for _, take := range r.Takes {
		if take.Leaves == leaves {
			counts = append(counts, take.Count)
		}
	}
	switch last := len(counts) - 1; {
	case last == 0:
		return text.Of(counts[0])
	case last > 2 && counts[last]-counts[0] == int64(last):
		return messages.Get("range", "first", counts[0], "last", counts[last])
	default:
		return messages.Get("or", "first", text.Commas(counts[:last]), "last", counts[last])
	}
}
