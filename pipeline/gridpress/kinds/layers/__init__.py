"""The layers that an answer is made of: what each decides, and how it is written and drawn."""
