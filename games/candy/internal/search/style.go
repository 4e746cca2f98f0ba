package search

// Layouts is a way to decide which flavour gets which side.
type Layouts int

// The ways to choose a layout.
const (
	InOrder         Layouts = iota // the flavours in the order of their numbers
	SecondCommonest                // the back goes to the second commonest flavour
	ByPlayouts                     // whichever scores best
)

// Style is the settings of a search.
type Style struct {
	Layouts Layouts
	// Learned has playouts follow the learned policy, in place of the rule.
	Learned bool
	// Opening is the most tilts at the start of a plan for which every choice is tried.
	Opening int
	// Widen is how many times the cost of the first playouts must fit in a move's share for a longer opening.
	Widen float64
	// Patience is the number of standard errors by which a tilt may trail before it is dropped. It falls to none as the
	// move's share runs out. At 0 nothing is dropped.
	Patience float64
	// Evidence is the number of playouts from one landing place that count for as much as a plan's overall mean.
	Evidence float64
	// Niche is the most that a plan may trail its team's best, in standard deviations of a playout, and still be
	// played in case it suits some landing places better.
	Niche float64
	// Exact is the most empty cells at which the rest of the game is solved exactly.
	Exact int
	// A move's share of the budget goes by Base plus the number of empty cells, which counts up to Peak percent of
	// the box.
	Base, Peak int
	// Eager is how many times its share of the time a move may take, since most races end early.
	Eager float64
	// LayoutShare is the part of the budget that goes to choosing the first layout.
	LayoutShare float64
	// Rough is the most empty cells at which playouts are scored exactly. With more they are estimated.
	Rough int
}

// The published strategies, on this package's engine.
var (
	MonteCarlo = Style{Layouts: InOrder, Opening: 1, Base: 10, Peak: 100, Eager: 1}
	Commonest  = Style{Layouts: SecondCommonest, Opening: 1, Patience: 4, Base: 10, Peak: 100, Eager: 1}
	BestLayout = Style{Layouts: ByPlayouts, Opening: 1, Patience: 4, Base: 10, Peak: 100, Eager: 1, LayoutShare: 0.02}
)

// Foresight is the strongest style. The command tune measures changes to it.
var Foresight = Style{
	Layouts: ByPlayouts, Learned: true, Opening: 3, Widen: 20, Patience: 3, Evidence: 60, Niche: 0.2, Exact: 5,
	Base: 10, Peak: 50, Eager: 2, LayoutShare: 0.02, Rough: 8,
}
