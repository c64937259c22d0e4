#include <string>
#include <vector>
using namespace std;

class GravityBomb {
public:
  vector<string> aftermath(const vector<string>& b) {  // @start
    int rows = b.size(), cols = b[0].size();  // @sides
    vector<int> m(cols);  // @zero
    for (int c = 0; c < cols; c++) {  // @column
      for (int r = 0; r < rows; r++) {  // @row
        if (b[r][c] == 'X') {  // @block
          m[c]++;  // @count
        }
      }
    }
    int min = m[0];  // @first
    for (int c = 1; c < cols; c++) {  // @other
      if (m[c] < min) {  // @less
        min = m[c];  // @least
      }
    }
    for (int c = 0; c < cols; c++) {  // @each
      m[c] -= min;  // @subtract
    }
    vector<string> out(rows, string(cols, '.'));  // @blank
    for (int c = 0; c < cols; c++) {  // @rebuild
      for (int k = 0; k < m[c]; k++) {  // @level
        out[rows - 1 - k][c] = 'X';  // @place
      }
    }
    return out;  // @return
  }
};
