class Solution:
    def asteroidCollision(self, asteroids: List[int]) -> List[int]:  # noqa: F821
        stack = deque()  # noqa: F821
        for rock in asteroids:
            alive = True
            while alive and stack and stack[-1] > 0 and rock < 0:
                alive = -rock > stack[-1]
                if -rock >= stack[-1]:
                    stack.pop()
            if alive:
                stack.append(rock)
        print("a learner's own printing")
        return list(stack)
