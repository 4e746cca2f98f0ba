// Signboard. Return [place, place] to swap two pieces, or "done".
// Places count from 1, row by row from the top left.
//
// view.grid        how many pieces along a side
// view.piece_side  how many pixels along a piece's side
// view.pieces      the piece in each place: pieces[0] is in place 1
// view.swaps       how many swaps you have made, out of view.limit
// view.last        the two places that you swapped last
// picture          { width, height, data }, as it was dealt: piece 1
//                  is at its top left. data has 4 numbers for each
//                  pixel, row by row: red, green, blue and 255.

// Variables out here last for one game.
let plan; // the piece that we want in each place

function move(view, picture) {
  plan ??= makePlan(view, picture);
  const place = plan.findIndex((piece, i) => view.pieces[i] !== piece);
  if (place < 0) return "done";
  return [place + 1, view.pieces.indexOf(plan[place]) + 1];
}

function makePlan({ grid, pieces, piece_side: side }, picture) {
  // Colour c (0 red, 1 green, 2 blue) of the pixel at x, y in a piece.
  function colour(piece, x, y, c) {
    const left = ((piece - 1) % grid) * side;
    const top = Math.floor((piece - 1) / grid) * side;
    return picture.data[4 * ((top + y) * picture.width + left + x) + c];
  }

  // How badly b fits to the right of a, or else below it.
  // Try this: does a colour's slope carry on across the seam?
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

  // Work out each pair once: right[a][b] and below[a][b].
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

  // From a corner piece, fill each place with whatever fits it best.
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

  // Nobody says which piece is the corner, so try them all.
  return pieces.map(fillFrom).sort((a, b) => a.total - b.total)[0]
    .order;
}
