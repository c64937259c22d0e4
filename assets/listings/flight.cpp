#include <algorithm>
#include <iterator>
#include <numeric>
#include <set>
#include <vector>
using namespace std;

class Solution {
public:
  vector<int> asteroidCollision(vector<int> a) {  // @start
    int n = a.size();  // @length
    vector<int> left(n), right(n);
    iota(left.begin(), left.end(), -1);  // @left
    iota(right.begin(), right.end(), 1);  // @right
    set<pair<int, int>> due;  // @heap
    for (int i = 0; i < n - 1; i++) {  // @scan
      if (a[i] > 0 && a[i + 1] < 0) {  // @neighbours
        due.insert({1, i});  // @plan-first
      }
    }
    while (!due.empty()) {  // @next
      auto [t, i] = due.extract(due.begin()).value();  // @take
      int j = i + t;  // @partner
      int total = a[i] + a[j];  // @total
      int p = total > 0 ? i : left[i];  // @outer-left
      int q = total < 0 ? j : right[j];  // @outer-right
      if (p >= 0) {  // @has-left
        right[p] = q;  // @link-right
      }
      if (q < n) {  // @has-right
        left[q] = p;  // @link-left
      }
      if (p >= 0 && q < n && a[p] > 0 && a[q] < 0) {  // @faces
        due.insert({q - p, p});  // @plan
      }
      if (total > 0) {  // @left-wins
        a[j] = 0;  // @right-goes
      } else if (total < 0) {  // @right-wins
        a[i] = 0;  // @left-goes
      } else {
        a[i] = a[j] = 0;  // @both-go
      }
    }
    vector<int> out;
    remove_copy(a.begin(), a.end(), back_inserter(out), 0);
    return out;  // @return
  }
};
