"""Pages and books: from proved puzzles to the files that a printer takes."""
