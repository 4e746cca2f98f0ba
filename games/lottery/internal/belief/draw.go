package belief

import "slices"

// Emptiest gives each vase's chance of being alone in holding the fewest tokens, if nothing more is added to any. It
// takes the vases' counts as independent, though a token that is in one is not in another.
func Emptiest(vases []Vase) (chances [MaxVases]float64) {
	var above [MaxVases]float64 // the chance that each vase holds more than the count reached
	lowest, highest := vases[0].Known, vases[0].Known+len(vases[0].Unseen)
	for i := range vases {
		above[i] = 1
		lowest, highest = min(lowest, vases[i].Known), min(highest, vases[i].Known+len(vases[i].Unseen))
	}
	for count := lowest; count < highest; count++ {
		// Each vase needs the product over the others: those before it on the way up, those after it on the way down.
		var alone [MaxVases]float64
		others := 1.0
		for i := range vases {
			if unseen := count - vases[i].Known; unseen >= 0 {
				alone[i] = vases[i].Unseen[unseen] * others
				above[i] = max(0, above[i]-vases[i].Unseen[unseen])
			}
			others *= above[i]
		}
		others = 1
		for i := len(vases) - 1; i >= 0; i-- {
			chances[i] += float64(alone[i] * others)
			others *= above[i]
		}
	}
	return chances
}

// Win is the chance of winning a draw held on these vases as they are.
func Win(vases []Vase) float64 {
	chances, win := Emptiest(vases), 0.0
	for i := range vases {
		if vases[i].Claimed {
			win += float64(chances[i] * (1 - vases[i].Risk()))
		}
	}
	return min(win, 1)
}

// Forged is the vase after its best forgery.
func (v Vase) Forged() Vase {
	v.Known++
	v.Claimed = true
	if v.Hazard == 1 {
		v.Taint = 1
	} else {
		v.Doubt = Either(v.Doubt, v.Hazard)
	}
	return v
}

// With is a vase after any forgery.
func (o *Odds) With(b *Belief, vase, token int) Vase {
	v := o.Vases[vase]
	claimed := v.Claimed || token == b.Players
	v.Hazard = o.hazard(b, vase, token)
	v = v.Forged()
	v.Claimed = claimed
	return v
}

// AtTheDraw is what is believed of the vases once the remaining players have dropped their tokens, with no more
// forgeries and no more looks.
func (o *Odds) AtTheDraw(b *Belief) []Vase {
	vases, p := slices.Clone(o.Vases), 1/float64(b.Vases)
	for i := range vases {
		v := &vases[i]
		v.Unseen = slices.Clone(v.Unseen)
		for range b.Players - 1 - b.Dropped() {
			v.Unseen, v.Mean, v.Variance = oneMore(v.Unseen, p), v.Mean+p, v.Variance+float64(p*(1-p))
		}
	}
	return vases
}
