# Schnitzels. Run it with: tiltyard judge schnitzel -- python3 bot.py
left, n, m = map(int, input().split())
while True:
    # Improve it here. It nibbles until it can finish. List the small plates that lose, and find their period.
    take = left if left < m else n
    print(take, flush=True)
    reply = input()
    if reply in ("adam", "dedko"):
        break
    left -= take + int(reply)
