// {about}
//
// view.heaps  {heaps}
// view.turn   {turn}
// view.last   {last}
//
// {huge}

// {may-leave}
function mayLeave(rule, take) {
  if (rule === "nim") return 3;
  if (rule === "squares")
    return Number.isInteger(Math.sqrt(take)) ? 3 : 0;
  if (rule.includes(".")) return Number(rule[take + 1] ?? 0);
  return rule.split(",").includes(String(take)) ? 3 : 0;
}

// {options}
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
  // {try}
  for (const [index, heap] of view.heaps.entries()) {
    for (const [left, right] of options(heap))
      return [index + 1, left, right];
  }
}
