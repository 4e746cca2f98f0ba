// Heap Games. Run it with: g++ -O2 -o bot bot.cpp && tiltyard judge heaps -- ./bot
#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
using Size = long long;

struct Heap {
    string rule;
    Size size, second;  // only wythoff has a second size
};
vector<Heap> heaps;

// What taking so many may leave, as a sum: 1 for nothing, 2 for one heap, 4 for two heaps.
int mayLeave(const string& rule, Size take) {
    Size root = llround(sqrt(take));
    if (rule == "nim") return 3;
    if (rule == "squares") return root * root == take ? 3 : 0;
    if (rule.find('.') != string::npos) return take + 1 < (Size)rule.size() ? rule[take + 1] - '0' : 0;
    return ("," + rule + ",").find("," + to_string(take) + ",") != string::npos ? 3 : 0;
}

// Calls found(left, right) with what each move leaves of a heap, until that returns true.
template <class F>
bool anyOption(const Heap& h, F found) {
    if (h.rule == "wythoff") {
        for (Size steps = 1; steps <= max(h.size, h.second); steps++) {
            Size x = h.size - steps, y = h.second - steps;
            if ((x >= 0 && found(x, h.second)) || (y >= 0 && found(h.size, y)) || (x >= 0 && y >= 0 && found(x, y))) return true;
        }
    } else if (h.rule == "grundy") {
        for (Size left = 1; 2 * left < h.size; left++)
            if (found(left, h.size - left)) return true;
    } else {
        for (Size take = 1; take <= h.size; take++) {
            Size rest = h.size - take;
            int leaves = mayLeave(h.rule, take);
            if ((leaves & (rest ? 2 : 1)) && found(rest, 0)) return true;
            for (Size left = 1; (leaves & 4) && 2 * left <= rest; left++)
                if (found(left, rest - left)) return true;
        }
    }
    return false;
}

void play(int number, Size left, Size right) {
    Heap& h = heaps[number - 1];
    if (h.rule == "wythoff") {
        h.size = left, h.second = right;
    } else if (left && right) {
        h.size = left;
        heaps.push_back({h.rule, right, 0});
    } else {
        h.size = left + right;
    }
}

int main() {
    int number;
    Size left = 0, right = 0;
    cin >> number;
    heaps.resize(number);
    for (Heap& h : heaps) {
        cin >> h.rule >> h.size;
        if (h.rule == "wythoff") cin >> h.second;
    }
    while (true) {
        // Improve it here. It makes the first move that it finds. A heap's value is the least number that none of its
        // options has, and a winning move leaves values whose XOR is 0.
        auto keep = [&](Size l, Size r) { return left = l, right = r, true; };
        for (number = 1; !anyOption(heaps[number - 1], keep);) number++;
        play(number, left, right);
        cout << number << ' ' << left << ' ' << right << endl;
        if (!(cin >> number >> left >> right)) break;  // "win" or "lose"
        play(number, left, right);
    }
}
