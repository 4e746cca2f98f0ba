# Heap Games. Run it with: tiltyard judge heaps -- python3 bot.py
from math import isqrt


def may_leave(rule, take):
    """What taking so many may leave, as a sum: 1 for nothing, 2 for one heap, 4 for two heaps."""
    if rule == "nim":
        return 3
    if rule == "squares":
        return 3 if isqrt(take) ** 2 == take else 0
    if "." in rule:
        return int(rule[take + 1]) if take + 1 < len(rule) else 0
    return 3 if str(take) in rule.split(",") else 0


def options(rule, size, second=0):
    """Yields what each move leaves of a heap, as (left, right)."""
    if rule == "wythoff":
        for steps in range(1, max(size, second) + 1):
            x, y = size - steps, second - steps
            yield from (to for to in [(x, second), (size, y), (x, y)] if min(to) >= 0)
    elif rule == "grundy":
        yield from ((left, size - left) for left in range(1, (size + 1) // 2))
    else:
        for take in range(1, size + 1):
            leaves, rest = may_leave(rule, take), size - take
            if leaves & (2 if rest else 1):
                yield rest, 0
            if leaves & 4:
                yield from ((left, rest - left) for left in range(1, rest // 2 + 1))


def play(number, left, right):
    heap = heaps[number - 1]
    if heap[0] == "wythoff":
        heap[1:] = left, right
    elif left and right:
        heap[1] = left
        heaps.append([heap[0], right])
    else:
        heap[1] = left + right


heaps = []
for _ in range(int(input())):
    rule, *sizes = input().split()
    heaps.append([rule, *map(int, sizes)])
while True:
    # Improve it here. It makes the first move that it finds. A heap's value is the least number that none of its
    # options has, and a winning move leaves values whose XOR is 0.
    move = next((i + 1, *option) for i, heap in enumerate(heaps) for option in options(*heap))
    play(*move)
    print(*move, flush=True)
    reply = input()
    if reply in ("win", "lose"):
        break
    play(*map(int, reply.split()))
