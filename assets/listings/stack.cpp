#include <vector>
using namespace std;

class Solution {
public:
  vector<int> asteroidCollision(const vector<int>& a) {  // @start
    vector<int> stack;  // @new
    for (int i = 0; i < (int)a.size(); i++) {  // @next
      if (stack.empty() || stack.back() < 0 || a[i] > 0) {  // @misses
        stack.push_back(a[i]);  // @push
      } else if (stack.back() + a[i] > 0) {  // @smaller
        continue;  // @drop
      } else if (stack.back() + a[i] == 0) {  // @equal
        stack.pop_back();  // @both
      } else {
        stack.pop_back();  // @pop
        i--;  // @again
      }
    }
    return stack;  // @return
  }
};
