# {about}
#
# view.grid        {grid}
# view.piece_side  {piece-side}
# view.pieces      {pieces}
# view.swaps       {swaps}
# view.last        {last}
# picture          {picture}

# {variables}
plan = []  # {plan}


def move(view, picture):
    if not plan:
        plan.extend(make_plan(view, picture))
    for place, piece in enumerate(plan):
        if view.pieces[place] != piece:
            return [place + 1, view.pieces.index(piece) + 1]
    return "done"


def make_plan(view, picture):
    grid, pieces, side = view.grid, view.pieces, view.piece_side

    # {colours}
    def colours(piece, pixels):
        left = (piece - 1) % grid * side
        top = (piece - 1) // grid * side
        numbers = []
        for x, y in pixels:
            start = 4 * ((top + y) * picture.width + left + x)
            numbers += picture.data[start : start + 3]
        return numbers

    # {edge-misfit}
    def misfit(edge, other):
        return sum([abs(a - b) for a, b in zip(edge, other)])

    # {pairs}
    def misfits(pixels_of_a, pixels_of_b):
        ends = {a: colours(a, pixels_of_a) for a in pieces}
        starts = {b: colours(b, pixels_of_b) for b in pieces}
        return {
            a: {b: misfit(ends[a], starts[b]) for b in pieces}
            for a in pieces
        }

    line, end = range(side), side - 1
    right = misfits([(end, y) for y in line], [(0, y) for y in line])
    below = misfits([(x, end) for x in line], [(x, 0) for x in line])

    # {fill}
    def fill_from(corner):
        order = [corner]
        spare = [piece for piece in pieces if piece != corner]
        total = 0
        nothing = dict.fromkeys(pieces, 0)
        for place in range(1, len(pieces)):
            beside = right[order[-1]] if place % grid else nothing
            above = below[order[-grid]] if place >= grid else nothing
            spare.sort(key=lambda piece: beside[piece] + above[piece])
            total += beside[spare[0]] + above[spare[0]]
            order.append(spare.pop(0))
        return total, order

    # {corner}
    total, order = min(map(fill_from, pieces), key=lambda f: f[0])
    return order
