// Halloween Candy. A candy has just landed: tilt the box.
// Return "F" (up), "B" (down), "L" (left) or "R" (right).
//
// view.size      how many cells along a side
// view.board     board[row][column]: a flavour, 1 to 3, or 0 if empty
// view.flavours  the flavour of every candy, in the order they come
// view.landed    how many candies have landed so far
// view.newest    the cell of the last one: row * size + column
// view.score     what the box is worth now

// Each flavour gets a side of the box: 1 the bottom, 2 the right and
// 3 the left. This is the tilt that clears that side.
const makeRoomFor = { 1: "F", 2: "L", 3: "R" };

function move(view) {
  const next = view.flavours[view.landed];
  if (next === undefined) return "F"; // the box is full

  // Try this: if the candy that just landed is a 1 and the next is
  // not, send it home with "B". Does your mean score go up?
  return makeRoomFor[next];
}
