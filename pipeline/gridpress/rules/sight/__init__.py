"""Rules about what a clue sees along a row or column."""
