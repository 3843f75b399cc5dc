"""Plain values (Puzzle, Sheet, Proof) and the protocols that rules and clue kinds implement."""
