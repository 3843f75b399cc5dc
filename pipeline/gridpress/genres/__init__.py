"""One file for each genre, and nothing else. The registry finds them by their file names."""
