extends: classic
cover:
  ground: "#5a1a27"
