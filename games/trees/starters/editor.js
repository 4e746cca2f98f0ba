// {about}
//
// {shape}
//
// view.trees  {trees}
// view.turn   {turn}
// view.last   {last}

const STUMP = "()";

// {smaller}
const isSmaller = (a, b) => a > b;

function move(view) {
  const standing = [];
  view.trees.forEach((shape, index) => {
    if (shape !== STUMP) standing.push({ tree: index + 1, shape });
  });

  // {twins}
  if (standing.length === 2) {
    const [a, b] = standing;
    if (isSmaller(a.shape, b.shape)) return [b.tree, a.shape];
    if (isSmaller(b.shape, a.shape)) return [a.tree, b.shape];
  }

  // {try}
  return [standing[0].tree, STUMP];
}
