// Nim. Return [pile, count] to take count stones from a pile.
// Piles count from 1, so view.piles[0] is pile 1.
//
// view.piles   how many stones each pile has now
// view.start   how many each had at the start
// view.misere  true if taking the last stone loses
// view.turn    your seat: 0 moves first, 1 second
// view.last    the move before: { seat, pile, count }, or null
//
// A number past 2^53 arrives as a string. BigInt(...) reads both.

function move(view) {
  // The piles that still have stones.
  const open = [];
  view.piles.forEach((stones, index) => {
    if (stones > 0) open.push({ pile: index + 1, stones });
  });
  const { pile, stones } = open[0];

  // If the last stone loses, leave it to the opponent.
  if (open.length === 1 && view.misere && stones > 1) {
    return [pile, BigInt(stones) - 1n];
  }

  // Otherwise take a whole pile, and hope.
  // Try this: with two piles left, make them equal. Why does it win?
  return [pile, stones];
}
