# Set of Trees. Run it with: tiltyard judge trees -- python3 bot.py
input()  # the number of trees
trees = input().split()  # in brackets: () is a stump, and (()()) a root with two leaves
while True:
    # Improve it here. It fells the first tree that still stands. Count each kind of branch
    # on each root, and play Nim with those counts.
    tree = next(i for i, shape in enumerate(trees) if shape != "()")
    trees[tree] = "()"
    print(tree + 1, trees[tree], flush=True)
    reply = input()
    if reply in ("win", "lose"):
        break
    tree, shape = reply.split()
    trees[int(tree) - 1] = shape
