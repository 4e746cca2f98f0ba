package lottery

import (
	"encoding/json"
	"slices"
)

// View is what the player knows: what they forged, and what they saw.
type View struct {
	Vases   int    `json:"vases"`
	Players int    `json:"players"` // also the number of days, and the number on the player's own token
	Day     int    `json:"day"`     // counted from 1; Players+1 once the game is over
	Last    *Night `json:"-"`       // nil on the first day
	// Opened is set only in the all-seeing view.
	Opened *Draw `json:"opened,omitempty"`
}

// Night is one move and its outcome. Nights link backwards, so that all the views of a game share them.
type Night struct {
	Day    int   `json:"day"`
	Vase   int   `json:"vase"`
	Token  int   `json:"token"`         // 0 for a look
	Seen   []int `json:"seen,omitzero"` // what a look showed, ascending
	before *Night
}

// after is the next day's view, given today's move and the tokens that it showed.
func (v View) after(m move, seen []int) View {
	v.Last = &Night{Day: v.Day, Vase: m.vase, Token: m.token, Seen: seen, before: v.Last}
	v.Day++
	return v
}

// nights lists the nights so far, the first one first.
func (v View) nights() []*Night {
	nights := make([]*Night, v.Day-1)
	for n := v.Last; n != nil; n = n.before {
		nights[n.Day-1] = n
	}
	return nights
}

// MarshalJSON writes the view as the API sends it.
func (v View) MarshalJSON() ([]byte, error) {
	type fields View
	return json.Marshal(struct {
		fields
		Nights []*Night `json:"nights"`
	}{fields(v), v.nights()})
}

// Vase sums up what the player knows about one vase.
type Vase struct {
	Forged   []int // the numbers that the player put in, in order
	Seen     []int // the other players' tokens that were in it at the last look
	LookedOn int   // the day of that look, or 0
	// Unseen is how many more of the other players' tokens it is expected to hold by now.
	Unseen float64
	// Spare is a number that can be forged into it with the least risk of standing there twice.
	Spare int
}

// Knowledge sums up what the player knows about each vase.
func (v View) Knowledge() []Vase {
	vases := make([]Vase, v.Vases)
	for _, n := range v.nights() {
		vase := &vases[n.Vase-1]
		if n.Token != 0 {
			vase.Forged = append(vase.Forged, n.Token)
			continue
		}
		vase.LookedOn, vase.Seen = n.Day, slices.Clone(n.Seen)
		for _, token := range vase.Forged {
			if i := slices.Index(vase.Seen, token); i >= 0 {
				vase.Seen = slices.Delete(vase.Seen, i, i+1)
			}
		}
	}
	found := make([]bool, v.Players+1)
	for _, vase := range vases {
		for _, token := range vase.Seen {
			found[token] = true
		}
	}
	// A token that has not been found is in one of the vases not looked into since it was dropped, each as likely.
	for token := 1; token <= min(v.Day, v.Players-1); token++ {
		if !found[token] {
			spread(vases, token)
		}
	}
	for i := range vases {
		vases[i].Spare = vases[i].spare(found)
	}
	return vases
}

func spread(vases []Vase, token int) {
	possible := 0
	for i := range vases {
		if vases[i].LookedOn < token {
			possible++
		}
	}
	for i := range vases {
		if vases[i].LookedOn < token {
			vases[i].Unseen += 1 / float64(possible)
		}
	}
}

// spare prefers a number whose real token is known to be elsewhere, and falls back on the lowest one not yet used.
func (vase Vase) spare(found []bool) int {
	fallback := 0
	for token := 1; token < len(found)-1; token++ {
		if slices.Contains(vase.Forged, token) || slices.Contains(vase.Seen, token) {
			continue
		}
		if found[token] || token <= vase.LookedOn {
			return token
		}
		if fallback == 0 {
			fallback = token
		}
	}
	return max(fallback, 1)
}
