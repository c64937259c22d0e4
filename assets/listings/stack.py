class Solution:
    def asteroidCollision(self, a: list[int]) -> list[int]:  # @start
        stack: list[int] = []  # @new
        i = 0  # @zero
        while i < len(a):  # @next
            if not stack or stack[-1] < 0 or a[i] > 0:  # @misses
                stack.append(a[i])  # @push
            elif stack[-1] + a[i] > 0:  # @smaller
                pass  # @drop
            elif stack[-1] + a[i] == 0:  # @equal
                stack.pop()  # @both
            else:
                stack.pop()  # @pop
                i -= 1  # @again
            i += 1  # @advance
        return stack  # @return
