# {about}
#
# view.piles   {piles}
# view.start   {start}
# view.misere  {misere}
# view.turn    {turn}
# view.last    {last}


def move(view):
    # {open}
    open_piles = []
    for index, stones in enumerate(view.piles):
        if stones > 0:
            open_piles.append((index + 1, stones))
    pile, stones = open_piles[0]

    # {leave-one}
    if len(open_piles) == 1 and view.misere and stones > 1:
        return [pile, stones - 1]

    # {try}
    return [pile, stones]
