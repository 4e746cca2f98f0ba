package twopiles

import (
	"fmt"
	"math/big"
	"strings"

	"tiltyard/games/text"
	"tiltyard/games/twopiles"
	"tiltyard/templates/boards"
)

const (
	squarePitch = 66 // from one square of the grid to the next
	gutter      = 40 // room for the coins along the grid's top and left
	wholeTree   = 5  // the most coins whose whole game tree is drawn
	treeDepth   = 3  // the moves that are drawn of any larger one
)

// stages name the four pictures. The last is the one to have beside a game.
var stages = []string{"tree", "merge", "fill", "best-path"}

// figure is the game tree and the grid, laid out in one box so that the one can slide into the other.
type figure struct {
	twopiles.Maths
	left          [2][]int
	ply           int
	rows, columns int
	width, height int
	tree          []treeNode
	depth, reach  int      // the moves in the tree, and half the width of its nodes
	path          [][2]int // the squares of best play, as far as they are drawn
}

// treeNode is a node of the game tree.
type treeNode struct {
	i, j   int // its square
	x, y   int
	parent int
	coin   string // the move that leads here, as in "A5"
	total  int    // what the first seat ends with
	best   bool   // whether the player before would choose it
}

func newFigure(v twopiles.View, m twopiles.Maths) figure {
	f := figure{Maths: m, left: [2][]int{v.A[v.Taken[0]:], v.B[v.Taken[1]:]}, ply: len(v.Moves)}
	// A grid that cannot be whole is cut to what reads well on a phone.
	side := 6
	if m.Grid[0][0].Value > 9999 {
		side = treeDepth + 1
	} else if len(f.left[0]) < len(m.Grid) && len(f.left[1]) < len(m.Grid[0]) {
		side = max(len(m.Grid), len(m.Grid[0]))
	}
	f.rows, f.columns = min(len(m.Grid), side), min(len(m.Grid[0]), side)
	f.depth, f.reach = f.coins(), 17
	if m.Ending[0] > 999 { // long totals need wide nodes, and so fewer
		f.depth, f.reach = min(f.depth, treeDepth-1), 38
	} else if f.depth > wholeTree {
		f.depth = treeDepth
	}
	f.width = max(gutter+f.columns*squarePitch, 370)
	f.height = max(gutter+f.rows*squarePitch, 44+f.depth*66)
	leaves := 0
	f.branch(treeNode{total: v.Totals[0]}, f.depth, &leaves)
	for n := range f.tree {
		node := &f.tree[n]
		node.x, node.y = node.x*f.width/(leaves*leafWidth), 22+(node.i+node.j)*min((f.height-44)/max(f.depth, 1), 130)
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

// leafWidth is the width of a leaf while the tree is laid out. It halves without remainder at every depth.
const leafWidth = 64

// branch adds a node, whose total so far counts only the coins taken, and all below it. It returns the node's x.
func (f *figure) branch(node treeNode, depth int, leaves *int) int {
	n, square, taken := len(f.tree), f.Grid[node.i][node.j], node.total
	node.total += square.Value
	f.tree = append(f.tree, node)
	if depth == 0 {
		*leaves++
		f.tree[n].x = *leaves*leafWidth - leafWidth/2
		return f.tree[n].x
	}
	sum, children := 0, 0
	for stack, gone := range [2]int{node.i, node.j} {
		if gone == len(f.left[stack]) {
			continue
		}
		coin, letter := f.left[stack][gone], stackLetter(stack)
		sum += f.branch(treeNode{
			i: node.i + 1 - stack, j: node.j + stack, parent: n, coin: fmt.Sprint(letter, coin),
			total: taken + coin*(1-f.seat(node.i, node.j)), best: square.Best == letter,
		}, depth-1, leaves)
		children++
	}
	f.tree[n].x = sum / children
	return f.tree[n].x
}

func (f figure) coins() int { return len(f.left[0]) + len(f.left[1]) }

func (f figure) whole() bool { return f.rows+f.columns-2 == f.coins() }

func (f figure) seat(i, j int) int { return (f.ply + i + j) % 2 }

// spot is the middle of a square. Taking from A goes down, and from B to the right.
func (f figure) spot(i, j int) (x, y int) {
	corner := gutter + squarePitch/2 - 6
	return (f.width-gutter-f.columns*squarePitch)/2 + corner + j*squarePitch,
		(f.height-gutter-f.rows*squarePitch)/2 + corner + i*squarePitch
}

// places gives a node of the tree its own place and its square's.
func (f figure) places(node treeNode) string {
	x, y := f.spot(node.i, node.j)
	return fmt.Sprintf("%s;--to-x:%d;--to-y:%d;--depth:%d", boards.At(node.x, node.y), x, y, node.i+node.j)
}

// label is the middle of the words on the edge to a node. Under a fork they stand at two heights, to clear each other.
func (f figure) label(node treeNode) string {
	from, tenths := f.tree[node.parent], 5
	if len(node.coin) > 2 && from.x != node.x && node.y-from.y > 70 {
		tenths = 4 + 2*(node.j-from.j)
	}
	return boards.Translate(from.x+(node.x-from.x)*(tenths+1)/10, from.y+(node.y-from.y)*tenths/10)
}

func (f figure) line() string {
	var points []string
	for _, square := range f.path {
		x, y := f.spot(square[0], square[1])
		points = append(points, fmt.Sprint(x, y))
	}
	return "M" + strings.Join(points, " ")
}

// moves spells best play as far as it is drawn.
func (f figure) moves() string {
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
func (f figure) sum() text.Message {
	var options []text.Message
	for stack, coins := range f.left {
		if len(coins) == 0 {
			continue
		}
		option := text.Of(f.Grid[1-stack][stack].Value)
		if f.seat(0, 0) == 0 {
			option = messages.Get("maths.plus", "coin", coins[0], "rest", option)
		}
		options = append(options, option)
	}
	return messages.Get("maths.sum", "function", aims[f.seat(0, 0)], "options", text.Commas(options), "value", f.Grid[0][0].Value)
}

// aims is what each seat wants of the first seat's total.
var aims = [2]text.Message{messages.Get("maths.max"), messages.Get("maths.min")}

// countOrders counts the orders in which i coins of one stack and j of the other can be taken.
func countOrders(i, j int) *big.Int { return new(big.Int).Binomial(int64(i+j), int64(i)) }

func (f figure) games() text.Message {
	orders := countOrders(len(f.left[0]), len(f.left[1]))
	if orders.BitLen() > 50 {
		return messages.Get("maths.ways-digits", "count", len(orders.String()))
	}
	return messages.Get("maths.ways", "count", orders.Int64())
}

// digitsStyle lets the style sheet fit a number into its square.
func digitsStyle(n int) string { return fmt.Sprintf("--digits:%d", len(fmt.Sprint(n))) }

type reasons struct {
	Totals struct{ A, B *int }
}

func why(_ twopiles.View, r reasons) text.Message {
	a, b := r.Totals.A, r.Totals.B
	switch {
	case a == nil && b == nil:
		return text.Message{}
	case a == nil:
		return messages.Get("why.only", "stack", "B", "total", *b)
	case b == nil:
		return messages.Get("why.only", "stack", "A", "total", *a)
	case *a == *b:
		return messages.Get("why.either", "total", *a)
	}
	return messages.Get("why.better", "a", *a, "b", *b)
}
