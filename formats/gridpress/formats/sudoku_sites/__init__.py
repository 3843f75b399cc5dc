"""What the formats of f-puzzles and SudokuPad share: addresses, compression, JSON and colours."""
