class Solution {
public:
    static vector<int> asteroidCollision(const vector<int>& asteroids) {
        vector<int> stack;
        for (int rock : asteroids) {
            bool alive = true;
            while (alive && !stack.empty() && stack.back() > 0 && rock < 0) {
                alive = -rock > stack.back();
                if (-rock >= stack.back()) stack.pop_back();
            }
            if (alive) stack.push_back(rock);
        }
        return stack;
    }
};
