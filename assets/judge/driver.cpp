// Calls the class in program.cpp on standard input. CLASS, METHOD and ITEM are given to the compiler.

// Reading an empty stack, or past the end of a vector, must crash every time.
#define _GLIBCXX_ASSERTIONS
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST

// LeetCode supplies these.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#ifdef __linux__
#include <sys/resource.h>
#endif

using namespace std;

#define main learners_main
#include "program.cpp"
#undef main

int main() {
#ifdef __linux__
    // An endless loop that pushes would fill the machine's memory before its time ran out.
    const rlimit memory{1 << 30, 1 << 30};
    setrlimit(RLIMIT_AS, &memory);
#endif
    std::string header;
    std::getline(std::cin, header);
    std::vector<ITEM> items;
    for (ITEM item; std::cin >> item;) {
        items.push_back(item);
    }
    const auto answer = (new CLASS())->METHOD(items);
    std::fflush(stdout);
    std::cout << "\n#answer#\n";
    for (const auto& item : answer) {
        std::cout << item << (std::is_same_v<ITEM, int> ? ' ' : '\n');
    }
}
