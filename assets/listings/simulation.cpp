#include <string>
#include <vector>
using namespace std;

class GravityBomb {
public:
  vector<string> aftermath(const vector<string>& board) {  // @start
    vector<string> b = board;  // @copy
    fall(b);  // @fall
    while (b.back().find('.') == string::npos) {  // @full
      b.back() = string(b.back().size(), '.');  // @vanish
      fall(b);  // @sink
    }
    return b;  // @return
  }

  void fall(vector<string>& b) {
    for (int c = 0; c < (int)b[0].size(); c++) {  // @column
      int floor = b.size() - 1;  // @floor
      for (int r = b.size() - 1; r >= 0; r--) {  // @row
        if (b[r][c] == 'X') {  // @block
          b[r][c] = '.';  // @lift
          b[floor][c] = 'X';  // @land
          floor--;  // @raise
        }
      }
    }
  }
};
