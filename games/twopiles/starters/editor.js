// {about}
//
// view.a       {a}
// view.b       {b}
// view.taken   {taken}
// view.moves   {moves}
// view.totals  {totals}
// view.turn    {turn}

function move(view) {
  // {left}
  const a = view.a.slice(view.taken[0]);
  const b = view.b.slice(view.taken[1]);
  if (a.length === 0) return "B";
  if (b.length === 0) return "A";

  // {try}
  return a[0] >= b[0] ? "A" : "B";
}
