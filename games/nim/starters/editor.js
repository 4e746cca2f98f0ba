// {about}
//
// view.piles   {piles}
// view.start   {start}
// view.misere  {misere}
// view.turn    {turn}
// view.last    {last}
//
// {huge}

function move(view) {
  // {open}
  const open = [];
  view.piles.forEach((stones, index) => {
    if (stones > 0) open.push({ pile: index + 1, stones });
  });
  const { pile, stones } = open[0];

  // {leave-one}
  if (open.length === 1 && view.misere && stones > 1) {
    return [pile, BigInt(stones) - 1n];
  }

  // {try}
  return [pile, stones];
}
