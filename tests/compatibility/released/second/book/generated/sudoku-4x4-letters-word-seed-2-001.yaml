# Puzzle 1 (attempt 1) of: gridpress generate sudoku --size 4x4 --letters WORD --seed 2
genre: sudoku
difficulty: '1'
notes: The word WORD is hidden in row 2.
letters: DORW
grid: |
  . . W .
  . O . .
  . . D .
  . D . .
solution: |
  D R W O
  W O R D
  O W D R
  R D O W
