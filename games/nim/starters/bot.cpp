// Nim. Run it with: g++ -O2 -o bot bot.cpp && tiltyard judge nim -- ./bot
#include <cstdio>

int main() {
    int n, pile;
    long long piles[21] = {}, count;  // counted from 1
    char kind[8];                     // "normal", or "misere": then taking the last stone loses
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%lld", &piles[i]);
    scanf("%7s", kind);
    while (true) {
        // Improve it here. It empties the largest pile. Write the piles in binary: what do lost positions share?
        pile = 1;
        for (int i = 2; i <= n; i++)
            if (piles[i] > piles[pile]) pile = i;
        count = piles[pile];
        piles[pile] -= count;
        printf("%d %lld\n", pile, count);
        fflush(stdout);
        if (scanf("%d %lld", &pile, &count) != 2) break;  // "win" or "lose"
        piles[pile] -= count;
    }
}
