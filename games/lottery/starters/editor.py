# {about}
#
# view.vases    {vases}
# view.players  {players}
# view.day      {day}
# view.nights   {nights}


def move(view):
    # {favourite}
    favourite = 1
    if view.day == view.players:
        return [favourite, view.players]

    # {try}
    vase = 2 + view.day % (view.vases - 1)
    return [vase, view.day]
