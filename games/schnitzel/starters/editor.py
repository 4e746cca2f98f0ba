# {about}
#
# view.left   {left}
# view.k      {k}
# view.n      {n}
# view.m      {m}
# view.eaten  {eaten}
# view.turn   {turn}
# view.last   {last}


def move(view):
    left = view.left
    least = view.n
    most = view.m - 1

    # {clear}
    if left <= most:
        return left

    # {try}
    if left - most > most:
        return most
    return least
