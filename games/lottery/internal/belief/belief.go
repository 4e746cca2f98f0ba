// Package belief works out what the player of the lottery may infer about each vase.
//
// A token that has not been found lies in one of the vases not looked into since it was dropped, each as likely and
// independently of the other tokens. So the odds given here for any one vase are exact.
//
// Vases are counted from 0. Products are converted before they are added, which keeps the compiler from fusing the
// two and so gives the same bits on every processor.
package belief

// The limits of the game.
const (
	MaxVases   = 30
	MaxPlayers = 300
)

// Belief is a record of the nights so far.
type Belief struct {
	Vases, Players int
	Day            int // counted from 1; today's token has been dropped

	records   [MaxVases]record
	found     [MaxPlayers + 1]bool // whether the real token has been seen
	lastLook  int
	forgeries []forgery
}

type record struct {
	known    int // the tokens seen or forged
	lookedOn int
	twice    bool
	copies   [MaxPlayers + 1]int16 // of each number, among the known tokens
}

type forgery struct{ vase, token int }

// Reset goes back to the first day of a game.
func (b *Belief) Reset(vases, players int) {
	b.Vases, b.Players, b.Day, b.lastLook, b.forgeries = vases, players, 1, 0, b.forgeries[:0]
	clear(b.records[:vases])
	clear(b.found[:])
}

func (r *record) add(token int) {
	r.known++
	r.copies[token]++
	r.twice = r.twice || r.copies[token] > 1
}

// Forge records a night spent forging.
func (b *Belief) Forge(vase, token int) {
	b.records[vase].add(token)
	b.forgeries = append(b.forgeries, forgery{vase, token})
	b.Day++
}

// Look records a night spent looking, which found these tokens beside those already known.
func (b *Belief) Look(vase int, fresh []int) {
	for _, token := range fresh {
		b.records[vase].add(token)
		b.found[token] = true
	}
	b.records[vase].lookedOn, b.lastLook = b.Day, b.Day
	b.Day++
}

// Fresh appends to a list the tokens that were not known to be in a vase, given all of its contents in ascending order.
func (b *Belief) Fresh(list []int, vase int, contents []int) []int {
	run := int16(0)
	for i, token := range contents {
		if i == 0 || token != contents[i-1] {
			run = 0
		}
		if run++; run > b.records[vase].copies[token] {
			list = append(list, token)
		}
	}
	return list
}

// Dropped is how many of the other players' tokens have been dropped.
func (b *Belief) Dropped() int { return min(b.Day, b.Players-1) }

// MayHide reports whether the real token with a number may be in a vase unseen, now or later.
func (b *Belief) MayHide(vase, token int) bool {
	return token < b.Players && token > b.records[vase].lookedOn && !b.found[token]
}

// safest picks the number to forge into a vase: the player's own if it is missing, or else one whose real token cannot
// be there. Failing that it is the lowest unused one, so that a look settles the matter and all vases run the same risk.
func (b *Belief) safest(vase int) int {
	copies, fallback := &b.records[vase].copies, 0
	if copies[b.Players] == 0 || b.Day >= b.Players {
		return b.Players
	}
	for token := 1; token < b.Players && (fallback == 0 || token <= b.lastLook); token++ {
		switch {
		case copies[token] > 0:
		case !b.MayHide(vase, token):
			return token
		case fallback == 0:
			fallback = token
		}
	}
	return max(fallback, 1)
}
