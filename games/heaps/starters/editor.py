# {about}
#
# view.heaps  {heaps}
# view.turn   {turn}
# view.last   {last}

from math import isqrt


# {may-leave}
def may_leave(rule, take):
    if rule == "nim":
        return 3
    if rule == "squares":
        return 3 if isqrt(take) ** 2 == take else 0
    if "." in rule:
        return int(rule[take + 1]) if take + 1 < len(rule) else 0
    return 3 if str(take) in rule.split(",") else 0


# {options}
def options(heap):
    rule, size, second = heap.rule, heap.size, heap.get("second", 0)
    if rule == "wythoff":
        for steps in range(1, max(size, second) + 1):
            if steps <= size:
                yield size - steps, second
            if steps <= second:
                yield size, second - steps
            if steps <= size and steps <= second:
                yield size - steps, second - steps
    elif rule == "grundy":
        for left in range(1, (size + 1) // 2):
            yield left, size - left
    else:
        for take in range(1, size + 1):
            leaves = may_leave(rule, take)
            rest = size - take
            if leaves & (2 if rest > 0 else 1):
                yield rest, 0
            if leaves & 4:
                for left in range(1, rest // 2 + 1):
                    yield left, rest - left


def move(view):
    # {try}
    for number, heap in enumerate(view.heaps, start=1):
        for left, right in options(heap):
            return [number, left, right]
