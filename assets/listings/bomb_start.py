class GravityBomb:
    def aftermath(self, board: list[str]) -> list[str]:
        return []
