"""The clue kinds of variant sudoku, drawn in black and white."""
