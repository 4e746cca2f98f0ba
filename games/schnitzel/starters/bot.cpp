// Schnitzels. Run it with: g++ -O2 -o bot bot.cpp && tiltyard judge schnitzel -- ./bot
#include <cstdio>

int main() {
    long long left, n, m, reply;
    scanf("%lld %lld %lld", &left, &n, &m);
    while (true) {
        // Improve it here. It eats as much as it may. List the small plates that lose, and look for their period.
        long long take = left < m ? left : m - 1;
        printf("%lld\n", take);
        fflush(stdout);
        if (scanf("%lld", &reply) != 1) break;  // "adam" or "dedko"
        left -= take + reply;
    }
}
