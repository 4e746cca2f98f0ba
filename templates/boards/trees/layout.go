package trees

import (
	"fmt"
	"math"
	"strings"

	"tiltyard/games/trees"
)

// A tree that is being pruned is laid out in the browser, by web/boards/trees/drawing.js. A browser test holds the two
// layouts equal, so that a tree stays as it was when it is picked.

const (
	treeBox      = "-150 -235 300 345" // the root, which is the top of the trunk, is at 0 0
	maxReach     = 116                 // how far a crown may reach to either side
	maxRise      = 202                 // and upward
	minBranch    = 62                  // the least length of a branch
	leafGap      = 40                  // between neighbouring leaves
	maxFan       = 2.5                 // the widest angle of a crown, in radians
	maxWedge     = 0.56                // the widest angle that one leaf takes
	oneRowLeaves = 8                   // more leaves than this stand in two rows
	maxZoom      = 1.3                 // the most that a small crown is enlarged
	// mostDetailed is the most nodes that are drawn, and animated, one by one. It keeps a page of frames small.
	mostDetailed = 80
)

// treeNode is a node, and the branch that leads to it.
type treeNode struct {
	parent, depth  int
	height, leaves int // of its subtree
	angle, radius  float64
	x, y           float64
	bendX, bendY   float64 // the branch's control point
}

type crown struct {
	nodes []treeNode // in the order of their brackets
	size  float64    // the scale of leaves, knots and wood
}

func nodesOf(shape trees.Shape) []treeNode {
	nodes, at := []treeNode{{}}, 0
	for _, bracket := range shape[1:] {
		if bracket == '(' {
			nodes, at = append(nodes, treeNode{parent: at, depth: nodes[at].depth + 1}), len(nodes)
			continue
		}
		node := &nodes[at]
		node.leaves = max(node.leaves, 1)
		if at > 0 {
			at = node.parent
			nodes[at].leaves += node.leaves
			nodes[at].height = max(nodes[at].height, node.height+1)
		}
	}
	return nodes
}

// layOut fans a tree out from its root. Each leaf has an equal angle, and lies far enough out to clear the next.
func layOut(shape trees.Shape) crown {
	nodes := nodesOf(shape)
	leaves := float64(nodes[0].leaves)
	wedge := min(maxWedge, maxFan/leaves)
	rim, row := max(leafGap/wedge, 1.4*minBranch), 0.0
	if leaves > oneRowLeaves {
		rim, row = rim*0.62, leafGap
	}
	wave := min(2.4, 14/float64(nodes[0].height)) // a tall tree sways no more often than a short one
	passed, wide, high := 0, 1.0, 1.0
	for i := 1; i < len(nodes); i++ {
		node, parent := &nodes[i], nodes[nodes[i].parent]
		node.angle = (float64(passed) + (float64(node.leaves)-leaves)/2) * wedge
		node.radius = parent.radius + max(minBranch, (rim-parent.radius)/float64(node.height+1))
		if node.height == 0 {
			node.radius += row * float64(passed%2)
			passed++
		}
		sway := 8 * math.Sin(wave*float64(node.depth-1))
		node.x, node.y = node.radius*math.Sin(node.angle)+sway, -node.radius*math.Cos(node.angle)
		wide, high = max(wide, math.Abs(node.x)), max(high, -node.y)
	}
	across := min(maxZoom, maxReach/wide)
	up := min(maxZoom, maxRise/high, 1.5*across)
	for i := 1; i < len(nodes); i++ {
		node, parent := &nodes[i], nodes[nodes[i].parent]
		node.x, node.y = node.x*across, node.y*up
		lead := 0.36 * math.Hypot(node.x-parent.x, node.y-parent.y)
		heading := (2*parent.angle + node.angle) / 3
		node.bendX, node.bendY = parent.x+lead*math.Sin(heading), parent.y-lead*math.Cos(heading)
	}
	return crown{nodes, max(0.22, min(across, up))}
}

func (c crown) branch(n treeNode) string {
	from := c.nodes[n.parent]
	return fmt.Sprintf("M%.1f %.1fQ%.1f %.1f %.1f %.1f", from.x, from.y, n.bendX, n.bendY, n.x, n.y)
}

// girth is the thickness of the branch to a node.
func (c crown) girth(n treeNode) string {
	return fmt.Sprintf("%.1f", c.size*min(13, 1.5+2.6*math.Sqrt(float64(n.leaves+2*n.height))))
}

// place puts a leaf or a knot at the end of its branch, pointing the same way.
func (c crown) place(n treeNode) string {
	return fmt.Sprintf("--x:%.1f;--y:%.1f;--turn:%.2f", n.x, n.y, math.Atan2(n.x-n.bendX, n.bendY-n.y))
}

// thicket is all the branches as one path.
func (c crown) thicket() string {
	var path strings.Builder
	for _, n := range c.nodes[1:] {
		path.WriteString(c.branch(n))
	}
	return path.String()
}

// canopy is a path whose round caps make the foliage behind the nodes, and behind the outer part of each branch.
func (c crown) canopy() string {
	var path strings.Builder
	for _, n := range c.nodes[1:] {
		fmt.Fprintf(&path, "M%.0f %.0fL%.0f %.0f", (n.x+n.bendX)/2, (n.y+n.bendY)/2, n.x, n.y)
	}
	return path.String()
}

// dots is a path whose round caps mark the leaves, or else the knots.
func (c crown) dots(leaves bool) string {
	var path strings.Builder
	for _, n := range c.nodes[1:] {
		if (n.height == 0) == leaves {
			fmt.Fprintf(&path, "M%.0f %.0fh0", n.x, n.y)
		}
	}
	return path.String()
}
