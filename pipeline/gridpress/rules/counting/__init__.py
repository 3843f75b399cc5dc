"""Rules whose numbers count cells: around a clue, in a room, or falsely."""
