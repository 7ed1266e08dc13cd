solutions = 0
