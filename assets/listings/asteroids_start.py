class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        return []
