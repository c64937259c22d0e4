class GravityBomb:
    def aftermath(self, board: list[str]) -> list[str]:  # @start
        b = [list(row) for row in board]  # @copy
        self.fall(b)  # @fall
        while "." not in b[-1]:  # @full
            b[-1] = ["."] * len(b[-1])  # @vanish
            self.fall(b)  # @sink
        return ["".join(row) for row in b]  # @return

    def fall(self, b: list[list[str]]) -> None:
        for c in range(len(b[0])):  # @column
            floor = len(b) - 1  # @floor
            for r in reversed(range(len(b))):  # @row
                if b[r][c] == "X":  # @block
                    b[r][c] = "."  # @lift
                    b[floor][c] = "X"  # @land
                    floor -= 1  # @raise
