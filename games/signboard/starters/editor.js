// {about}
//
// view.grid        {grid}
// view.piece_side  {piece-side}
// view.pieces      {pieces}
// view.swaps       {swaps}
// view.last        {last}
// picture          {picture}

// {variables}
let plan; // {plan}

function move(view, picture) {
  plan ??= makePlan(view, picture);
  const place = plan.findIndex((piece, i) => view.pieces[i] !== piece);
  if (place < 0) return "done";
  return [place + 1, view.pieces.indexOf(plan[place]) + 1];
}

function makePlan({ grid, pieces, piece_side: side }, picture) {
  // {colour}
  function colour(piece, x, y, c) {
    const left = ((piece - 1) % grid) * side;
    const top = Math.floor((piece - 1) / grid) * side;
    return picture.data[4 * ((top + y) * picture.width + left + x) + c];
  }

  // {misfit}
  function misfit(a, b, across) {
    let sum = 0;
    for (let i = 0; i < side; i++) {
      for (let c = 0; c < 3; c++) {
        const step = across
          ? colour(a, side - 1, i, c) - colour(b, 0, i, c)
          : colour(a, i, side - 1, c) - colour(b, i, 0, c);
        sum += Math.abs(step);
      }
    }
    return sum;
  }

  // {pairs}
  const right = {};
  const below = {};
  for (const a of pieces) {
    right[a] = {};
    below[a] = {};
    for (const b of pieces) {
      right[a][b] = misfit(a, b, true);
      below[a][b] = misfit(a, b, false);
    }
  }

  // {fill}
  function fillFrom(corner) {
    const order = [corner];
    const spare = pieces.filter((piece) => piece !== corner);
    let total = 0;
    for (let place = 1; place < pieces.length; place++) {
      const cost = (piece) =>
        (place % grid > 0 ? right[order[place - 1]][piece] : 0) +
        (place >= grid ? below[order[place - grid]][piece] : 0);
      spare.sort((a, b) => cost(a) - cost(b));
      total += cost(spare[0]);
      order.push(spare.shift());
    }
    return { order, total };
  }

  // {corner}
  return pieces.map(fillFrom).sort((a, b) => a.total - b.total)[0]
    .order;
}
