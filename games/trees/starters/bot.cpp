// Set of Trees. Run it with: g++ -O2 -o bot bot.cpp && tiltyard judge trees -- ./bot
#include <cstdio>
#include <cstring>

int main() {
    int n, tree;
    char trees[9][3201];  // counted from 1, in brackets: () is a stump, and (()()) a root with two leaves
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%3200s", trees[i]);
    do {
        // Improve it here. It fells the first tree that still stands. Count each kind of branch
        // on each root, and play Nim with those counts.
        tree = 1;
        while (strcmp(trees[tree], "()") == 0) tree++;
        strcpy(trees[tree], "()");
        printf("%d %s\n", tree, trees[tree]);
        fflush(stdout);
    } while (scanf("%d", &tree) == 1 && scanf("%3200s", trees[tree]) == 1);  // until "win" or "lose"
}
