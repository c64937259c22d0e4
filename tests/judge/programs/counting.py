class GravityBomb:
    def aftermath(self, board):
        m = [column.count("X") for column in zip(*board)]
        least = min(m)
        levels = range(len(board), 0, -1)
        return tuple("".join("X" if n - least >= level else "." for n in m) for level in levels)
