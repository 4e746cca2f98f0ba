# Halloween Candy. Run it with: tiltyard judge candy -- python3 bot.py
flavours = list(map(int, input().split()))
for turn in range(100):
    place = int(input())  # this turn's candy lands on that empty cell, counted from 1
    coming = flavours[(turn + 1) % 100]
    # Improve it here. It clears one side for each flavour, but never looks at the box:
    # keep a copy of the box, and try each tilt on random futures.
    print("FLR"[coming - 1], flush=True)
