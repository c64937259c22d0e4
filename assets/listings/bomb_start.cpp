#include <string>
#include <vector>
using namespace std;

class GravityBomb {
public:
    vector<string> aftermath(vector<string>& board) {
        return {};
    }
};
