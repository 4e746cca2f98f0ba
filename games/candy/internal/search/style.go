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
	// Opening is the most tilts at the start of a plan that the race chooses.
	Opening int
	// Regret is the most points that the policy may expect an opening to lose after its first two tilts.
	Regret int
	// Mercy is the most standard deviations below the mean that a playout counts for. The worst playouts are those
	// in which a flavour is cut in two, which a player who looks at the box mostly prevents. At 0 all count in full.
	Mercy float64
	// Solid is the bonus, in squares, for each candy that a playout leaves in a solid group. A player who looks at the box
	// can join two such groups far more often than gather strays, which the score alone does not show.
	Solid int
	// Widen is how many times the cost of the first playouts must fit in a move's share for a longer opening.
	Widen float64
	// Patience is the number of standard errors by which a tilt may trail before it is dropped. It falls to none as the
	// move's share runs out. At 0 nothing is dropped.
	Patience float64
	// Exact is the most empty cells at which the rest of the game is solved exactly.
	Exact int
	// Eager is how many times its share of the time a move may take, since most races end early.
	Eager float64
	// LayoutShare is the part of the budget that goes to choosing the first layout.
	LayoutShare float64
}

// The published strategies, on this package's engine.
var (
	MonteCarlo = Style{Layouts: InOrder, Opening: 1, Eager: 1}
	Commonest  = Style{Layouts: SecondCommonest, Opening: 1, Patience: 4, Eager: 1}
	BestLayout = Style{Layouts: ByPlayouts, Opening: 1, Patience: 4, Eager: 1, LayoutShare: 0.02}
)

// Foresight is the strongest style. The command tune measures changes to it.
var Foresight = Style{
	Layouts: ByPlayouts, LayoutShare: 0.02, Learned: true,
	Opening: 3, Regret: 15_000, Widen: 25, Mercy: 0.15, Solid: 40,
	Patience: 2.9, Exact: 5, Eager: 1.7,
}
