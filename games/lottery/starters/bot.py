# Pottery Lottery. Run it with: tiltyard judge lottery -- python3 bot.py
for case in range(int(input())):
    for _ in range(100):
        day = int(input())
        # Improve it here. It stuffs vases 1 to 19 blindly and bets on vase 20. Spend some nights looking:
        # after print(vase, 0, flush=True), the next line is that vase's count and then its tokens.
        vase = 20 if day == 100 else 1 + day % 19
        print(vase, day, flush=True)
