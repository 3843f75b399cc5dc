"""How puzzles and solutions are measured, sized and shared among pages."""
