def asteroidCollision(row: list[int]) -> list[int]:
    return []
