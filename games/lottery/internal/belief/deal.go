package belief

import (
	"math/rand/v2"
	"slices"
)

// Deal is, by token, the vase that it goes into. It says nothing of the tokens that have been found.
type Deal [MaxPlayers]int8

// Copy makes b the same as another belief.
func (b *Belief) Copy(from *Belief) {
	*b = *from
	b.forgeries = slices.Clone(b.forgeries)
}

// hideout is a token that has not been found, and the vases that it may go into.
type hideout struct {
	token int
	vases []int8
}

func (b *Belief) hideouts() []hideout {
	vases := make([]int8, b.Vases)
	for i := range vases {
		vases[i] = int8(i)
	}
	slices.SortStableFunc(vases, func(v, w int8) int { return b.records[v].lookedOn - b.records[w].lookedOn })
	all := make([]hideout, 0, b.Players)
	for token, open := 1, 0; token < b.Players; token++ {
		for open < len(vases) && b.records[vases[open]].lookedOn < token {
			open++
		}
		if !b.found[token] {
			all = append(all, hideout{token, vases[:open]})
		}
	}
	return all
}

// Deal draws one of the deals that agree with all that has been seen, each as likely.
func (b *Belief) Deal(dice *rand.Rand) (deal Deal) {
	for _, h := range b.hideouts() {
		deal[h.token] = h.vases[dice.IntN(len(h.vases))]
	}
	return deal
}

// Unseen appends to a list the tokens that a look into a vase would find tonight, beside those already known.
func (b *Belief) Unseen(list []int, vase int, deal *Deal) []int {
	for token := 1; token <= b.Dropped(); token++ {
		if !b.found[token] && int(deal[token]) == vase {
			list = append(list, token)
		}
	}
	return list
}

// Wins holds so many draws on deals that agree with all that has been seen, and returns the share that are won.
func (b *Belief) Wins(draws int, dice *rand.Rand) float64 {
	hideouts, won := b.hideouts(), 0
	for range draws {
		var counts [MaxVases]int
		var twice [MaxVases]bool
		for i := range b.Vases {
			counts[i], twice[i] = b.records[i].known, b.records[i].twice
		}
		for _, h := range hideouts {
			vase := h.vases[dice.IntN(len(h.vases))]
			counts[vase]++
			twice[vase] = twice[vase] || b.records[vase].copies[h.token] > 0
		}
		fewest := slices.Min(counts[:b.Vases])
		first := slices.Index(counts[:b.Vases], fewest)
		if !slices.Contains(counts[first+1:b.Vases], fewest) && !twice[first] && b.records[first].copies[b.Players] > 0 {
			won++
		}
	}
	return float64(won) / float64(draws)
}
