// Pottery Lottery. Each night, return [vase, token] to forge a token,
// or [vase, 0] to look into a vase. Vases count from 1.
// On the last day you must put in your own token.
//
// view.vases    how many vases there are
// view.players  the last day, and also the number on your token
// view.day      today, counted from 1
// view.nights   your moves so far: { day, vase, token, seen }
//               After a look, seen lists the tokens in that vase.

function move(view) {
  // Bet on vase 1: it wins if it ends up the emptiest.
  const favourite = 1;
  if (view.day === view.players) return [favourite, view.players];

  // So stuff all the other vases, one after another.
  // Try this: late in the game, look into some vases, and choose your
  // favourite by seen.length.
  const vase = 2 + (view.day % (view.vases - 1));
  return [vase, view.day];
}
