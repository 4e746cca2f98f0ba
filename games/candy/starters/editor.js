// {about}
//
// view.size      {size}
// view.board     {board}
// view.flavours  {flavours}
// view.landed    {landed}
// view.newest    {newest}
// view.score     {score}

// {sides}
const makeRoomFor = { 1: "F", 2: "L", 3: "R" };

function move(view) {
  const next = view.flavours[view.landed];
  if (next === undefined) return "F"; // {full}

  // {try}
  return makeRoomFor[next];
}
