package belief

// negligible is the chance below which the largest counts of unseen tokens are left out.
const negligible = 1e-13

// Vase is what is believed about one vase.
type Vase struct {
	Known    int       // the tokens seen in it or forged into it
	LookedOn int       // the day of the last look, or 0
	Unseen   []float64 // the chance of each number of further tokens, from none
	// Mean and Variance are those of Unseen.
	Mean, Variance float64
	Claimed        bool // it holds the player's own number
	// Doubt is the chance that an unseen token has the number of a forgery, which a look would settle. Taint is the
	// chance of a number standing twice otherwise: 1 if one is known to, or the chance that a later token does it.
	Doubt, Taint float64
	// Forgery is the best number to forge into it, and Hazard the chance that this will stand there twice.
	Forgery int
	Hazard  float64
}

// Either is the chance that at least one of two independent things happens.
func Either(p, q float64) float64 { return p + float64(q*(1-p)) }

// Risk is the chance that some number will stand twice in the vase.
func (v *Vase) Risk() float64 { return Either(v.Taint, v.Doubt) }

// Odds is what is believed about all the vases on one day. Its memory is reused from one [Odds.Infer] to the next.
type Odds struct {
	Vases []Vase
	// Share is the chance that a token is in a given one of the vases that may hide it.
	Share [MaxPlayers + 1]float64

	running, kept []float64
}

// Infer works out the odds.
func (o *Odds) Infer(b *Belief) {
	o.Vases = append(o.Vases[:0], make([]Vase, b.Vases)...)
	o.inferCounts(b)
	for token := b.Dropped() + 1; token < b.Players; token++ {
		o.Share[token] = 1 / float64(b.Vases)
	}
	for i := range o.Vases {
		v, r := &o.Vases[i], &b.records[i]
		v.Known, v.LookedOn, v.Claimed, v.Forgery = r.known, r.lookedOn, r.copies[b.Players] > 0, b.safest(i)
		if r.twice {
			v.Taint = 1
		}
		v.Hazard = o.hazard(b, i, v.Forgery)
	}
	for _, f := range b.forgeries {
		switch v := &o.Vases[f.vase]; {
		case v.Taint == 1 || !b.MayHide(f.vase, f.token):
		case f.token <= b.Dropped():
			v.Doubt = Either(v.Doubt, o.Share[f.token])
		default:
			v.Taint = Either(v.Taint, o.Share[f.token])
		}
	}
}

// hazard is the chance that a number forged into a vase will stand there twice.
func (o *Odds) hazard(b *Belief, vase, token int) float64 {
	switch {
	case b.records[vase].copies[token] > 0:
		return 1
	case b.MayHide(vase, token):
		return o.Share[token]
	}
	return 0
}

// inferCounts goes back through the days. A vase may hide any lost token younger than its last look, so one running
// distribution serves all the vases, each taking a copy on reaching the day of its look.
func (o *Odds) inferCounts(b *Belief) {
	var lookedInto [MaxPlayers + 1]int8 // by day, the vase plus 1, if that was the last look into it
	for i := range b.Vases {
		lookedInto[b.records[i].lookedOn] = int8(i + 1)
	}
	o.running, o.kept = append(o.running[:0], 1), o.kept[:0]
	var sum Vase
	open := b.Vases
	for day := b.Dropped(); day >= 1; day-- {
		if i := lookedInto[day]; i != 0 {
			o.Vases[i-1] = o.keep(sum)
			open--
		}
		if b.found[day] || open == 0 {
			continue
		}
		p := 1 / float64(open)
		o.Share[day], o.running = p, oneMore(o.running, p)
		sum.Mean, sum.Variance = sum.Mean+p, sum.Variance+float64(p*(1-p))
	}
	sum = o.keep(sum)
	for i := range o.Vases {
		if b.records[i].lookedOn == 0 {
			o.Vases[i] = sum
		}
	}
}

func (o *Odds) keep(v Vase) Vase {
	start := len(o.kept)
	o.kept = append(o.kept, o.running...)
	v.Unseen = o.kept[start:len(o.kept):len(o.kept)]
	return v
}

// oneMore changes the distribution of a count, in place, for one more token that joins it with chance p.
func oneMore(chances []float64, p float64) []float64 {
	carried := 0.0
	for i, chance := range chances {
		chances[i], carried = float64(chance*(1-p))+carried, float64(chance*p)
	}
	if carried > negligible {
		return append(chances, carried)
	}
	chances[len(chances)-1] += carried
	return chances
}
