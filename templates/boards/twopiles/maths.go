package twopiles

import (
	"fmt"
	"math/big"
	"strings"

	"tiltyard/games/twopiles"
	"tiltyard/templates/boards"
)

const (
	twopilesStep      = 66 // from one square of the grid to the next
	twopilesGutter    = 40 // room for the coins along the grid's top and left
	twopilesWholeTree = 5  // the most coins whose whole game tree is drawn
	twopilesTreeDepth = 3  // the moves that are drawn of any larger one
)

// twopilesStages name the four pictures. The last is the one to have beside a game.
var twopilesStages = []string{"Tree", "Merge", "Fill", "Best path"}

// twopilesFigure is the game tree and the grid, laid out in one box so that the one can slide into the other.
type twopilesFigure struct {
	twopiles.Maths
	left          [2][]int
	ply           int
	rows, columns int
	width, height int
	tree          []twopilesFork
	depth, reach  int      // the moves in the tree, and half the width of its nodes
	path          [][2]int // the squares of best play, as far as they are drawn
}

// twopilesFork is a node of the game tree.
type twopilesFork struct {
	i, j   int // its square
	x, y   int
	parent int
	coin   string // the move that leads here, as in "A5"
	total  int    // what the first seat ends with
	best   bool   // whether the player before would choose it
}

func twopilesDraft(v twopiles.View, m twopiles.Maths) twopilesFigure {
	f := twopilesFigure{Maths: m, left: [2][]int{v.A[v.Taken[0]:], v.B[v.Taken[1]:]}, ply: len(v.Moves)}
	// A grid that cannot be whole is cut to what reads well on a phone.
	side := 6
	if m.Grid[0][0].Value > 9999 {
		side = twopilesTreeDepth + 1
	} else if len(f.left[0]) < len(m.Grid) && len(f.left[1]) < len(m.Grid[0]) {
		side = max(len(m.Grid), len(m.Grid[0]))
	}
	f.rows, f.columns = min(len(m.Grid), side), min(len(m.Grid[0]), side)
	f.depth, f.reach = f.coins(), 17
	if m.Ending[0] > 999 { // long totals need wide nodes, and so fewer
		f.depth, f.reach = min(f.depth, twopilesTreeDepth-1), 38
	} else if f.depth > twopilesWholeTree {
		f.depth = twopilesTreeDepth
	}
	f.width = max(twopilesGutter+f.columns*twopilesStep, 370)
	f.height = max(twopilesGutter+f.rows*twopilesStep, 44+f.depth*66)
	leaves := 0
	f.branch(twopilesFork{total: v.Totals[0]}, f.depth, &leaves)
	for n := range f.tree {
		fork := &f.tree[n]
		fork.x, fork.y = fork.x*f.width/(leaves*twopilesFine), 22+(fork.i+fork.j)*min((f.height-44)/max(f.depth, 1), 130)
	}
	for at := [2]int{}; at[0] < f.rows && at[1] < f.columns; {
		f.path = append(f.path, at)
		best := m.Grid[at[0]][at[1]].Best
		if best == "" {
			break
		}
		at[best[0]-'A']++
	}
	return f
}

// twopilesFine is the width of a leaf while the tree is laid out. It halves without remainder at every depth.
const twopilesFine = 64

// branch adds a node, whose total so far counts only the coins taken, and all below it. It returns the node's x.
func (f *twopilesFigure) branch(fork twopilesFork, depth int, leaves *int) int {
	n, square, taken := len(f.tree), f.Grid[fork.i][fork.j], fork.total
	fork.total += square.Value
	f.tree = append(f.tree, fork)
	if depth == 0 {
		*leaves++
		f.tree[n].x = *leaves*twopilesFine - twopilesFine/2
		return f.tree[n].x
	}
	sum, children := 0, 0
	for stack, gone := range [2]int{fork.i, fork.j} {
		if gone == len(f.left[stack]) {
			continue
		}
		coin, letter := f.left[stack][gone], twopilesLetter(stack)
		sum += f.branch(twopilesFork{
			i: fork.i + 1 - stack, j: fork.j + stack, parent: n, coin: fmt.Sprint(letter, coin),
			total: taken + coin*(1-f.seat(fork.i, fork.j)), best: square.Best == letter,
		}, depth-1, leaves)
		children++
	}
	f.tree[n].x = sum / children
	return f.tree[n].x
}

func (f twopilesFigure) coins() int { return len(f.left[0]) + len(f.left[1]) }

func (f twopilesFigure) whole() bool { return f.rows+f.columns-2 == f.coins() }

func (f twopilesFigure) seat(i, j int) int { return (f.ply + i + j) % 2 }

// spot is the middle of a square. Taking from A goes down, and from B to the right.
func (f twopilesFigure) spot(i, j int) (x, y int) {
	corner := twopilesGutter + twopilesStep/2 - 6
	return (f.width-twopilesGutter-f.columns*twopilesStep)/2 + corner + j*twopilesStep,
		(f.height-twopilesGutter-f.rows*twopilesStep)/2 + corner + i*twopilesStep
}

// flight gives a node of the tree its own place and its square's.
func (f twopilesFigure) flight(fork twopilesFork) string {
	x, y := f.spot(fork.i, fork.j)
	return fmt.Sprintf("%s;--to-x:%d;--to-y:%d;--depth:%d", boards.At(fork.x, fork.y), x, y, fork.i+fork.j)
}

// label is the middle of the words on the limb to a node. Under a fork they stand at two heights, to clear each other.
func (f twopilesFigure) label(fork twopilesFork) string {
	from, tenths := f.tree[fork.parent], 5
	if len(fork.coin) > 2 && from.x != fork.x && fork.y-from.y > 70 {
		tenths = 4 + 2*(fork.j-from.j)
	}
	return boards.Translate(from.x+(fork.x-from.x)*(tenths+1)/10, from.y+(fork.y-from.y)*tenths/10)
}

func (f twopilesFigure) line() string {
	var points []string
	for _, square := range f.path {
		x, y := f.spot(square[0], square[1])
		points = append(points, fmt.Sprint(x, y))
	}
	return "M" + strings.Join(points, " ")
}

// moves spells best play as far as it is drawn.
func (f twopilesFigure) moves() string {
	var letters []string
	for _, square := range f.path {
		letters = append(letters, f.Grid[square[0]][square[1]].Best)
	}
	if !f.whole() {
		letters = append(letters, "…")
	}
	return strings.TrimSpace(strings.Join(letters, " "))
}

// sum works out the present square from the two that follow it.
func (f twopilesFigure) sum() string {
	var options []string
	for stack, coins := range f.left {
		if len(coins) == 0 {
			continue
		}
		option := boards.Number(f.Grid[1-stack][stack].Value)
		if f.seat(0, 0) == 0 {
			option = boards.Number(coins[0]) + " + " + option
		}
		options = append(options, option)
	}
	return fmt.Sprintf("%s(%s) = %s", twopilesAims[f.seat(0, 0)], strings.Join(options, ", "), boards.Number(f.Grid[0][0].Value))
}

// twopilesAims is what each seat wants of the first seat's total.
var twopilesAims = [2]string{"max", "min"}

// twopilesRoads counts the orders in which i coins of one stack and j of the other can be taken.
func twopilesRoads(i, j int) *big.Int { return new(big.Int).Binomial(int64(i+j), int64(i)) }

func (f twopilesFigure) games() string {
	roads := twopilesRoads(len(f.left[0]), len(f.left[1]))
	if roads.BitLen() > 50 {
		return fmt.Sprintf("a %d-digit number of ways", len(roads.String()))
	}
	return boards.Count(roads.Int64(), "way")
}

// twopilesDigits lets the style sheet fit a number into its square.
func twopilesDigits(n int) string { return fmt.Sprintf("--digits:%d", len(fmt.Sprint(n))) }

type twopilesReasons struct {
	Totals struct{ A, B *int }
}

func twopilesWhy(_ twopiles.View, r twopilesReasons) string {
	a, b := r.Totals.A, r.Totals.B
	switch {
	case a == nil && b == nil:
		return ""
	case a == nil:
		return "Only stack B was left. It will end with " + boards.Number(*b) + "."
	case b == nil:
		return "Only stack A was left. It will end with " + boards.Number(*a) + "."
	case *a == *b:
		return "It worked back from the empty stacks, and either move ends with " + boards.Number(*a) + " for it."
	}
	return fmt.Sprintf("It worked back from the empty stacks: with best play it ends with %s after A, and %s after B.", boards.Number(*a), boards.Number(*b))
}
