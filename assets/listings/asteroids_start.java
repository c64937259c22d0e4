class Solution {
    public int[] asteroidCollision(int[] asteroids) {
        return new int[0];
    }
}
