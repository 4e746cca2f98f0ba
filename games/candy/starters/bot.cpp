// Halloween Candy. Run it with: g++ -O2 -o bot bot.cpp && tiltyard judge candy -- ./bot
#include <cstdio>

int main() {
    int flavours[100], place;
    for (int &flavour : flavours) scanf("%d", &flavour);
    // Each turn's candy lands on the empty cell `place`, counted from 1.
    for (int turn = 0; turn < 100 && scanf("%d", &place) == 1; turn++) {
        int coming = flavours[(turn + 1) % 100];
        // Improve it here. It clears one side for each flavour, but never looks at the box:
        // keep a copy of the box, and try each tilt on random futures.
        printf("%c\n", "FLR"[coming - 1]);
        fflush(stdout);
    }
}
