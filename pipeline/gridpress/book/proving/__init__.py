"""What is worked out about each puzzle before it is printed: its proof, grade, hints and link."""
