sudoku-rules = -
sudoku-controls = -
