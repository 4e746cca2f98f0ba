// Package plan chooses a move in the lottery by what it is worth. It tries a forgery into each vase and a look into
// each, with every count that the look may find, and asks a network for the chance of losing from the next morning.
//
// Vases are counted from 0. Products are converted before they are added, which keeps the compiler from fusing the
// two and so gives the same moves on every processor.
package plan

import (
	"math"
	"slices"

	"tiltyard/games/lottery/internal/belief"
	"tiltyard/games/lottery/internal/lanes"
	"tiltyard/games/lottery/internal/value"
)

// These prune the search.
const (
	contenders = 5    // the emptiest kinds of vase, which may be worth a look however well they are known
	uncertain  = 0.8  // the variance from which any other vase may be
	contention = 4    // the gap above the emptiest vase within which it matters whether a look finds a number twice
	rare       = 1e-9 // the chance below which a low count is merged with the next
	tolerance  = 2e-4 // the share of a look's worth that may be misjudged by merging its highest counts
)

// Option is a move, and the chance of losing after it.
type Option struct {
	Vase  int
	Token int // 0 for a look
	Loss  float64
}

// Planner weighs moves. It keeps only scratch memory between calls, and is for one goroutine at a time.
type Planner struct {
	Network *value.Network
	Odds    belief.Odds // of the position last weighed

	options  []Option
	kinds    []kind // from the emptiest
	tomorrow morning
}

// kind is a set of vases that nothing tells apart, so that only one of them needs trying.
type kind struct {
	vase   int
	copies float32
	next   value.Vase // tomorrow morning, if left alone
}

// Describe is the network's picture of a vase once one more token, with this chance to land in it, has been dropped.
func Describe(v *belief.Vase, share float64) value.Vase {
	return value.Vase{
		// The share is left out of the count, since all vases gain it alike.
		Tokens:  float32(float64(v.Known) + v.Mean),
		Spread:  float32(math.Sqrt(v.Variance + float64(share*(1-share)))),
		Risk:    float32(v.Risk()),
		Claimed: v.Claimed,
	}
}

// Weigh lists the moves worth considering among so many of the emptiest kinds of vase. The next call reuses the list.
func (p *Planner) Weigh(b *belief.Belief, breadth int) []Option {
	p.Odds.Infer(b)
	p.options = p.options[:0]
	share := 0.0
	if b.Day+1 < b.Players {
		share = 1 / float64(b.Vases)
	}
	p.sort(share)
	if b.Day == b.Players {
		return p.weighLastDay()
	}
	p.tomorrow.prepare(p.Network, p.kinds, b.Vases, b.Players-b.Day, share)
	for i, k := range p.kinds[:min(breadth, len(p.kinds))] {
		v := &p.Odds.Vases[k.vase]
		forged := v.Forged()
		p.options = append(p.options, Option{k.vase, v.Forgery, p.tomorrow.loss(i, &forged)})
		if i < contenders || v.Variance >= uncertain {
			p.options = append(p.options, Option{k.vase, 0, p.weighLook(i, v)})
		}
	}
	return p.options
}

// Luck is how much likelier a win becomes when a look into any vase of the position last weighed finds so many fresh
// tokens, and not what it was expected to. It must not be the last day.
func (p *Planner) Luck(vase, found int) float64 {
	v := &p.Odds.Vases[vase]
	next := Describe(v, p.tomorrow.share)
	kind := slices.IndexFunc(p.kinds, func(k kind) bool { return k.next == next })
	return p.weighLook(kind, v) - p.lossOnFinding(kind, v, found)
}

// Best is the first of the options that lose least.
func Best(options []Option) Option {
	best := options[0]
	for _, option := range options {
		if option.Loss < best.Loss {
			best = option
		}
	}
	return best
}

func (p *Planner) sort(share float64) {
	p.kinds = p.kinds[:0]
	for i := range p.Odds.Vases {
		next := Describe(&p.Odds.Vases[i], share)
		at := len(p.kinds)
		for at > 0 && p.kinds[at-1].next.Tokens > next.Tokens {
			at--
		}
		if at > 0 && p.kinds[at-1].next == next {
			p.kinds[at-1].copies++
		} else {
			p.kinds = slices.Insert(p.kinds, at, kind{i, 1, next})
		}
	}
}

// weighLastDay needs no network, since the draw follows at once.
func (p *Planner) weighLastDay() []Option {
	for _, k := range p.kinds {
		before := p.Odds.Vases[k.vase]
		p.Odds.Vases[k.vase] = before.Forged()
		p.options = append(p.options, Option{k.vase, before.Forgery, 1 - belief.Win(p.Odds.Vases)})
		p.Odds.Vases[k.vase] = before
	}
	return p.options
}

// weighLook averages over the counts that a look may find.
func (p *Planner) weighLook(kind int, v *belief.Vase) float64 {
	var total, chance, last float64
	rest := 1.0
	for found, exactly := range v.Unseen {
		if chance += exactly; chance < rare && float64(found) < v.Mean {
			continue
		}
		loss := p.lossOnFinding(kind, v, found)
		total, rest, chance = total+float64(chance*loss), rest-chance, 0
		change := math.Abs(loss - last)
		if last = loss; float64(found) > v.Mean && rest*change < tolerance*total {
			break
		}
	}
	return total + float64(max(rest, 0)*last)
}

// LossOnFinding is the chance of losing after a look, among the options last weighed, finds so many fresh tokens.
func (p *Planner) LossOnFinding(look Option, found int) float64 {
	i := slices.IndexFunc(p.kinds, func(k kind) bool { return k.vase == look.Vase })
	return p.lossOnFinding(i, &p.Odds.Vases[look.Vase], found)
}

func (p *Planner) lossOnFinding(kind int, v *belief.Vase, found int) float64 {
	seen := belief.Vase{Known: v.Known + found, Claimed: v.Claimed, Taint: v.Taint}
	loss := p.tomorrow.loss(kind, &seen)
	if v.Doubt == 0 || found == 0 || float32(seen.Known) > p.kinds[0].next.Tokens+contention {
		return loss
	}
	// The more tokens turn up, the likelier it is that one has a forgery's number.
	twice := min(1, v.Doubt*float64(found)/v.Mean)
	seen.Taint = 1
	return loss + float64(twice*(p.tomorrow.loss(kind, &seen)-loss))
}

// morning evaluates the positions that differ in one vase from tomorrow's with nothing done.
type morning struct {
	network    *value.Network
	stage      *value.Stage
	kinds      []kind
	share      float64
	clock, all lanes.Row // the sum of the inputs without the vases, and with them
	terms      []lanes.Term
}

func (m *morning) prepare(network *value.Network, kinds []kind, vases, moves int, share float64) {
	*m = morning{network: network, stage: network.Stage(moves), kinds: kinds, share: share, terms: m.terms}
	m.terms = value.AppendClock(m.terms[:0], vases, moves)
	network.Add(&m.clock, m.terms)
	m.all, m.terms = m.clock, m.terms[:0]
	for _, k := range kinds {
		m.terms = value.AppendVase(m.terms, k.next, kinds[0].next.Tokens, k.copies)
	}
	network.Add(&m.all, m.terms)
}

// loss is the chance of losing if one vase of a kind becomes v.
func (m *morning) loss(kind int, v *belief.Vase) float64 {
	changed, floor := Describe(v, m.share), m.kinds[0].next.Tokens
	if kind == 0 && m.kinds[0].copies == 1 {
		floor = m.kinds[1].next.Tokens
	}
	floor = min(floor, changed.Tokens)

	sum, terms := m.all, value.AppendVase(m.terms[:0], changed, floor, 1)
	if floor == m.kinds[0].next.Tokens {
		terms = value.AppendVase(terms, m.kinds[kind].next, floor, -1)
	} else {
		// The floor has moved, and every gap with it.
		sum = m.clock
		for i, k := range m.kinds {
			if i == kind {
				k.copies--
			}
			if k.copies > 0 {
				terms = value.AppendVase(terms, k.next, floor, k.copies)
			}
		}
	}
	m.terms = terms
	m.network.Add(&sum, terms)
	return value.Chance(m.stage.LogOdds(&sum))
}
