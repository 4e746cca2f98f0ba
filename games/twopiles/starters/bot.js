// Two Piles. Return "A" or "B" to take the top coin of that stack.
// The greater total wins.
//
// view.a       stack A as it was at the start, top coin first
// view.b       stack B, likewise
// view.taken   [coins gone from A, coins gone from B]
// view.moves   the moves so far, as in "ABB"
// view.totals  [the first seat's total, the second seat's]
// view.turn    your seat: 0 moves first, 1 second

function move(view) {
  // What is left of each stack, top coin first.
  const a = view.a.slice(view.taken[0]);
  const b = view.b.slice(view.taken[1]);
  if (a.length === 0) return "B";
  if (b.length === 0) return "A";

  // Be greedy: take the bigger coin.
  // Try this: taking a[0] uncovers a[1] for your opponent. Count that
  // against it. Can you look further ahead still?
  return a[0] >= b[0] ? "A" : "B";
}
