class GravityBomb:
    def aftermath(self, b: list[str]) -> list[str]:  # @start
        rows, cols = len(b), len(b[0])  # @sides
        m = [0] * cols  # @zero
        for c in range(cols):  # @column
            for r in range(rows):  # @row
                if b[r][c] == "X":  # @block
                    m[c] += 1  # @count
        least = m[0]  # @first
        for c in range(1, cols):  # @other
            if m[c] < least:  # @less
                least = m[c]  # @least
        for c in range(cols):  # @each
            m[c] -= least  # @subtract
        out = [["."] * cols for _ in range(rows)]  # @blank
        for c in range(cols):  # @rebuild
            for k in range(m[c]):  # @level
                out[rows - 1 - k][c] = "X"  # @place
        return ["".join(row) for row in out]  # @return
