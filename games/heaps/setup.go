package heaps

import (
	"slices"

	"tiltyard/games"
	"tiltyard/games/heaps/grundy"
	"tiltyard/games/internal/exact"
	"tiltyard/games/text"
)

// The limits of a set-up.
const (
	maxSize      = 1e18
	maxSizes     = 12
	maxRulesText = 1000
	maxRules     = 6 // different ones, since each may take a search
	// maxSplittable bounds the pieces in heaps that split, since each may end up as a heap of its own.
	maxSplittable = 400
)

type params struct {
	Rules string      `json:"rules"`
	Sizes []games.Int `json:"sizes"`
}

// sole reports whether the rules are all one.
func sole(rules []grundy.Rule) bool { return len(distinct(rules)) == 1 }

func distinct(rules []grundy.Rule) (each []grundy.Rule) {
	for _, rule := range rules {
		if !slices.ContainsFunc(each, func(r grundy.Rule) bool { return r.Code() == rule.Code() }) {
			each = append(each, rule)
		}
	}
	return each
}

func variant(p params) games.Variant {
	rules, err := grundy.ParseAll(p.Rules)
	switch {
	case err != nil:
		return games.Variant{}
	case sole(rules):
		return games.Variant{Title: rules[0].Title(), Rules: []text.Message{rules[0].Words()}, Drawn: true}
	}
	v := games.Variant{Drawn: true}
	for i, rule := range rules {
		v.Rules = append(v.Rules, messages.Get("variant.heap", "heap", i+1, "rule", rule.Words()))
	}
	if each := distinct(rules); len(each) == 2 {
		v.Title = messages.Get("variant.sum", "first", each[0].Title(), "second", each[1].Title())
	}
	return v
}

func start(p params, seed uint64) (View, error) {
	rules, err := grundy.ParseAll(p.Rules)
	switch {
	case err != nil:
		return View{}, games.NewFieldError("rules", text.Of(err))
	case len(rules) > maxSizes || len(distinct(rules)) > maxRules:
		return View{}, games.NewFieldError("rules", messages.Get("setup.many-rules", "most", maxSizes, "different", maxRules))
	case p.Sizes == nil:
		return deal(rules, games.NewStream(seed))
	}
	v, err := arrange(rules, p.Sizes)
	if err == nil {
		err = checkSplittable(v)
	}
	if err != nil {
		return v, games.NewFieldError("sizes", text.Of(err))
	}
	return v, nil
}

// width is how many sizes a rule's heap has.
func width(rule grundy.Rule) int {
	if rule.Kind == grundy.Wythoff {
		return 2
	}
	return 1
}

// arrange gives each rule its sizes in turn. A single rule is for all the sizes.
func arrange(rules []grundy.Rule, sizes []games.Int) (View, error) {
	if len(rules) == 1 {
		rules = slices.Repeat(rules, (len(sizes)+width(rules[0])-1)/width(rules[0]))
	}
	needed := 0
	for _, rule := range rules {
		needed += width(rule)
	}
	if needed != len(sizes) {
		return View{}, messages.Err("setup.count", "needed", needed, "given", len(sizes))
	}
	var v View
	for i, rule := range rules {
		h := Heap{Code: rule.Code(), Size: sizes[0], Origin: i + 1}
		if rule.Kind == grundy.Wythoff {
			h.Second = sizes[1]
		} else {
			h.table = grundy.TableOf(rule)
			if err := h.table.Check(int64(h.Size)); err != nil {
				return v, err
			}
		}
		if !h.valued() && len(rules) > 1 {
			return v, messages.Err("far-queen", "most", games.Digits(grundy.MaxWythoff))
		}
		v.Heaps, sizes = append(v.Heaps, h), sizes[width(rule):]
	}
	if v.Start = v.Heaps; len(v.live()) == 0 {
		return v, messages.Err("setup.no-move")
	}
	return v, nil
}

func checkSplittable(v View) error {
	var pieces games.Int
	for _, h := range v.Heaps {
		if h.Rule().Splits() {
			if pieces += h.Size; pieces > maxSplittable {
				return messages.Err("setup.splittable", "most", maxSplittable)
			}
		}
	}
	return nil
}

// tries is how many positions are drawn in search of a suitable one. Some rules have none.
const tries = 200

// deal draws sizes that the first player can win: a heap for each rule, and two for a single rule other than Wythoff's.
func deal(rules []grundy.Rule, stream *games.Stream) (View, error) {
	if len(rules) == 1 && rules[0].Kind != grundy.Wythoff {
		rules = slices.Repeat(rules, 2)
	}
	for range tries {
		if v, err := arrange(rules, drawSizes(rules, usualSpan, stream)); err == nil && v.xor() != 0 {
			return v, nil
		}
	}
	// The sizes that were drawn have no moves, as where a rule takes only whole heaps. The smallest heap that has a move is worth 1.
	sizes := make([]games.Int, len(drawSizes(rules, usualSpan, stream)))
	for ; ; sizes[0]++ {
		if v, err := arrange(rules, sizes); err == nil {
			return v, nil
		}
	}
}

// usualSpan is how far dealt sizes range above their least, for a rule whose takes are small.
const usualSpan = 7

// drawSizes draws a size for each rule that is large enough for a few moves, and small enough to be seen.
func drawSizes(rules []grundy.Rule, span int, stream *games.Stream) (sizes []games.Int) {
	for _, rule := range rules {
		least, most := 5, 5+span
		switch {
		case rule.Kind == grundy.Wythoff && len(rules) > 1:
			least, most = 2, 6
		case rule.Kind == grundy.Wythoff:
			least, most = 3, min(most, 11)
		case rule.Kind == grundy.Listed && rule.Splits():
			least = min(int(rule.Takes[0].Count)+4, maxSplittable/maxSizes)
			most = min(least+span, maxSplittable/maxSizes)
		case rule.Kind == grundy.Listed:
			shortest := int(rule.Takes[0].Count)
			least = shortest + 4
			most = min(least+span+int(rule.Longest())+shortest, 30*shortest, grundy.Horizon)
		}
		for range width(rule) {
			sizes = append(sizes, games.Int(exact.Between(stream, least, most)))
		}
	}
	return sizes
}
