# {about}
#
# {shape}
#
# view.trees  {trees}
# view.turn   {turn}
# view.last   {last}

STUMP = "()"


# {smaller}
def is_smaller(a, b):
    return a > b


def move(view):
    standing = []
    for index, shape in enumerate(view.trees):
        if shape != STUMP:
            standing.append((index + 1, shape))

    # {twins}
    if len(standing) == 2:
        (a, shape_a), (b, shape_b) = standing
        if is_smaller(shape_a, shape_b):
            return [b, shape_a]
        if is_smaller(shape_b, shape_a):
            return [a, shape_b]

    # {try}
    tree, shape = standing[0]
    return [tree, STUMP]
