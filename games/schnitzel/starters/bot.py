# Schnitzels. Run it with: tiltyard judge schnitzel -- python3 bot.py
left, n, m = map(int, input().split())
while True:
    # Improve it here. It eats as much as it may. List the small plates that lose, and look for their period.
    take = min(left, m - 1)
    print(take, flush=True)
    reply = input()
    if reply in ("adam", "dedko"):
        break
    left -= take + int(reply)
