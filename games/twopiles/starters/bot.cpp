// Two Piles. Run it with: g++ -O2 -o bot bot.cpp && tiltyard judge twopiles -- ./bot
#include <cstdio>

int main() {
    int size[2], taken[2] = {}, coins[2][1001] = {};  // top first, with a 0 under each stack
    char reply[8];
    scanf("%d %d", &size[0], &size[1]);
    for (int stack = 0; stack < 2; stack++)
        for (int i = 0; i < size[stack]; i++) scanf("%d", &coins[stack][i]);
    while (true) {
        // Improve it here. It takes the larger top coin, whatever that uncovers.
        // Work out what each position is worth, backwards from the empty stacks.
        int stack = coins[0][taken[0]] >= coins[1][taken[1]] ? 0 : 1;
        taken[stack]++;
        printf("%c\n", "AB"[stack]);
        fflush(stdout);
        if (scanf("%7s", reply) != 1 || reply[1]) break;  // "win", "lose" or "draw"
        taken[reply[0] - 'A']++;
    }
}
