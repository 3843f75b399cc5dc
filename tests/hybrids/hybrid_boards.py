"""Small hybrids, made for this project."""

from gridpress import api

FILLED = "grid: 1234 3412 2143 4321"
NEARLY = "grid: 1234 .... 2143 ...."


def sudoku(*lines):
    text = "\n".join(lines)
    for line in lines:
        if line.startswith("grid: "):
            text = text.replace(line, "grid: |\n" + "\n".join(f"  {r}" for r in line.split()[1:]))
    return api.load_text(f"genre: sudoku\n{text}\n")
