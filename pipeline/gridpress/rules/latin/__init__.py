"""Rules that forbid repeats in a row, a column or a region."""
