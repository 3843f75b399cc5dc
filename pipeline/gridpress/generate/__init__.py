"""Original puzzles, proved unique and graded."""
