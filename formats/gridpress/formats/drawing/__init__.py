"""What the formats that hold drawings share: from marks to meaning, and meaning back to words."""
