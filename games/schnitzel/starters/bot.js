// Schnitzels. Return how many to take: at least n, and fewer than m.
// If fewer than n are left, take them all. The last one wins.
//
// view.left   how many are on the plate now
// view.k      how many there were at the start
// view.n      the least that a move takes
// view.m      a move takes fewer than this
// view.eaten  [Adam's total, Grandpa's total]
// view.turn   your seat: 0 is Adam, 1 is Grandpa
// view.last   the move before: { seat, count }, or null
//
// A number past 2^53 arrives as a string. BigInt(...) reads both, and
// a BigInt is written with an n after it, as in 1n.

function move(view) {
  const left = BigInt(view.left);
  const least = BigInt(view.n);
  const most = BigInt(view.m) - 1n;

  // Can we clear the plate? Then we win.
  if (left <= most) return left;

  // Eat a lot, unless the opponent could then clear the plate.
  // Try this: leave exactly least + most, and you win whatever your
  // opponent takes. Which other amounts are safe to leave?
  if (left - most > most) return most;
  return least;
}
