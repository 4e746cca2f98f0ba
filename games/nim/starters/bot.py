# Nim. Run it with: tiltyard judge nim -- python3 bot.py
input()  # the number of piles
piles = list(map(int, input().split()))
misere = input() == "misere"  # then taking the last stone loses
while True:
    # Improve it here. It empties the largest pile. Write the piles in binary: what do lost positions share?
    pile = piles.index(max(piles))
    count = piles[pile]
    piles[pile] -= count
    print(pile + 1, count, flush=True)
    reply = input()
    if reply in ("win", "lose"):
        break
    pile, count = map(int, reply.split())
    piles[pile - 1] -= count
