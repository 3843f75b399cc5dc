"""Rules: each has a name and a sentence, and turns clues into conditions."""
