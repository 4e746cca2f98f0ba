# {about}
#
# view.size      {size}
# view.board     {board}
# view.flavours  {flavours}
# view.landed    {landed}
# view.newest    {newest}
# view.score     {score}

# {sides}
make_room_for = {1: "F", 2: "L", 3: "R"}


def move(view):
    if view.landed == len(view.flavours):
        return "F"  # {full}
    next_flavour = view.flavours[view.landed]

    # {try}
    return make_room_for[next_flavour]
