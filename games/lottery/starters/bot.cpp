// Pottery Lottery. Run it with: g++ -O2 -o bot bot.cpp && tiltyard judge lottery -- ./bot
#include <cstdio>

int main() {
    int cases, day;
    scanf("%d", &cases);
    for (int turn = 0; turn < 100 * cases && scanf("%d", &day) == 1; turn++) {
        // Improve it here. It stuffs vases 1 to 19 blindly and bets on vase 20. Spend some nights looking:
        // after the answer "VASE 0", the next line is that vase's count and then its tokens.
        int vase = day == 100 ? 20 : 1 + day % 19;
        printf("%d %d\n", vase, day);
        fflush(stdout);
    }
}
