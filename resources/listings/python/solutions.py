solutions: list[list[int]] = []
