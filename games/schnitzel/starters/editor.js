// {about}
//
// view.left   {left}
// view.k      {k}
// view.n      {n}
// view.m      {m}
// view.eaten  {eaten}
// view.turn   {turn}
// view.last   {last}
//
// {huge}

function move(view) {
  const left = BigInt(view.left);
  const least = BigInt(view.n);
  const most = BigInt(view.m) - 1n;

  // {clear}
  if (left <= most) return left;

  // {try}
  if (left - most > most) return most;
  return least;
}
