// Set of Trees. Return [tree, shape] to replace a tree with a smaller
// one. Trees count from 1, so view.trees[0] is tree 1.
//
// A shape has a pair of brackets around each node and its branches,
// the greatest branch first: "()" is a stump, "(()())" is a trunk
// with two leaves, and "((()))" is ω.
//
// view.trees  the shape of each tree
// view.turn   your seat: 0 moves first, 1 second
// view.last   the move before: { seat, tree, from }, or null

const STUMP = "()";

// Where two shapes first differ, the smaller one has ")". JavaScript
// sorts that after "(", so the smaller tree is the greater string.
const isSmaller = (a, b) => a > b;

function move(view) {
  const standing = [];
  view.trees.forEach((shape, index) => {
    if (shape !== STUMP) standing.push({ tree: index + 1, shape });
  });

  // With two trees left, make them twins, and then copy every move.
  if (standing.length === 2) {
    const [a, b] = standing;
    if (isSmaller(a.shape, b.shape)) return [b.tree, a.shape];
    if (isSmaller(b.shape, a.shape)) return [a.tree, b.shape];
  }

  // Otherwise cut a tree down.
  // Try this: with three trees, that hands your opponent the trick
  // above. Which three trees would you like to leave instead?
  return [standing[0].tree, STUMP];
}
