# Two Piles. Run it with: tiltyard judge twopiles -- python3 bot.py
input()  # the sizes of the stacks
stacks = {name: list(map(int, input().split())) for name in "AB"}  # top first
while True:
    # Improve it here. It takes the larger top coin, whatever that uncovers.
    # Work out what each position is worth, backwards from the empty stacks.
    move = "A" if stacks["A"][:1] >= stacks["B"][:1] else "B"
    stacks[move].pop(0)
    print(move, flush=True)
    reply = input()
    if reply in ("win", "lose", "draw"):
        break
    stacks[reply].pop(0)
