// {about}
//
// view.vases    {vases}
// view.players  {players}
// view.day      {day}
// view.nights   {nights}

function move(view) {
  // {favourite}
  const favourite = 1;
  if (view.day === view.players) return [favourite, view.players];

  // {try}
  const vase = 2 + (view.day % (view.vases - 1));
  return [vase, view.day];
}
