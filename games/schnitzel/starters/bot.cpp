// Schnitzels. Run it with: g++ -O2 -o bot bot.cpp && tiltyard judge schnitzel -- ./bot
#include <cstdio>

int main() {
    long long left, n, m, reply;
    scanf("%lld %lld %lld", &left, &n, &m);
    while (true) {
        // Improve it here. It nibbles until it can finish. List the small plates that lose, and find their period.
        long long take = left < m ? left : n;
        printf("%lld\n", take);
        fflush(stdout);
        if (scanf("%lld", &reply) != 1) break;  // "adam" or "dedko"
        left -= take + reply;
    }
}
