package grundy

// prove finds the least period that the values so far prove to last for ever, and where it starts. It returns 0 if
// they prove none.
func prove(rule Rule, values []uint16) (period, from int64) {
	if rule.Kind != Listed {
		return 0, 0
	}
	count, splits := len(values), rule.Splits()
	for p, run := range repeats(values) {
		if from := count - p - int(run); p > 0 && int64(count) >= valuesToProve(splits, rule.Longest(), int64(p), int64(from)) {
			return int64(p), int64(from)
		}
	}
	return 0, 0
}

// Witness is the largest size that the proof of the table's period looks at.
func (t *Table) Witness() int64 {
	return valuesToProve(t.Rule.Splits(), t.Rule.Longest(), t.Period, t.From) - 1
}

// valuesToProve is how many values, from size 0 on, must fit a period for it to last for ever.
//
// Without splits a value follows from the longest take's worth of values before it, so that many must repeat. With
// splits, value(n + period) = value(n) must hold for from ≤ n < 2·from + period + longest (Guy and Smith, 1956): the
// larger part of any later split is then in the periodic stretch. Size 0 counts for neither, since a rule may treat
// leaving nothing differently from leaving a heap.
func valuesToProve(splits bool, longest, period, from int64) int64 {
	from = max(from, 1)
	if splits {
		return 2*from + 2*period + longest
	}
	return from + period + longest
}

// repeats gives, for each distance p, how many values at the end equal those p places before them. It is the Z
// algorithm run backwards, and takes linear time.
func repeats(values []uint16) []int32 {
	last := len(values) - 1
	runs := make([]int32, len(values))
	for p, start, end := 1, 0, 0; p <= last; p++ {
		run := 0
		if p < end {
			run = min(end-p, int(runs[p-start]))
		}
		for p+run <= last && values[last-run] == values[last-p-run] {
			run++
		}
		if runs[p] = int32(run); p+run > end {
			start, end = p, p+run
		}
	}
	return runs
}
