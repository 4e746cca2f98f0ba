// Heap Games. Return [heap, left, right]: a heap's number, and the
// two parts that your move leaves of it. Either part may be 0.
// Heaps count from 1, so view.heaps[0] is heap 1.
//
// view.heaps  each is { rule, size }. A rule is "1,3,4", an octal code
//             such as "0.77", "nim", "squares", "grundy" or "wythoff".
//             Wythoff's heap also has second, unless that is 0.
// view.turn   your seat: 0 moves first, 1 second
// view.last   the move before: { seat, heap, left, right }, or null
//
// A number past 2^53 arrives as a string. This bot is for smaller ones.

// What taking so many may leave, as a sum:
// 1 for nothing, 2 for one heap, 4 for two heaps.
function mayLeave(rule, take) {
  if (rule === "nim") return 3;
  if (rule === "squares")
    return Number.isInteger(Math.sqrt(take)) ? 3 : 0;
  if (rule.includes(".")) return Number(rule[take + 1] ?? 0);
  return rule.split(",").includes(String(take)) ? 3 : 0;
}

// Yields what each move leaves of a heap, as [left, right].
function* options({ rule, size, second = 0 }) {
  if (rule === "wythoff") {
    for (let steps = 1; steps <= Math.max(size, second); steps++) {
      if (steps <= size) yield [size - steps, second];
      if (steps <= second) yield [size, second - steps];
      if (steps <= size && steps <= second)
        yield [size - steps, second - steps];
    }
  } else if (rule === "grundy") {
    for (let left = 1; 2 * left < size; left++)
      yield [left, size - left];
  } else {
    for (let take = 1; take <= size; take++) {
      const leaves = mayLeave(rule, take);
      const rest = size - take;
      if (leaves & (rest > 0 ? 2 : 1)) yield [rest, 0];
      for (let left = 1; leaves & 4 && 2 * left <= rest; left++)
        yield [left, rest - left];
    }
  }
}

function move(view) {
  // It makes the first move that it finds.
  // Try this: a heap's value is the least number that none of its
  // options has. Leave values whose XOR is 0.
  for (const [index, heap] of view.heaps.entries()) {
    for (const [left, right] of options(heap))
      return [index + 1, left, right];
  }
}
