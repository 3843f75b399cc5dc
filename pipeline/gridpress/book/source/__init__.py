"""From a book file, and the files that it names, to a plan of the book."""
