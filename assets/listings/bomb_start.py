def aftermath(board: list[str]) -> list[str]:
    return []
