from heapq import heappop, heappush


class Solution:
    def asteroidCollision(self, a: list[int]) -> list[int]:  # @start
        n = len(a)  # @length
        left = list(range(-1, n - 1))  # @left
        right = list(range(1, n + 1))  # @right
        due: list[tuple[int, int]] = []  # @heap
        for i in range(n - 1):  # @scan
            if a[i] > 0 and a[i + 1] < 0:  # @neighbours
                heappush(due, (1, i))  # @plan-first
        while due:  # @next
            t, i = heappop(due)  # @take
            j = i + t  # @partner
            total = a[i] + a[j]  # @total
            p = i if total > 0 else left[i]  # @outer-left
            q = j if total < 0 else right[j]  # @outer-right
            if p >= 0:  # @has-left
                right[p] = q  # @link-right
            if q < n:  # @has-right
                left[q] = p  # @link-left
            if p >= 0 and q < n and a[p] > 0 > a[q]:  # @faces
                heappush(due, (q - p, p))  # @plan
            if total > 0:  # @left-wins
                a[j] = 0  # @right-goes
            elif total < 0:  # @right-wins
                a[i] = 0  # @left-goes
            else:
                a[i] = a[j] = 0  # @both-go
        return [x for x in a if x != 0]  # @return
