# {about}
#
# view.a       {a}
# view.b       {b}
# view.taken   {taken}
# view.moves   {moves}
# view.totals  {totals}
# view.turn    {turn}


def move(view):
    # {left}
    a = view.a[view.taken[0] :]
    b = view.b[view.taken[1] :]
    if not a:
        return "B"
    if not b:
        return "A"

    # {try}
    return "A" if a[0] >= b[0] else "B"
