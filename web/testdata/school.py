"""What a school course uses. The page must print what python3 prints."""

import bisect
import copy
import heapq
import itertools as it
import math
import random
import statistics
import sys
import time
from collections import Counter, defaultdict, deque, namedtuple
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache, reduce
from operator import xor

deadline = time.process_time() + 0.002
while time.process_time() < deadline:
    pass

random.seed(7)
cards = list(range(10))
random.shuffle(cards)
print(cards, random.random(), random.randint(1, 10**18), random.randrange(0, 100, 7), random.choice("FBLR"))
print(random.sample(range(50), 4), random.choices("ab", [1, 9], k=5), random.getrandbits(70), random.uniform(1, 2))

print(math.comb(60, 30), math.factorial(25), math.isqrt(10**36 - 1), math.gcd(84, 36, 8), math.lcm(4, 6), math.inf)
print(math.sqrt(2), math.log2(1024), math.floor(-2.5), math.prod([3, 4]), math.fsum([0.1] * 10), f"{math.sin(1):.12f}")
print(0.1 + 0.2, 7 / 2, -7 // 2, -7 % 3, round(2.5), 2**100, pow(3, 10**18, 10**9 + 7), (10**18).bit_length())
print(min(sys.maxsize, 10**18), reduce(xor, [10**18, 3, 5]), f"{1234567.891:>14,.2f} {5:08b}", "kôpka 石".upper())

print(list(it.permutations("abc", 2)), list(it.combinations(range(4), 2)), list(it.product("ab", repeat=2)))
print(list(it.accumulate([1, 2, 3])), [(k, len(list(g))) for k, g in it.groupby("aabccc")], list(it.pairwise("abc")))
print(list(it.islice(it.cycle("ab"), 3)), list(it.zip_longest("ab", [1])), list(it.chain("a", [2])))

letters = Counter("mississippi")
print(letters, letters.most_common(2), letters - Counter("sip"), letters["z"], letters.total())
groups = defaultdict(list)
for word in "zebra ant zoo bee".split():
    groups[word[0]].append(word)
queue = deque(range(5), maxlen=4)
queue.rotate(1)
queue.appendleft(9)
Move = namedtuple("Move", "pile count", defaults=[1])
print(groups, queue, queue.pop(), Move(2)._replace(count=3), Move(2)._asdict(), {3: 0, 1: 0, 2: 0})


@dataclass(order=True)
class Heap:
    size: int


heap = [Heap(5), Heap(1), Heap(3)]
heapq.heapify(heap)
print(heapq.heappop(heap), copy.deepcopy(heap), bisect.bisect([1, 3, 5], 4))
print(Fraction(1, 3) + Fraction(1, 6), Decimal("0.1") * 3, statistics.median([1, 5, 2]), statistics.mean([1, 2]))

for size, typed in it.product([None, 0, 3], [False, True]):
    calls = []

    @lru_cache(size, typed)
    def note(*args, **keywords):
        """Its docstring."""
        calls.append(args)
        return len(calls)

    answers = [note(*random.choice([(), (1,), (1.0,), (1, 2), (1.0, 2), ((1, 2),), range(7)])) for _ in range(40)]
    print(answers, note(1, k=2), note(1, k=2), note.cache_info(), note.cache_parameters(), note.__doc__)
    note.cache_clear()
    print(note.cache_info())


# any() and all() stop early, and a generator's variables are its own.
def seen(value):
    print(value, end=" ")
    return value


def early(x):
    """Its docstring."""
    first = any(seen(x * y) > 3 for x in range(x) if seen(x) for y in (1, 2, 3))
    second = all(any(seen(a + b) for b in range(2)) for a, _ in [(0, 0), (-1, 0)])
    third = [all(seen(k) for k in range(n, -2, -1)) for n in range(2)]
    return first, second, third, any((last := seen(k)) for k in range(3)), last, all(seen(k) for k in []), x


def own_sum(sum):
    return sum(seen(k) for k in range(9))


print(early(5), early.__doc__, own_sum(next))


@cache
def ways(n):
    return 1 if n < 2 else (ways(n - 1) + ways(n - 2)) % 1_000_003


@cache
def wins(n):
    return any(not wins(n - k) for k in (1, 3, 4) if k <= n)


@lru_cache(maxsize=None)
def best(i, room):
    return i and max(best(i - 1, room - take) + take * (i % 7) for take in (0, 1) if take <= room)


class Row:
    @cache
    def grundy(self, n):
        return min({0, 1, 2} - set(self.grundy(n - k) for k in (1, 2) if k <= n))


print(ways(400), wins(200))
try:
    ways(50_000)
except RecursionError:
    print("too deep for the usual limit")
ways.cache_clear()
sys.setrecursionlimit(100_000)
print(ways(5000), ways.cache_info(), wins(3000), wins.cache_info(), best(2000, 1), Row().grundy(2000))
